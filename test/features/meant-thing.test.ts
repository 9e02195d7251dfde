import { expect, test } from 'vitest';
import { parseCommandLine } from '../../sandbox/demo/command-line.js';
import { controlsOf } from '../../sandbox/discord/member.js';
import { seeded } from '../../sandbox/random-games.js';
import { Table } from '../../sandbox/table.js';
import { naming, resolve } from '../../src/discord/games/resolver.js';
import { HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { english } from '../../src/text/english.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';
import { tourney } from '../helpers/event.js';
import { liveClub } from '../helpers/live.js';
import { storeReview } from '../helpers/stored-review.js';
import { suggested, typed } from '../helpers/suggested.js';

const MATE_IN_ONE = { fen: '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', solution: 'Ra8#' };

test('among any names, a text finds only what it names, and the option that is offered finds just its own', async () => {
  const pick = seeded(25);
  const names = ['Alpha', 'alpha', 'ALPHA', '2027', '2', '#3', 'event 4', '5 · Cup', 'Cup'];
  for (let run = 0; run < 300; run++) {
    const all = Array.from({ length: 1 + pick(8) }, (_, index) => ({
      id: index + 1,
      name: names[pick(names.length)]!,
    }));
    const find = (text: string) =>
      resolve({ kind: 'event', typed: text, byId: async (id) => all[id - 1], candidates: async () => all });
    for (const thing of all) {
      expect(await find(naming('event', thing).replace('event:', ''))).toMatchObject({ value: thing });
      const found = await find(thing.name);
      const numbered = all[Number(/\d+/.exec(thing.name)) - 1];
      const namesakes = all.filter(({ name }) => name === thing.name);
      const expected =
        numbered && thing.name !== '2' ? [numbered] : [...new Set([numbered ?? [], namesakes].flat())];
      expect(found.ok ? [found.value] : found.refusal).toEqual(expected);
    }
  }
});

const NAMED_BY: Record<string, string> = {
  '/event': 'event:1',
  '/homework': 'homework:1',
  '/studies': 'study:1',
};

test('every command that a message can suggest exists, with those options', async () => {
  const club = await openClub();
  const commands = club.world.commandsIn(club.guild.id);
  const lines = [
    ...Object.values(english.language.files)
      .join('\n')
      .matchAll(/`(\/[a-z][^`]*)`/g),
  ]
    .map(([, line]) => line!.replace(/ \{ \$(naming|named) \}/, ` ${NAMED_BY[line!.split(' ')[0]!]}`))
    .map((line) => line.replace(/\{ \$\w+ \}/g, '1'));
  expect(lines.length).toBeGreaterThan(100);
  // A group's bare name, such as `/line`, lists its commands when it is typed.
  const faults = lines.flatMap((line) => {
    try {
      parseCommandLine(line, commands);
      return [];
    } catch (error) {
      return /^\/\w+$/.test(line) && /Choose one/.test(String(error)) ? [] : `${line}: ${String(error)}`;
    }
  });
  expect(faults).toEqual([]);
});

test('with two homeworks, a bare command asks, and each command that is suggested acts on its own', async () => {
  const club = await openClub();
  const { white: coach, black: pupil, channel } = club.table();
  const set = (name: string) => coach.slash(channel, 'homework set', { name, ...MATE_IN_ONE });
  const [first] = [await set('Week 1'), await set('2027')];
  const run = (member: typeof coach, line: string) => typed(club, member, channel, line);

  const which = await pupil.slash(channel, 'homework solve');
  expect(controlsOf(which).map(({ label }) => label)).toEqual(['2 · 2027', '1 · Week 1']);
  expect((await run(pupil, suggested(first, 'homework solve'))).content).toMatch(/Week 1/);
  expect((await pupil.slash(channel, 'solve', { move: '1. Ra8#' })).content).toMatch(/Solved/);
  expect((await pupil.slash(channel, 'homework solve')).content).toMatch(/\*\*2027\*\* · position 1/);
  await pupil.slash(channel, 'solve', { move: 'Ra8' });
  expect((await coach.slash(channel, 'homework report', { homework: '2027' })).content).toMatch(
    /2027[^]*Boris/,
  );

  expect((await run(coach, '/homework cancel confirm:True')).content).toMatch(/More than one homework/);
  expect((await run(coach, '/homework cancel homework:week confirm:True')).content).toMatch(
    /just that name[^]*#1/,
  );
  const question = await run(coach, '/homework cancel homework:week 1');
  expect((await run(coach, suggested(question, 'homework cancel'))).content).toMatch(
    /Week 1\*\* is cancelled/,
  );
  await club.pass(MINUTE);
  expect((await run(coach, suggested(question, 'homework cancel'))).content).toMatch(/not there any more/);
  expect(await club.bot.db.homeworkAnswer.findMany()).toMatchObject([{ homeworkId: 2 }]);
});

test('with two open events, a bare command asks or takes the only one that fits, and suggestions name theirs', async () => {
  const event = await tourney(3);
  const { club, channel, organiser } = event;
  const card = await event.announce({ name: 'Alpha', rounds: 3 }, 2);
  await event.announce({ name: 'alpha', rounds: 3 }, 0);
  const chen = event.player('Chen');
  const run = async (member: typeof chen, line: string) => {
    const answer = await typed(club, member, channel, line);
    await event.calm();
    return answer;
  };

  expect(await event.say('withdraw', {}, 'Boris')).toMatch(/withdrawn from \*\*Alpha/);
  const refused = await event.send('bye', { event: 'Alpha' }, 'Boris');
  expect((await run(event.player('Boris'), suggested(refused, 'event join'))).content).toMatch(
    /joined \*\*Alpha/,
  );
  const which = await event.send('join', {}, 'Chen');
  await club.restart();
  expect((await chen.tap(which, /^1 · Alpha/)).content).toMatch(/joined \*\*Alpha/);
  await event.send('join', { event: 'alpha' }, 'Chen');
  expect(await event.say('withdraw', {}, 'Chen')).toMatch(/More than one event[^]*`event:#2`[^]*`event:#1`/);
  expect(await event.say('join', { event: 'ALPHA' }, 'Ada')).toMatch(/More than one event/);
  expect(await event.say('cancel', { confirm: true })).toMatch(/More than one event/);

  expect((await run(organiser, suggested(card, 'event start'))).content).toMatch(/Alpha\*\* starts now/);
  const question = await event.send('cancel', { event: 'Alpha', reason: 'Too late' });
  expect((await run(organiser, suggested(question, 'event cancel'))).content).toMatch(
    /Alpha\*\* is cancelled/,
  );
  expect(event.posts(/is cancelled, as/)[0]?.content).toMatch(/Too late/);
  await event.announce({ name: '2027' }, 0);
  expect(await event.say('join', { event: '2027' }, 'Ada')).toMatch(/joined \*\*2027/);
});

test('a part of a review is of the game that was last reviewed, until the channel has a newer one', async () => {
  const club = await openClub();
  const table = await club.game();
  const { white, channel } = table;
  const annotated = async () =>
    String((await white.slash(channel, 'review', { pgn: true })).attachments[0]?.data);
  const mate = async (gameId: number) => {
    await table.play('f3', 'e5', 'g4', 'Qh4');
    const evaluations = [0, -200, -200, -900, -900].map((cp, ply) => ({
      score: { cp },
      line: ply % 2 ? 'a7a6' : 'a2a3',
    }));
    await club.bot.db.review.create({
      data: { gameId, analysis: JSON.stringify({ engine: 'Fake', evaluations }) },
    });
  };
  await mate(1);
  await storeReview(club, played('a4 h5 Ra3 Rh6'), [0, -500, 0, 0, 0], ['e2e4', 'e7e5']);
  expect((await white.slash(channel, 'review', { pgn: '1. a4 h5 2. Ra3 Rh6' })).content).toMatch(
    /imported game/,
  );
  await club.restart();
  expect((await white.slash(channel, 'review', { point: 1 })).content).toMatch(/a4|h5/);
  expect(await annotated()).toMatch(/Ra3/);
  expect((await table.black.slash(channel, 'review', { point: 1 })).content).toMatch(/f3|g4/);

  await club.pass(MINUTE);
  await table.start();
  await mate(2);
  expect(await annotated()).toMatch(/Qh4#/);
  await white.slash(channel, 'review', { game: '1' });
  expect((await white.slash(channel, 'review', { pgn: true })).content).toMatch(/^Game 1/);
});

test.each([
  ['a move', (table: Table) => table.play('Nf3')],
  ['the end of the game', (table: Table) => table.black.slash(table.channel, 'resign', { confirm: true })],
])('an answer to an offer that has lapsed with %s starts no game', async (_how, lapse) => {
  const club = await openClub();
  const table = await club.game();
  const { white, black, channel } = table;
  await table.play('e4', 'e5');
  await club.member('Cleo').slash(channel, 'challenge');
  await black.slash(channel, 'takeback');
  await lapse(table);
  const answer = await white.slash(channel, 'accept');
  expect([answer.content, await club.bot.db.game.count()]).toEqual([expect.stringMatching(/has lapsed/), 1]);
  await typed(club, white, channel, suggested(answer, 'accept'));
  await club.bot.settle();
  expect(await club.bot.db.game.count()).toBe(2);
});

test('Cancel on a leftover confirmation does not say that it has cancelled a move', async () => {
  const club = await openClub();
  const { white, channel } = await club.game();
  await white.slash(channel, 'settings', { confirm: 'always' });
  const [unwanted, question] = [
    await white.slash(channel, 'move', { move: 'd4' }),
    await white.slash(channel, 'move', { move: 'e4' }),
  ];
  expect((await white.tap(unwanted, /Cancel/)).content).toMatch(/^Cancelled/);
  await typed(club, white, channel, suggested(question, 'move'));
  expect((await white.tap(question, /Cancel/)).content).toMatch(/nothing to cancel.*1\. e4/);
});

async function gameInThread(club: Club, parent: Table, white = club.member('Cleo')) {
  const black = club.member('Dan');
  await black.tap(await new Table(club.double, parent.channel, white, black).challenge(), /^Accept$/);
  await club.bot.settle();
  return new Table(club.double, club.world.threadsOf(parent.channel).at(-1)!, white, black);
}

test("a command in the channel points to the player's own game in its thread", async () => {
  const club = await openClub();
  const busy = await club.game();
  const own = await gameInThread(club, busy);
  const lines = [
    '/move e4',
    '/draw',
    '/takeback',
    '/resign',
    '/resign confirm:True',
    '/give time:1h',
    '/premove e5 Nf3',
    '/premove clear:True',
  ];
  const answers = async () => {
    for (const line of lines)
      expect((await typed(club, own.white, busy.channel, line)).content, line).toContain(
        `<#${own.channel.id}>`,
      );
  };
  await answers();
  await busy.white.slash(busy.channel, 'resign');
  await answers();
});

test('/live asks which of two games, and a bare look finds the only one in a thread', async () => {
  const club = await liveClub();
  const parent = club.table();
  await club.moderator().slash(parent.channel, 'club settings', { 'always-thread': true });
  const { white } = await gameInThread(club, parent);
  expect((await white.slash(parent.channel, 'board')).content).toMatch(/Cleo/);
  await gameInThread(club, parent, white);
  expect((await white.slash(parent.channel, 'export', { format: 'fen' })).content).toMatch(
    /More than one game/,
  );
  expect((await white.tap(await white.slash(parent.channel, 'live'), /^Game 1/)).content).toMatch(/game 1/i);
});

test('a text that may be alternatives is stored as it is chosen, and its receipt shows every move', async () => {
  const club = await openClub();
  const table = await club.game();
  const { white, channel } = table;
  await table.play('e4');
  const whole = await white.slash(channel, 'premove', { line: 'c5 Nf3 d6 d4' });
  expect(whole.content).toMatch(/^Stored: if \*\*c5.*Nf3.*then if \*\*d6\*\*, you play \*\*d4/);
  const question = await white.slash(channel, 'premove', { line: 'e5 Nf3 / d6 d4' });
  await club.restart();
  expect((await white.tap(question, /separate lines/)).content).toMatch(
    /c5 2\. Nf3[^]*e5 2\. Nf3`[^]*`1\.\.\. d6 2\. d4`/,
  );
  expect((await table.play('d6')).content).toMatch(/2\. d4/);
});

test("a second tap on a view's Explore leads to the first one's study", async () => {
  const club = await openClub();
  const { white, black, channel } = club.table();
  const view = await white.slash(channel, 'view', { pgn: '1. e4 e5 *' });
  await white.tap(view, /Explore/);
  await club.restart(10 * SECOND);
  for (const member of [white, black])
    expect((await member.tap(view, /Explore/)).content).toContain(club.world.threadsOf(channel)[0]!.id);
  expect(await club.bot.db.study.count()).toBe(1);
});

test.each([
  ['off', 0],
  ['11-13', 1],
  ['11-18', 6],
])('a held mention follows quiet hours that are changed to %s', async (quiet, hours) => {
  const club = await openClub();
  const table = await club.game();
  const { black, channel } = table;
  const calls = () => table.posts().filter(({ notified }) => notified.includes(black.id)).length;
  await black.slash(channel, 'settings', { quiet: '11-15 UTC' });
  await table.play('e4');
  await club.pass(0);
  const before = calls();
  await black.slash(channel, 'settings', { quiet });
  if (hours > 0) await club.pass(hours * HOUR - MINUTE);
  expect(hours > 0 ? calls() : before).toBe(before);
  await club.pass(MINUTE);
  expect(calls()).toBe(before + 1);
});

test('a team is shown only what it can do now', async () => {
  const club = await openClub();
  const table = club.table();
  const { white, black: alone, channel } = table;
  const first = await white.slash(channel, 'vote start', { opponent: alone, color: 'black' });
  expect(first.content).not.toMatch(/\/move e4/);
  await alone.slash(channel, 'move', { move: 'e4' });
  await white.slash(channel, 'move', { move: 'e5' });
  await club.pass(HOUR);
  const labels = () => controlsOf(table.board).map(({ label }) => label);
  await alone.slash(channel, 'draw');
  expect([table.board.content, labels()]).toEqual([
    expect.stringMatching(/offers a draw/),
    expect.not.arrayContaining(['Accept draw']),
  ]);
  await alone.slash(channel, 'move', { move: 'Nf3' });
  expect(labels()).toContain('Accept draw');
});

test.each([{}, { fen: '4k3/8/8/8/8/8/8/R3K3 b - - 0 1' }, { variant: 'horde' }])(
  'the move that the first board of %j suggests is played',
  async (options) => {
    const club = await openClub();
    const { board, mover, channel } = await club.game(options);
    expect((await typed(club, mover, channel, suggested(board, 'move'))).content).toMatch(/^\*\*1\./);
  },
);
