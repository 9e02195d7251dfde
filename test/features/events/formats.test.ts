import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { controlsOf } from '../../../sandbox/discord/member.js';
import { unwrap } from '../../../src/support/result.js';
import { DAY, MINUTE, SECOND } from '../../../src/support/time.js';
import { pairSwiss } from '../../../src/tournament/swiss/pair.js';
import { readTrf } from '../../../src/tournament/trf/reader.js';
import { NAMES, tourney } from '../../helpers/event.js';

test('a Swiss runs from one command to its podium, with one notification a player a round', async () => {
  const event = await (await tourney(5)).begin({ rounds: 3, pause: '1m' });
  const { world } = event.club;
  expect(event.boards).toEqual(['Ada-Chen', 'Dara-Boris']);
  const notified = () => [...world.messages.values()].flatMap((message) => message.notified);
  expect(notified().sort()).toEqual(event.players.map(({ id }) => id).sort());
  expect(controlsOf(event.live[0]!.board).map(({ label }) => label)).not.toContain('Takeback');
  const [standings] = event.standings;

  for (const round of [2, 3]) {
    await event.playRound();
    expect(standings?.content).toMatch(
      `Next: round ${round} of 3, <t:${(event.club.time + MINUTE) / SECOND}:R>`,
    );
    const { pairs } = unwrap(pairSwiss(unwrap(readTrf(await event.exported('trf'))), round));
    await event.pass(MINUTE - 1);
    expect(event.live).toEqual([]);
    const before = notified().length;
    await event.pass(1);
    expect(event.boards).toEqual(pairs.map((pair) => pair.map((number) => NAMES[number - 1]).join('-')));
    expect(notified().slice(before).sort()).toEqual(event.players.map(({ id }) => id).sort());
    expect(event.standings).toEqual([standings]);
  }
  expect(notified()).not.toContain(event.organiser.id);
  for (const table of event.live) await table.play('e4', 'e5');
  await event.playRound();

  expect(event.standings).toEqual([]);
  expect(event.posts().at(-1)).toMatchObject({
    content: expect.stringMatching(
      /^\*\*Ada\*\* wins \*\*Club night\*\*!\n1st \*\*Ada\*\*, 3 points: beat Chen, beat /,
    ),
    notified: [event.organiser.id],
    attachments: [{ filename: 'crosstable.png', description: expect.stringMatching(/1st Ada, 3 points/) }],
  });
  const pgn = await event.exported('pgn');
  expect(pgn.match(/\[Event "Club night"\]/g)).toHaveLength(6);
  expect(pgn.match(/(?<=\[Round ")\d/g)?.join('')).toBe('112233');
  // Only the last round's games had moves.
  expect(await event.club.bot.db.ratingEntry.count()).toBe(4);
});

test('a double round robin of three has each meet each with both colours, and rest twice', async () => {
  const event = await (await tourney(3)).begin({ format: 'round-robin', double: true });
  const boards = [];
  for (let round = 0; round < 6; round++) {
    boards.push(...event.boards);
    await event.playRound();
  }
  expect(boards.sort()).toEqual([
    'Ada-Boris',
    'Ada-Chen',
    'Boris-Ada',
    'Boris-Chen',
    'Chen-Ada',
    'Chen-Boris',
  ]);
  expect(event.final?.content).toMatch(
    /1st \*\*Ada\*\*, 4 points.*\n2nd \*\*Boris\*\*, 2 points.*\n3rd \*\*Chen\*\*, 0 points/,
  );
  expect(event.final?.content.match(/rested/g)).toHaveLength(6);
  expect(unwrap(readTrf(await event.exported('trf'))).system).toBe('round-robin');
});

test("a slow round robin's rounds keep their dates, while a slow Swiss waits for its results", async () => {
  const terms = { time: '14d', every: '7d', pause: '0s' };
  const league = await (await tourney(4)).begin({ format: 'round-robin', ...terms });
  await league.pass(7 * DAY);
  expect(league.live).toHaveLength(4);

  const swiss = await (await tourney(4)).begin({ rounds: 3, ...terms });
  await swiss.pass(8 * DAY);
  expect(swiss.tables).toHaveLength(2);
  await swiss.playRound();
  expect(swiss.tables).toHaveLength(4);
  await swiss.playRound();
  await swiss.pass(6 * DAY - 1);
  expect(swiss.tables).toHaveLength(4);
  await swiss.pass(1);
  expect(swiss.tables).toHaveLength(6);
});

test('a knockout gives byes to the best, and breaks a level match as its card says', async () => {
  const event = await (await tourney(5)).begin({ format: 'knockout' });
  expect(event.posts(/^The quarter-finals/)[0]?.notified).toHaveLength(3);
  expect(event.boards).toEqual(['Dara-Emil']);
  await event.playRound(() => 'draw');
  expect(event.boards).toEqual(['Emil-Dara']);
  await event.playRound(() => 'draw');
  expect(event.boards).toEqual(['Emil-Dara']);
  expect(event.live[0]?.board.content).toMatch(/round 1\.3.*Black wins it by a draw/);
  await event.playRound(() => 'draw');

  expect(event.boards).toEqual(['Dara-Ada', 'Chen-Boris']);
  expect(await event.tables[2]?.post(/Dara\*\* wins the match by this draw/)).toBeDefined();
  for (const step of ['join', 'withdraw']) expect(await event.say(step, {}, 'Emil')).toMatch(/You are out/);
  await event.playRound(() => 'white');
  expect(event.boards).toEqual(['Chen-Dara']);
  await event.club.moderator().slash(event.channel, 'event result', { result: 'void', board: 1, round: 3 });
  await event.calm();
  expect(event.boards).toEqual(['Chen-Dara']);
  await event.playRound(() => 'black');
  expect(event.final?.content.match(/^\d\w\w [^:]*/gm)).toEqual([
    '1st **Dara**, won the final',
    '2nd **Chen**, out in the final',
    '3rd **Ada**, out in the semi-finals',
    '3rd **Boris**, out in the semi-finals',
    '5th **Emil**, out in the quarter-finals',
  ]);
  expect(await event.say('export', { format: 'trf' })).toMatch(/a Swiss, a round robin or teams/);
});

const FOURTEEN_PLIES = 'a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6'.split(' ');

test('an arena doubles a streak, adds a point for berserk, and counts no game that is unfinished at its end', async () => {
  const event = await (await tourney(2)).begin({ format: 'arena', minutes: 10, time: '30+0', pause: '5s' });
  const ada = event.player('Ada');
  const adaWins = async () => {
    await event.playRound();
    expect(event.live).toEqual([]);
    await event.pass(5 * SECOND);
  };
  await adaWins();
  await adaWins();
  const third = event.live[0]!;
  expect((await ada.tap(third.board, /Berserk/)).content).toMatch(/15m 00s · berserk/);
  await third.play(...FOURTEEN_PLIES);
  await adaWins();
  expect(event.standings[0]?.content).toMatch(/1st \*\*Ada\*\* · 9 points · on a streak/);
  await event.live[0]!.play('e4', 'e5');
  await event.pass(10 * MINUTE);
  await event.playRound();
  expect(event.final?.content).toMatch(
    /Ada\*\*, 9 points: beat Boris for 2, beat Boris for 2, beat Boris for 5\./,
  );
  expect(
    event.tables[0]!.posts()
      .map(({ content }) => content)
      .filter((text) => /^(1-0|0-1)/m.test(text))
      .map((text) => text.includes('scores nothing')),
  ).toEqual([false, false, false, true]);
});

test("Black's berserk calls White again, as it replaces the board that did, and White's calls nobody", async () => {
  const { white, black, channel } = (await (await tourney(2)).begin({ format: 'arena' })).live[0]!;
  expect((await black.slash(channel, 'berserk')).notified).toEqual([white.id]);
  expect((await white.slash(channel, 'berserk')).notified).toEqual([]);
});

test('an arena takes players as they come and go, and repeats no last game while others are there', async () => {
  const event = await (await tourney(4)).begin({ format: 'arena' }, 3);
  expect(event.boards).toEqual(['Ada-Boris']);
  await event.send('withdraw', {}, 'Chen');
  await event.send('join', {}, 'Dara');
  await event.send('join', {}, 'Chen');
  expect(event.boards).toEqual(['Ada-Boris', 'Chen-Dara']);
  await event.finish(event.live[0]!, 'white');
  await event.calm();
  expect(event.boards).toEqual(['Chen-Dara']);
  await event.playRound();
  expect(event.boards.map((board) => board.split('-').sort().join()).sort()).toEqual([
    'Ada,Chen',
    'Boris,Dara',
  ]);
});

test('a Chess960 round has one start', async () => {
  const event = await (await tourney(4)).begin({ variant: 'chess960' });
  const [first, second] = await Promise.all(event.live.map((table) => table.fen()));
  expect(first).toBe(second);
  expect(await event.live[0]!.pgn()).toContain('[Variant "Chess960"]');
});

test("members' and organisers' text stays text in messages, the picture's words, PGN, TRF and CSV", async () => {
  const names = ['=1+1', '@everyone **x**', '3-4', 'a;"b",c', '王\u202e🙂', 'Łukasz Жуков'];
  const event = await (await tourney(names)).begin({ name: '"<@1> `\n# Cup', rounds: 1 });
  await event.playRound(() => 'white');
  for (const { content } of event.posts()) expect(content).not.toMatch(/@everyone|<@1>|\*\*x\*\*|^# /m);
  expect(await event.exported('pgn')).toContain('[Event "\\"<@1> ` # Cup"]');
  const { players } = unwrap(readTrf(await event.exported('trf')));
  expect(players.slice(4).map(({ name }) => name)).toEqual(
    event.players.slice(4).map(({ user }) => user.username),
  );
  const rows = parse<{ Name: string }>(await event.exported('csv'), { bom: true, columns: true });
  expect(rows.map(({ Name }) => Name).sort()).toEqual(
    ["'=1+1", "'@everyone **x**", "'3-4", names[3], '王🙂', names[5]].sort(),
  );
});
