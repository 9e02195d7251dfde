import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../sandbox/bot-process.js';
import { Member, type OptionValues } from '../../sandbox/discord/member.js';
import type { Channel, Message } from '../../sandbox/discord/model.js';
import { askForLink, LiveClient } from '../../sandbox/live-client.js';
import { sansOf } from '../../sandbox/random-games.js';
import { Stage } from '../../sandbox/stage.js';
import { Table } from '../../sandbox/table.js';
import { PLY_LIMIT } from '../../src/chess/notation/pgn-game.js';
import { MOST_COMPUTER_GAMES } from '../../src/features/computer/computer-games.js';
import { chunks } from '../../src/support/chunks.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { FULL_POCKETS } from '../texts.js';
import { type CrowdedClub, endlessGame, GAMES } from './crowded-club.js';
import { commentedFile, largeFile, pgnOf, upload } from './uploads.js';

const LONG_WAIT = 10 * MINUTE;

/** Sends as many as the limit allows, so many at a time, and fails unless each gets the expected answer. */
async function atLimit(
  count: number,
  atOnce: number,
  expected: RegExp,
  send: (index: number) => Promise<Message>,
): Promise<void> {
  for (const wave of chunks([...Array(count).keys()], atOnce)) {
    for (const { content } of await Promise.all(wave.map(send)))
      if (!expected.test(content)) throw new Error(`Expected ${expected}, and got: ${content}`);
  }
}

/** Each heavy command at its limit. Each is run by a member who has all of their allowance left. */
export function burdensOf(
  { double }: Stage,
  { guild, veteran, longGame }: CrowdedClub,
): Record<string, () => Promise<unknown>> {
  const { world } = double;
  const newChannel = (): Channel => world.addChannel(guild);
  const newMember = (isModerator = false): Member =>
    new Member(double, world.addUser('Busy', { isModerator }));
  const channel = newChannel();
  const uploader = newMember();
  const longFile = Buffer.from(pgnOf(endlessGame(PLY_LIMIT - 1)));
  const germanMoves = sansOf(endlessGame(1500))
    .join(' ')
    .replace(/[NBRQ]/g, (letter) => 'SLTD'.charAt('NBRQ'.indexOf(letter)));
  const pasteOf = (length: number): string =>
    `1. ${germanMoves.slice(0, germanMoves.lastIndexOf(' ', length - 3))}`;
  const uploads = (data: Buffer, member = newMember()): Promise<void> =>
    atLimit(10, 4, orDone(/Ply 0/), () => upload(double, member, channel, data));
  const isPosted = (pattern: RegExp, since: Message): boolean =>
    [...world.messages.values()].some(
      ({ id, content }) => BigInt(id) >= BigInt(since.id) && pattern.test(content),
    );

  /** A slow answer is deferred privately, and its public message follows. */
  const orDone = (pattern: RegExp): RegExp => new RegExp(`${pattern.source}|^Done`);

  const repeat =
    (
      count: number,
      atOnce: number,
      expected: RegExp,
      name: string,
      values: (index: number) => OptionValues = () => ({}),
    ) =>
    (): Promise<void> => {
      const member = newMember();
      return atLimit(count, atOnce, orDone(expected), (index) => member.slash(channel, name, values(index)));
    };

  const exportOf = async (member: Member): Promise<void> => {
    const first = await member.slash(channel, 'privacy', { action: 'export' });
    await until('the last file', () => isPosted(/^This is (all|part \d+, the last)/, first), LONG_WAIT);
  };

  return {
    nothing: () => sleep(10 * SECOND),
    [`/club void of the first of ${GAMES.rated} rated games`]: async () => {
      const moderator = newMember(true);
      await atLimit(1, 1, /^Done/, () => moderator.slash(channel, 'club void', { game: 1 }));
      while ((await newMember().slash(channel, 'leaderboard')).content.includes('worked out again'))
        await sleep(250);
    },
    '/challenge, 100 at once': () => {
      const [member, victim] = [newMember(), newMember()];
      return atLimit(100, 100, /challenges you|limit|^Done/, (index) =>
        member.slash(channel, 'challenge', { opponent: victim, time: `${index + 1}+0` }),
      );
    },
    '/games of a member with 5,000, 120 pages': repeat(120, 20, /Games of/, 'games', (index) => ({
      player: veteran,
      page: 1 + 4 * index,
    })),
    '/leaderboard, 120 pages': repeat(120, 20, /Leaderboard/, 'leaderboard', (index) => ({
      page: 1 + index,
    })),
    '/profile of that member, 10': repeat(10, 10, /Best win/, 'profile', () => ({ player: veteran })),
    '/puzzle, 120': repeat(120, 20, /Find the best/, 'puzzle'),
    '/export pgn of 1,500 plies, 100 at once': repeat(100, 100, /as PGN/, 'export', () => ({
      format: 'pgn',
      game: longGame,
    })),
    '/export gif of 1,500 plies, 10': repeat(10, 5, /^Replay/, 'export', () => ({
      format: 'gif',
      game: longGame,
    })),
    '/view of 5 MB, 10': () => uploads(largeFile(), uploader),
    '/view of one 4.9 MB comment, 10': () => uploads(commentedFile(1, 4_900_000)),
    '/view of 4.9 MB of comments in 10 games, 10': () => uploads(commentedFile(10, 490_000)),
    '/export of a 480 kB study, 120': async () => {
      const [member, parent] = [newMember(), newChannel()];
      const moves = sansOf(endlessGame(480)).map((san) => `${san} {${'a '.repeat(450)}}`);
      await upload(double, member, parent, Buffer.from(`1. ${moves.join(' ')} *`), 'study');
      const thread = await until('the study', () => world.threadsOf(parent)[0]);
      await atLimit(119, 17, /as PGN/, () => member.slash(thread, 'export', { format: 'pgn' }));
    },
    '/premove of the slowest line, 120': async () => {
      const table = await Table.in(double, guild).start();
      const line = Array.from({ length: 200 }, (_, index) => `${1 + ((index * index) % 7)}.`).join(' ');
      await atLimit(120, 20, /./, () => table.black.slash(table.channel, 'premove', { line }));
    },
    'a 100-character non-move in Crazyhouse from 4 pages, for 20 s': async () => {
      const table = await Table.in(double, guild).start({ variant: 'crazyhouse', fen: FULL_POCKETS });
      const link = await askForLink(table.white, table.channel);
      const end = Date.now() + 20 * SECOND;
      const flood = async (): Promise<void> => {
        const page = await new LiveClient(link).ready();
        // Just within a socket's limit on messages.
        while (Date.now() < end) await Promise.all([page.type('white play Nf3 '.repeat(6)), sleep(55)]);
        await page.leave();
      };
      await Promise.all([flood(), flood(), flood(), flood()]);
    },
    '/view of the slowest paste, 10': repeat(10, 4, /Ply 0/, 'view', () => ({ pgn: pasteOf(6000) })),
    '/view of the slowest short paste, 120': repeat(120, 20, /Ply 0/, 'view', () => ({ pgn: pasteOf(600) })),
    '/view of 18,000 plies, 120 steps': async () => {
      const member = newMember();
      await upload(double, member, channel, longFile);
      await atLimit(120, 20, /Ply 17/, (index) => member.slash(channel, 'view', { ply: 17_000 + index }));
    },
    '/privacy export of 5,000 games': () => exportOf(veteran),
    '/privacy export of a full upload quota': async () => {
      // The uploads have used this member's allowance, which comes back after a minute.
      while (/limit/.test((await uploader.slash(channel, 'profile')).content)) await sleep(SECOND);
      await exportOf(uploader);
    },
    '/privacy delete of both, 15 at once': async () => {
      for (const member of [veteran, uploader])
        await atLimit(15, 15, /is deleted|limit/, () =>
          member.slash(channel, 'privacy', { action: 'delete', confirm: true }),
        );
    },
    '/review, 2': async () => {
      const member = newMember();
      for (const first of await Promise.all(
        [6, 11].map((number) => member.slash(channel, 'review', { game: number })),
      ))
        await until('a review', () => first.content.includes('accuracy'), LONG_WAIT);
    },
    '/computer level 8, 60 at once': async () => {
      const member = newMember();
      const channels = Array.from({ length: 60 }, newChannel);
      await atLimit(60, 60, /game is on|limit|^Done/, (index) =>
        member.slash(channels[index]!, 'computer', { level: 8, color: 'black' }),
      );
      const moved = (): number =>
        channels.filter((one) => world.visible(one).some(({ content }) => content.startsWith('**1. ')))
          .length;
      await until('the first moves', () => moved() === MOST_COMPUTER_GAMES, LONG_WAIT);
    },
  };
}
