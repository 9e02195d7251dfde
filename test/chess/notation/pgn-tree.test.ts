import { describe, expect, test } from 'vitest';
import { readPgnTrees } from '../../../src/chess/notation/pgn-reader.js';
import { makeTreePgn } from '../../../src/chess/notation/pgn-tree-writer.js';
import { historyAt, lineAfter, nestingOf, ROOT } from '../../../src/chess/tree/move-tree.js';
import { treeOfHistory } from '../../../src/chess/tree/tree-builder.js';
import { withComment, withStep } from '../../../src/chess/tree/tree-edits.js';
import { unwrap } from '../../../src/support/result.js';
import { played, sansOf } from '../../helpers/chess.js';
import { gamesOf, movetextOf, treeGameOf, treesOf } from '../../helpers/pgn.js';

describe('a PGN comes out as it went in', () => {
  test.each([
    '{ Before } 1. e4 $1 $14 { One } { Two } ( { Lead } 1. d4 d5 ( 1... Nf6 2. c4 ) ) ( 1. c4 ) 1... e5 *',
    '1. e4 { Centre } { [%csl Rd5] [%cal Ge2e4,Bg1f3] [%clk 0:05:00] [%eval 0.3,20] } 1... c5 1-0',
    '1. e4 ( { [%cal Yd2d4] } 1. d4 ) ( 1. e4 c5 ) 1... e5 { [%cal Ge2e9] } *',
    '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 ( 3... -- 4. Qxf7# ) 4. -- Nxh5 *',
  ])('%s', (text) => {
    expect(treesOf(text)).toEqual([text]);
  });

  test('with its tags', () => {
    const tags = { Event: 'A "fine" day', Annotator: 'Ann', FEN: '4k3/8/8/8/8/8/4P3/4K3 b - - 0 30' };
    const header = `[Event "A \\"fine\\" day"]\n[Annotator "Ann"]\n[FEN "${tags.FEN}"]\n\n`;
    const written = makeTreePgn(treeGameOf(`${header}1... Kd7 (1... Ke7 2. e4) *`));
    expect(treeGameOf(written).tags).toMatchObject(tags);
    expect(movetextOf(written)).toBe('30... Kd7 ( 30... Ke7 31. e4 ) *');
  });
});

test.each([
  [
    '1. e4!? e5?! 2. Nf3!! ± Nc6 +/- 3. Bb5N a6=',
    '1. e4 $5 e5 $6 2. Nf3 $3 $16 Nc6 $16 3. Bb5 $146 a6 $10 *',
  ],
  [
    '1. e4 f6 2. Qh5+ (2. Qh5+-) (2. Qh5+=) (2. d4+=)',
    '1. e4 f6 2. Qh5+ ( 2. Qh5+ $18 ) ( 2. Qh5+ $10 ) ( 2. d4 $14 ) *',
  ],
  ['1. e4 N e5', '1. e4 $146 e5 *'],
  ['1. e4 ($142 1. d4) (⌓1. c4) (1. ⌓g3)', '1. e4 ( 1. d4 $142 ) ( 1. c4 $142 ) ( 1. g3 $142 ) *'],
  [
    '1. e4 (the best, by test) e5 [Better is c5] (!)',
    '1. e4 { the best, by test } 1... e5 $1 { Better is c5 } *',
  ],
  ['1. e4 [1. d4 d5] e5 (2005)', '1. e4 ( 1. d4 d5 ) 1... e5 { 2005 } *'],
  ['1. e4 ; a } brace\n% escaped\ne5 [%clk 0:01:00]', '1. e4 { a ｝ brace } 1... e5 { [%clk 0:01:00] } *'],
  ['1. e4 (1. d4 (1. c4) 1-0) {After} (1. g3)', '1. e4 { After } ( 1. d4 { 1-0 } ) ( 1. c4 ) ( 1. g3 ) *'],
  ['1. e4 e5 1-0 {Black resigns}', '1. e4 e5 { Black resigns } 1-0'],
  ['1. e4 {As in\n[Event "Paris"]\nof old} e5', '1. e4 { As in [Event "Paris"] of old } 1... e5 *'],
  ['1. e4 e5 (1... Sf6 2. Lc4)', '1. e4 e5 ( 1... Nf6 2. Bc4 ) *'],
  ['1. e4 Z0 2. d4', '1. e4 -- 2. d4 *'],
  [
    '1. e4 {[%csl Cd5, md4,][%CAL Gd2d4,\nOg1f3 Xb1c3]}',
    '1. e4 { [%csl Bd5,Rd4] [%cal Gd2d4,Yg1f3,Gb1c3] } *',
  ],
  ['1. e4 {[%cal Gd2d4,Gd2d9]}', '1. e4 { [%cal Gd2d4] [%cal Gd2d9] } *'],
  [
    '1. e4 {[%c_arrow\nd2d4;keyPressed;none;from;d2;to;d4,g1f3;keyPressed;shift][%c_highlight d5;keyPressed;none,e5;keyPressed;alt]}',
    '1. e4 { [%csl Rd5,Be5] [%cal Yd2d4,Gg1f3] } *',
  ],
  [
    '1. e4 {[%c_arrow a2a4;color;#c93430,b2b4;color;%2352b0dc,c2c4;color;rgba(159, 207, 63, 0.8);opacity;0.8,d2d4;color;rgba(255%2C%20170%2C%200%2C%200.8)]}',
    '1. e4 { [%cal Ra2a4,Bb2b4,Gc2c4,Yd2d4] } *',
  ],
  ['1. e4 {[%c_arrow d2d4;keyPressed;shift] [%cal Gd2d4]}', '1. e4 { [%cal Gd2d4] } *'],
  [
    '1. e4 {@@HeaderStart@@Plan@@HeaderEnd@@Go on @@StartBracket@@with @@SANStart@@d4@@SANEnd@@@@EndBracket@@. @@StartSquare@@%emt 0:00:02@@EndSquare@@}',
    '1. e4 { Plan Go on (with d4). } { [%emt 0:00:02] } *',
  ],
  ['1. e4 {[#] A diagram} e5', '1. e4 { A diagram } { [#] } 1... e5 *'],
])('%j is read whole', (text, written) => {
  expect(treesOf(text)).toEqual([written]);
});

test.each([
  [
    '1. e4 e5 (1... c5 2. Ke3) 2. Nf3',
    /^Game 1, in the variation to 1\.\.\. e5: Move 2\. `Ke3` cannot be played/,
  ],
  [
    '1. e4 (1. d4 d5 (1... Nf3)) e5 2. Nf3',
    /variation to 1\.\.\. d5, within the one to 1\. e4: Move 1\.\.\. `Nf3`/,
  ],
  ['1. e4 (1... c5) e5 2. Nf3', /Move 1\. is due, but `1\.\.\. c5`/],
  ['1. e4 e5 (2. d5) 2. Nf3', /Move 1\.\.\. is due, but `2\. d5`/],
  ['1. e4 e5 (1... f6 2. Qh5+ --) 2. Nf3', /null move.*in check/],
  ['1. e4 (1. f3 e5 2. g4 Qh4# wins 3. a3) e5 2. Nf3', /Move 3\. `wins` is not a move/],
  ['1. e4 (1. d4 is good) e5 2. Nf3', /`is` is not a move/],
  ['[Event "?"]\n\n(1. d4) 1. e4 e5 2. Nf3', /before the first move/],
  [`1. e4 (1. d4 ${'$1 '.repeat(100_000)}) e5 2. Nf3`, /limit of 100000 moves and remarks/],
])('a bad variation is refused with its place, and the main line still reads: %#', (text, cause) => {
  expect(treesOf(text)).toEqual([expect.stringMatching(cause)]);
  expect(gamesOf(text)).toEqual(['e4 e5 Nf3']);
});

test.each([
  ['[Result "1-0"]\n[Termination "Time forfeit"]\n\n1. f3 e5 2. g4 Qh4# 1-0', '0-1'],
  ['1. f3 e5 2. g4 Qh4# *', '0-1'],
  ['[FEN "7k/8/8/6Q1/8/8/8/K7 w"]\n\n1. Qg6 1-0', '1/2-1/2'],
  ['[Variant "King of the Hill"]\n[FEN "7k/8/8/8/8/4K3/P7/8 w"]\n\n1. Ke4 0-1', '1-0'],
  ['1. f3 e5 2. g4 a6 (2... Qh4#) 1-0', '1-0'],
  ['1. f3 e5 2. g4 -- 3. -- Qh4# 1-0', '1-0'],
  ['[Result "1-0"]\n\n1. e4 0-1', '0-1'],
  ['[Result "½-½"]\n\n1. e4', '1/2-1/2'],
])('%j is written with the result %s, in its tag and after its moves', (text, result) => {
  const written = makeTreePgn(treeGameOf(text));
  expect([/Result "(.*)"/.exec(written)?.[1], written.trim().split(' ').at(-1)]).toEqual([result, result]);
  expect(written).not.toContain('Termination');
});

test.each([
  ['w', '0. Ra7 Kf8 1. Rb8# 1-0', 'Ra7 Kf8 Rb8#'],
  ['w', '0.Ra7 (0.Rb7 Kf8 1.Ra8#) 0...Kf8\n1.Rb8# 1-0', 'Ra7 Kf8 Rb8#'],
  ['b', '0... Kf8 1. Ra7 Ke8 2. Rb8#', 'Kf8 Ra7 Ke8 Rb8#'],
  ['w', '0. Ra7 0.5-0.5', 'Ra7'],
])('moves may be counted from 0: %s %j', (turn, moves, sans) => {
  const text = `[FEN "6k1/8/8/8/8/8/R7/1R4K1 ${turn} - - 0 0"]\n\n${moves}`;
  expect(gamesOf(text)).toEqual([sans]);
  expect(gamesOf(makeTreePgn(treeGameOf(text)))).toEqual([sans]);
});

test('each game keeps its own remarks, wherever a chunk ends', () => {
  const long = 'word '.repeat(8000).trim();
  const text = `1. e4 1-0 {${long}}\n\n{Second} 1. d4 {open\n\n[Event "Third"]\n\n1. c4 {Shut} *`;
  expect(treesOf(text)).toEqual([
    `1. e4 { ${long} } 1-0`,
    expect.stringMatching(/^Game 2: .*never closes/),
    '1. c4 { Shut } *',
  ]);
});

test('a comment that looks like PGN stays a comment', () => {
  const text = `} 1-0 ${'[Event "x"] % [%cal Ge2e4] @@EndBracket@@ { ; '.repeat(9)}(`;
  const tree = withComment(treeOfHistory(played('e4 e5')), 1, { text });
  const written = makeTreePgn({ tags: {}, variant: 'standard', result: '*', tree });
  const games = [...readPgnTrees(written)].map(({ read }) => unwrap(read()).tree);
  expect(games.map((game) => lineAfter(game, ROOT).map(({ notes }) => notes))).toMatchObject([
    [{ comments: [{ text }], shapes: [], commands: [] }, { comments: [] }],
  ]);
});

test('the history of a position after a null move starts there', () => {
  const { tree } = treeGameOf('1. e4 -- 2. d4 d5');
  const history = historyAt(tree, lineAfter(tree, ROOT).at(-1)!.id);
  expect([history.start.fullmoves, history.start.enPassant, sansOf(history)]).toEqual([
    2,
    undefined,
    ['d4', 'd5'],
  ]);
});

test('no depth overflows the stack', () => {
  const shuffle = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
  const long = Array.from({ length: 12_000 }, (_, ply) => shuffle[ply % 4]).join(' ');
  expect(movetextOf(makeTreePgn(treeGameOf(`1. e4 (${long})`)))).toMatch(/6000\. Ng1 Ng8 \) \*$/);
  expect(treesOf(`1. e4 ${'(1. d4 '.repeat(50_000)}`)).toEqual([
    expect.stringMatching(/deeper than the limit/),
  ]);

  let { tree, node } = { tree: treeOfHistory(played('')), node: ROOT };
  for (const move of played(long.split(' ', 100).join(' ')).moves)
    ({ tree, node } = withStep(withStep(tree, node, 'pass').tree, node, move));
  const written = makeTreePgn({ tags: {}, variant: 'standard', result: '*', tree });
  expect(nestingOf(treeGameOf(written).tree)).toBe(100);
});
