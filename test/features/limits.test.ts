import { describe, expect, onTestFinished, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { CHANNEL_TYPES, isPrivate } from '../../sandbox/discord/model.js';
import { randomGame } from '../../sandbox/random-games.js';
import { isBoard, Table } from '../../sandbox/table.js';
import { History } from '../../src/chess/history.js';
import { makeEpd } from '../../src/chess/notation/fen.js';
import { readPgn } from '../../src/chess/notation/pgn-reader.js';
import { makePgn } from '../../src/chess/notation/pgn-writer.js';
import { numberedSan } from '../../src/chess/notation/san.js';
import { chess960Position, STANDARD_START, variantOf } from '../../src/chess/variant.js';
import { Engine } from '../../src/engine/engine.js';
import { choosePrograms } from '../../src/engine/programs.js';
import { LEVELS } from '../../src/features/computer/levels.js';
import { excerptOf } from '../../src/features/viewer/excerpt.js';
import { viewedGame } from '../../src/features/viewer/viewed-game.js';
import { MINUTE } from '../../src/support/time.js';
import { at, played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { passForLimits } from '../helpers/limits.js';
import { mate, tracesOf } from '../helpers/seasons.js';

describe('challenges', () => {
  test('a member is pinged by one challenger five times an hour at most, wherever and however they are withdrawn', async () => {
    const club = await openClub();
    const { white, black } = club.table();
    const challenge = () => new Table(club.double, club.table().channel, white, black).challenge();
    const answers = await Promise.all(Array.from({ length: 30 }, challenge));
    const posted = answers.filter((answer) => !isPrivate(answer));
    expect(posted).toHaveLength(5);
    await white.tap(posted[0]!, /Cancel/);
    await black.tap(posted[1]!, /Decline/);
    expect((await challenge()).content).toMatch(/limit of 5 challenges to one member an hour/);
    expect(await new Table(club.double, club.table().channel, white).challenge()).not.toSatisfy(isPrivate);
    await black.tap(posted[2]!, /Accept/);
    expect(await challenge()).not.toSatisfy(isPrivate);
  });

  test('the count starts again when the other member challenges, and is accepted', async () => {
    const club = await openClub();
    const { white, black } = club.table();
    const challenge = () => new Table(club.double, club.table().channel, white, black).challenge();
    await Promise.all(Array.from({ length: 5 }, challenge));
    await new Table(club.double, club.table().channel, black, white).start();
    expect(await challenge()).not.toSatisfy(isPrivate);
  });

  test('a member has 25 open challenges at most', async () => {
    const club = await openClub();
    const ada = club.member('Ada');
    const answers = await Promise.all(
      Array.from({ length: 27 }, () => ada.slash(club.table().channel, 'challenge')),
    );
    expect(answers.filter(isPrivate).map(({ content }) => content)).toEqual(
      Array(2).fill(expect.stringMatching(/25 open challenges/)),
    );
  });

  test('a block stops challenges, rematches and accepts in every server, and outlasts a restart and a deletion', async () => {
    const club = await openClub();
    const [ada, pest] = [club.member('Ada'), club.member('Pest')];
    const { channel, board } = await mate(club, ada, pest);
    const standing = await pest.slash(channel, 'challenge', { opponent: ada });
    const open = await ada.slash(channel, 'challenge');
    expect((await ada.slash(channel, 'block', { player: pest })).content).toMatch(/is blocked/);
    await club.restart();
    expect([standing.content, controlsOf(standing)]).toEqual([expect.stringMatching(/no longer open/), []]);
    expect((await pest.tap(board, /Rematch/)).content).toMatch(/chosen not to play you/);
    expect((await pest.tap(open, /Accept/)).content).toMatch(/chosen not to play you/);
    expect((await ada.slash(channel, 'challenge', { opponent: pest })).content).toMatch(/You have blocked/);
    await pest.slash(channel, 'privacy', { action: 'delete', confirm: true });
    const elsewhere = Table.in(club.double, club.world.addGuild()).channel;
    expect((await pest.slash(elsewhere, 'challenge', { opponent: ada })).content).toMatch(
      /chosen not to play you/,
    );

    expect((await ada.slash(channel, 'block')).content).toContain(pest.id);
    expect(
      String((await ada.slash(channel, 'privacy', { action: 'export' })).attachments[0]?.data),
    ).toContain(pest.id);
    await ada.slash(channel, 'unblock', { player: pest });
    expect(await pest.slash(channel, 'challenge', { opponent: ada })).not.toSatisfy(isPrivate);
    await ada.slash(channel, 'block', { player: pest });
    await ada.slash(channel, 'privacy', { action: 'delete', confirm: true });
    expect(await tracesOf(club, ada)).toEqual([]);
  });
});

describe('the computer', () => {
  test('of 60 more games started at once a member gets four, with no thread opened in vain, and another when one ends', async () => {
    const club = await openClub({ ENGINE_PATH: fakeEngine('hang').path });
    const { white, channel } = club.table();
    const start = (level: number, where = channel) =>
      white.slash(where, 'computer', { level, color: 'white' });
    const others = Array.from({ length: 52 }, () => club.table().channel);
    const before = new Set(club.world.channels.keys());
    // With this channel taken, each further game here needs a thread. Which of the 60 come first is chance.
    await start(1);
    await Promise.all([...LEVELS.map((level) => start(level)), ...others.map((other) => start(8, other))]);
    const games = await club.bot.db.game.findMany();
    expect(games).toHaveLength(5);
    expect([...club.world.channels.keys()].filter((id) => !before.has(id)).sort()).toEqual(
      games.flatMap((game) => (game.ownsThread ? [game.channelId] : [])).sort(),
    );
    passForLimits(MINUTE);
    expect((await start(1)).content).toMatch(new RegExp(`limit of 5 live games.*<#${channel.id}>`));
    await white.slash(channel, 'resign');
    expect(await start(2)).toSatisfy(isBoard);
  });

  test('games in a channel that the member can no longer see do not count, and those in private threads do', async () => {
    const club = await openClub({ ENGINE_PATH: fakeEngine('hang').path });
    const { white, channel } = club.table();
    const start = (where = channel) => white.slash(where, 'computer', { color: 'white' });
    const privateThread = () =>
      club.world.addThread(channel, { type: CHANNEL_TYPES.privateThread, hasBot: true });
    for (let count = 0; count < 2; count++) await start(club.table({ isHidden: true }).channel);
    for (let count = 0; count < 5; count++) expect(await start(privateThread())).toSatisfy(isBoard);
    expect((await start()).content).toMatch(/limit of 5 live games/);
  });

  test("the engine takes turns among servers, then among a server's members", async () => {
    const engine = new Engine(choosePrograms(fakeEngine('a2a3').path));
    onTestFinished(() => engine.stop());
    const order: string[] = [];
    const ask = (guildId: string, id: string) =>
      engine
        .search(
          'play',
          { history: played(''), variant: 'standard', milliseconds: 50 },
          { guildId, member: { id } },
        )
        .then(() => order.push(id));
    await Promise.all([
      ...[1, 2, 3, 4].map(() => ask('A', 'hog')),
      ask('A', 'mate'),
      ask('A', 'friend'),
      ask('B', 'stranger'),
    ]);
    expect(order).toEqual(['hog', 'stranger', 'mate', 'friend', 'hog', 'hog', 'hog']);
  });
});

describe('the viewer', () => {
  test("a member's oldest files make room for a new one, and they are told", async () => {
    const club = await openClub();
    const { white, black, channel } = club.table();
    const [oldest, theirs] = [
      await white.slash(channel, 'view', { pgn: '1. a4' }),
      await black.slash(channel, 'view', { pgn: '1. b4' }),
    ];
    const newer = await white.slash(channel, 'view', { pgn: '1. c4' });
    await club.bot.db.viewedPage.updateMany({ where: { ownerId: white.id }, data: { size: 10 * 2 ** 20 } });
    await white.slash(channel, 'view', { pgn: '1. d4' });
    await club.bot.settle();
    expect([...club.world.messages.values()].at(-1)?.content).toMatch(/no longer keep your oldest file/);
    expect((await white.tap(oldest, /Next/)).content).toMatch(/last 100 files, up to 20 MB/);
    expect([(await white.tap(newer, /Next/)).content, (await black.tap(theirs, /Next/)).content]).toEqual([
      expect.stringMatching(/c4/),
      expect.stringMatching(/b4/),
    ]);
  });

  test('a step from a checkpoint shows what a replay from the start would', () => {
    for (const [seed, start] of [
      STANDARD_START,
      chess960Position(77),
      at('r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R b KQkq - 3 41'),
    ].entries()) {
      const history = Array.from({ length: 12 }, (_, offset) =>
        randomGame(seed * 50 + offset, 450, start),
      ).sort((a, b) => b.length - a.length)[0]!;
      const [entry] = readPgn(makePgn({ variant: variantOf(start), history, result: '*', tags: {} }));
      const viewed = viewedGame(entry!, true);
      expect(viewed.checkpoints).toHaveLength(2);
      const shown = ({ position, lastPly }: Pick<History, 'position' | 'lastPly'>) => [
        makeEpd(position),
        lastPly && numberedSan(lastPly),
      ];
      for (const ply of [0, 1, 199, 200, 201, 202, 399, 400, 401, history.length]) {
        for (const checkpoints of [viewed.checkpoints!, []])
          expect(shown(excerptOf(viewed.history!, checkpoints, ply))).toEqual(shown(history.upTo(ply)));
      }
    }
  });

  test('`/view flip` does what the Flip button does', async () => {
    const { white, channel } = (await openClub()).table();
    const view = await white.slash(channel, 'view', { pgn: '1. e4' });
    const upright = view.attachments[0]!.data;
    const flipped = (await white.tap(view, /Flip/)).attachments[0]!.data;
    const typed = (await white.slash(channel, 'view', { flip: true })).attachments[0]!.data;
    expect([typed.equals(flipped), typed.equals(upright)]).toEqual([true, false]);
  });
});

test('a member who is past every limit can still move, export as FEN and PGN, and be deleted', async () => {
  const club = await openClub();
  const game = await club.game();
  const last = async (count: number, name: string) => {
    for (let sent = 0; sent < count; sent++) await game.white.slash(game.channel, name);
    return (await game.white.slash(game.channel, name)).content;
  };
  expect(await last(10, 'profile')).toMatch(/limit of 10 .*profiles/);
  expect(await last(120, 'view')).toMatch(/limit of 120 lists, steps and puzzle moves a minute/);
  await game.play('e4');
  expect([await game.fen(), await game.pgn()]).toEqual([
    expect.stringMatching(/4P3/),
    expect.stringMatching(/1\. e4/),
  ]);
  const deleted = await game.white.slash(game.channel, 'privacy', { action: 'delete', confirm: true });
  expect(deleted.content).toMatch(/is deleted/);
});

test("suggestions of a member's games stop at their limit, and leave the lists alone", async () => {
  const club = await openClub();
  const { white, channel } = await club.game();
  const suggest = () => white.suggest(channel, 'review', { game: '' });
  for (let count = 0; count < 120; count++) expect(await suggest()).toHaveLength(1);
  expect(await suggest()).toEqual([]);
  expect((await white.slash(channel, 'games')).content).toMatch(/Boris/);
});

test('a paste that is read off the main thread gives what a short one gives', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const pgn = '[White "Réti"] 1. Sf3 d5 2. c4 Lg4';
  const short = await white.slash(channel, 'view', { pgn, ply: 4 });
  const long = await white.slash(channel, 'view', { pgn: `${pgn} {${'so '.repeat(300)}}`, ply: 4 });
  expect(short.content).toMatch(/Réti[^]*Bg4/);
  expect(long.content).toBe(short.content);
});
