import { describe, expect, test } from 'vitest';
import { isPrivate, type Message } from '../../sandbox/discord/model.js';
import { type PastGame, storePastGames } from '../../sandbox/past-games.js';
import { Table } from '../../sandbox/table.js';
import { computerSeat } from '../../src/game/seat.js';
import { SECOND } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { FLAGGING, FRENCH, insightsOfFile, pgnGame, SICILIAN, times } from '../helpers/insights.js';
import { liveClub } from '../helpers/live.js';
import { pastGame } from '../helpers/past-game.js';
import { isCut, pseudo } from '../helpers/pseudo-language.js';
import { storeReview } from '../helpers/stored-review.js';

const won = (table: Table, moves: string, more: Partial<PastGame> = {}) => ({
  ...pastGame(table, played(moves), 'white'),
  ...more,
});
const lastLine = ({ content }: Message) => content.split('\n').at(-1)!;

/** With Black, Ada wins every French and loses every Sicilian. */
const BAD_SICILIAN = times(30, (index) =>
  pgnGame(`Rival${index}`, 'Ada', index % 2 ? '1-0' : '0-1', index % 2 ? SICILIAN : FRENCH),
);

describe('games here', () => {
  test('are told by colour, opening, clock, ending and time, privately, with no claim from so few', async () => {
    const club = await openClub();
    const table = club.table();
    const { white, black, channel } = table;
    expect((await white.slash(channel, 'insights')).content).toMatch(/You have no finished game/);
    await table.start({ time: '5+3' });
    await table.play('e4', 'c5');
    await club.pass(30 * SECOND);
    await table.play('Bc4');
    await club.pass(10 * SECOND);
    await table.play('Nc6', 'Qh5', 'Nf6', 'Qxf7');
    await storePastGames(club.bot.db, [
      won(table, 'e4 c5', { winner: undefined }),
      won(new Table(club.double, channel, black, white), 'e4 e6'),
    ]);

    const answer = await white.slash(channel, 'insights');
    expect(isPrivate(answer)).toBe(true);
    expect(answer.content.split('\n')).toEqual([
      `**Insights** for <@${white.id}>, from 3 games here`,
      'These are too few games to tell a weakness from chance.',
      '**Score by colour:** White 1½ of 2 and Black 0 of 1.',
      '**By opening:** Sicilian Defense as White 1½ of 2 and French Defense as Black 0 of 1.',
      '**By clock:** blitz 1 of 1 and daily or untimed ½ of 2.',
      '**Won** 1 by checkmate. **Lost** 1 by resignation. **Drew** 1.',
      expect.stringMatching(/^\*\*Time,\*\* in 1 game: 100% goes on the first 10 moves/),
      expect.stringMatching(/^\*\*Mistakes\*\* show here once/),
      expect.stringMatching(/^\*\*Train\*\*/),
    ]);
    expect(answer.attachments).toMatchObject([{ description: expect.stringMatching(/3 games.*too few/) }]);
    expect((await white.tap(answer, /Train/)).content).toMatch(/Find the best/);
  });

  test('do not count if they were helped, voided, unplayed, unfinished or of another kind', async () => {
    const club = await openClub();
    const table = club.table();
    const { db } = club.bot;
    const spoilt = [
      { wasHelped: true },
      { reason: 'voided', winner: null },
      { reason: 'aborted', winner: null },
      { reason: 'forfeit' },
      { moves: 'e2e4' },
      { variant: 'chess960' },
    ];
    await storePastGames(db, [
      ...spoilt.map(() => won(table, 'e4 e5')),
      won(table, '', { history: played('e4 e5', 'atomic start') }),
      won(table, '', { history: played('e4 Kd7', '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1') }),
      won(table, 'd4 d5', { winner: 'black', black: computerSeat({ level: 3 }) }),
    ]);
    for (const [index, data] of spoilt.entries()) await db.game.update({ where: { id: index + 1 }, data });
    await (await table.start()).play('e4', 'e5');
    expect((await table.white.slash(table.channel, 'insights')).content).toMatch(
      /from 1 game here.*White 0 of 1\..*Left out: 8 games/s,
    );
  });

  test("follow a void, and outlast a ban and an opponent's deletion", async () => {
    const club = await openClub();
    const table = club.table();
    const { white, black, channel } = table;
    const moderator = club.moderator();
    await storePastGames(club.bot.db, [won(table, 'b4 e5'), won(table, 'e4 c5')]);
    const own = async () => (await white.slash(channel, 'insights')).content;
    expect(await own()).toMatch(/from 2 games here/);
    await moderator.slash(channel, 'club void', { game: '1' });
    await moderator.slash(channel, 'club ban', { player: white.user });
    await black.tap(await black.tap(await black.slash(channel, 'privacy'), /Delete/), /Yes/);
    await club.bot.settle();
    expect(await own()).toMatch(/from 1 game here.*Sicilian.*Left out: 1 game/s);
    expect((await white.slash(channel, 'insights', { player: black.user })).content).toMatch(
      /no finished game/,
    );
  });

  test('stay hidden with their channel, and so does their number', async () => {
    const club = await openClub();
    const table = club.table();
    const hidden = new Table(club.double, club.table({ isHidden: true }).channel, table.white, table.black);
    await storePastGames(club.bot.db, [won(hidden, 'b4 e5'), won(hidden, 'b4'), won(table, 'e4 c5')]);
    const seenBy = async (asker: typeof table.white) =>
      (await asker.slash(table.channel, 'insights', { player: table.white.user })).content;
    const outside = await seenBy(club.member('Chen'));
    expect(outside).toMatch(/from 1 game here/);
    expect(outside).not.toMatch(/Polish|Left out/);
    for (const asker of [table.white, table.black, club.moderator()])
      expect(await seenBy(asker)).toMatch(/from 2 games here.*Polish/s);
  });

  test("name the member's own costliest mistakes, with those of reviewed files, and train against them", async () => {
    const club = await openClub();
    const table = club.table();
    const moves = 'e4 e5 Qh5 Nc6 Qxe5+ Nxe5 d3';
    const review = [
      [15, 15, 15, 0, 0, -800, -800, -800],
      ['e2e4', 'e7e5', 'd1h5', 'b8c6', 'f1c4', 'c6e5 d2d3', 'd2d3'],
    ];
    const [scores, lines] = review as [number[], string[]];
    await storePastGames(club.bot.db, Array(3).fill(won(table, moves, { winner: 'black' })));
    for (const game of [1, 2, 3, played(moves)]) await storeReview(club, game, scores, lines);

    const answer = await table.white.slash(table.channel, 'insights');
    expect(answer.content).toMatch(/Costliest mistakes,\*\* in 3 reviewed games: hanging pieces \(3 moves\)/);
    expect(lastLine(answer)).toMatch(/against hanging pieces.*`\/puzzle theme:hangingPiece`/);
    await club.restart();
    const puzzle = await table.white.tap(answer, /Train/);
    expect((await table.white.tap(puzzle, /Solution/)).content).toMatch(/hanging piece/);
    expect((await table.black.slash(table.channel, 'insights')).content).toMatch(/none of a kind/);
    expect((await insightsOfFile(club, table, pgnGame('Ada', 'Zed', '0-1', moves))).content).toMatch(
      /in 1 reviewed game: hanging pieces.*tactics meanwhile/s,
    );
  });
});

describe('what to train', () => {
  test('is a Storm for one who loses on time, or quick puzzles where there is no live board', async () => {
    const club = await liveClub();
    const table = club.table();
    const answer = await insightsOfFile(club, table, FLAGGING);
    expect(answer.content).toMatch(/the clock.*15 of 15 losses came on time, and only 0 of 15 wins/);
    await club.restart();
    expect((await table.white.tap(answer, /Storm/)).content).toMatch(/\*\*Storm\*\*: solve/);
    await club.restart(0, { PUBLIC_URL: '' });
    const without = await insightsOfFile(club, table, FLAGGING);
    expect(lastLine(without)).toContain('`/puzzle theme:oneMove`');
    expect((await table.white.tap(without, /Train/)).content).toMatch(/Find the best/);
  });

  test("is the member's own repertoire for a weak opening, which nobody else learns of", async () => {
    const club = await openClub();
    const table = club.table();
    const { white, black, channel } = table;
    const before = await insightsOfFile(club, table, BAD_SICILIAN);
    expect(before.content).toMatch(/Sicilian Defense as Black scores 0% of 15 games, against 100% of 15/);
    expect((await white.tap(before, /Train/)).content).toMatch(/Find the best/);
    await white.slash(channel, 'repertoire add', { color: 'black', pgn: SICILIAN });
    const answer = await insightsOfFile(club, table, BAD_SICILIAN);
    expect((await white.tap(answer, /Drill/)).content).toMatch(/Your openings as Black/);
    const others = await insightsOfFile(club, new Table(club.double, channel, black), BAD_SICILIAN, {
      player: white.user,
    });
    expect(lastLine(others)).toContain('theme:opening');
  });
});

describe('a file', () => {
  const MATCH =
    pgnGame('Réti, Richard', '**@everyone**', '1-0') + pgnGame('**@everyone**', 'richard reti', '0-1');

  test.each<[string, string, object, RegExp]>([
    [
      'one name runs through it',
      pgnGame('Zed', 'A', '1-0') + pgnGame('B', 'zed', '1-0'),
      {},
      /for \*\*Zed\*\*, from 2/,
    ],
    ['the member is named', pgnGame('Zed', 'ADA', '0-1'), {}, /ADA.*Black 1 of 1/s],
    ['it is a match', MATCH, {}, /^Whose games.*Réti, Richard\*\*, with 2 games\n- \*\*\\\*\\\*@/s],
    ['a surname is given', MATCH, { name: 'Reti' }, /Réti, Richard.*White 1 of 1 and Black 1 of 1/s],
    ['a name is not in it', MATCH, { name: 'Euwe' }, /^No one player in that file is called `Euwe`/],
    [
      "the member is in another's collection",
      times(3, (n) => pgnGame('Zed', n ? `R${n}` : 'Ada', '1-0')),
      {},
      /^Whose/,
    ],
    ['it names nobody', '1. e4 e5 1-0', {}, /name no players/],
    ['it is no PGN', 'Dear all,', {}, /No chess game/],
    ['its only game is broken', pgnGame('Ada', 'Zed', '1-0', '1. e4 e4'), {}, /e4/],
  ])('is read or asked about where %s', async (_case, text, options, expected) => {
    const club = await openClub();
    expect((await insightsOfFile(club, club.table(), text, options)).content).toMatch(expected);
  });

  test('counts a game once, and only one that was played out under the standard rules', async () => {
    const club = await openClub();
    const once = pgnGame('Ada', 'on time', '1-0', SICILIAN, { Termination: 'Ada won by resignation' });
    const text = [
      once,
      once,
      pgnGame('Ada', 'A', '*'),
      pgnGame('Ada', 'B', '0-1', '1. e4'),
      pgnGame('Ada', 'C', '0-1', SICILIAN, { Variant: 'Atomic' }),
      pgnGame('Ada', 'D', '0-1', SICILIAN, { Termination: 'Rules infraction' }),
      pgnGame('Ada', 'E', '0-1', '1. e4 e5 2. Ke3'),
      pgnGame('F', 'G', '0-1'),
    ];
    expect((await insightsOfFile(club, club.table(), text.join(''))).content).toMatch(
      /from 1 game in the file.*\*\*Won\*\* 1 by resignation\.\n.*Left out: 7 games.*cannot read is game 7/s,
    );
  });

  test("gives the time by the main line's clocks, with the increment", async () => {
    const club = await openClub();
    // White spends 10 seconds on each of moves 2 to 10, and then 5 on each. Black always spends 2.
    const clock = (left: number) =>
      `{ [%clk 0:${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}] }`;
    let left = 300;
    const moves = times(16, (index) => {
      if (index > 0) left += 2 - (index < 10 ? 10 : 5);
      const [own, theirs] = index % 2 ? ['Ng1', 'Ng8'] : ['Nf3', 'Nf6'];
      const aside = index === 2 ? `(3. e4 ${clock(1)})` : '';
      return `${index + 1}. ${own} ${clock(left)} ${aside} ${index + 1}... ${theirs} ${clock(300)} `;
    });
    const { content } = await insightsOfFile(
      club,
      club.table(),
      pgnGame('Ada', 'Zed', '1-0', moves, { TimeControl: '300+2' }),
    );
    expect(content).toMatch(
      /75% goes on the first 10 moves, 25% up to move 30.*opponents it is 60%, 40% and 0%/,
    );
  });

  test('of every kind of game fits one message in a longer language', async () => {
    const club = await openClub({}, pseudo);
    const controls = ['60+0', '180+2', '600+0', '1800+0', '-'];
    const openings = [
      '1. d4 d5 2. c4 e6',
      '1. d4 d5 2. c4 dxc4',
      '1. d4 Nf6 2. c4 g6 3. Nc3 Bg7',
      '1. f3 e5 2. g4 Qh4',
    ];
    const text = times(200, (index) => {
      const timed = openings[index % 4]!.replace(
        /[a-h][1-8]/g,
        (move, at: number) => `${move} { [%clk 0:00:${59 - at}] }`,
      );
      const Termination = ['Normal', 'Time forfeit', ''][index % 3];
      const [white, black] = index % 7 > 3 ? ['Ada', `R${index}`] : [`R${index}`, 'Ada'];
      const result = index % 4 === 3 ? '0-1' : ['1-0', '0-1', '1-0', '1/2-1/2', '0-1'][index % 5]!;
      return pgnGame(white, black, result, timed, {
        TimeControl: controls[index % 11] ?? controls[0],
        Termination,
      });
    });
    const answer = await insightsOfFile(club, club.table(), `${text}${pgnGame('Ada', 'E', '0-1', '1. Ke3')}`);
    expect(isCut(answer.content)).toBe(false);
    expect(lastLine(answer)).toMatch(/`\/puzzle .*`～*$/);
  });
});
