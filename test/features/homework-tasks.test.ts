import { expect, test } from 'vitest';
import { seeded, unfinishedGame } from '../../sandbox/random-games.js';
import { opposite } from '../../src/chess/color.js';
import type { Ply } from '../../src/chess/history.js';
import { sameMove } from '../../src/chess/move.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { finished } from '../../src/chess/notation/finished.js';
import { ENGLISH } from '../../src/chess/notation/language.js';
import { lineSan, numberedSan } from '../../src/chess/notation/san.js';
import { readFaultText, remarkLines } from '../../src/features/homework/chat/views/faults.js';
import readTasks from '../../src/features/homework/reader-worker.js';
import { type LineTask, lineOf } from '../../src/features/homework/task.js';
import { typedTask } from '../../src/features/homework/typed-task.js';
import { unwrap } from '../../src/support/result.js';
import { english } from '../../src/text/english.js';

const LADDER = '[FEN "6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1"]\n\n';
const BLACK_FIRST = '[FEN "6k1/R7/8/8/8/8/8/1R4K1 b - - 0 1"]\n\n';
const FORK = '[FEN "2r3k1/5ppp/8/3N4/8/8/5PPP/5BK1 w - - 0 1"]\n\n';
/** Black forks a rook that goes to c1. */
const TRAP = '[FEN "6k1/5ppp/8/8/3n4/8/5PPP/R5K1 w - - 0 1"]\n\n';
const SMOTHERED = '[FEN "4r2k/6pp/8/6N1/8/1Q6/6PP/7K w - - 0 1"]\n\n';

function toFind(task: LineTask) {
  const { line, lead, end } = lineOf(task);
  return lineSan(line.plies().slice(lead, end));
}

test.each([
  ['a position and its solution', `${LADDER}1. Ra7 Kf8 2. Rb8#`, ['1. Ra7 Kf8 2. Rb8#']],
  ['marks within one solution', `${LADDER}1. Ra7! Kf8 2. Rb8#!`, ['1. Ra7 Kf8 2. Rb8#']],
  ["a last move of the opponent's", `${LADDER}1. Ra7 Kf8`, ['1. Ra7']],
  ['the mated side first', `${BLACK_FIRST}1... Kf8 2. Rb8#`, ['2. Rb8#']],
  ["the loser's move first, marked", `${BLACK_FIRST}1... Kf8? 2. Rbb7`, ['2. Rbb7']],
  ["the winner's move second, marked", `${BLACK_FIRST}1... Kf8 2. Rbb7!`, ['2. Rbb7']],
  [
    'the marked moves of a game',
    '1. e4 e5 2. Nf3! Nc6 3. Bc4 Bc5 4. b4!! Bxb4 5. c3! Ba5',
    ['2. Nf3', '4. b4 Bxb4 5. c3'],
  ],
  ["both sides' marks, and a variation's", '1. e4 c5! (1... f6? 2. d4!) 2. Nf3 *', ['1... c5', '2. d4']],
  ['two good moves in one position', '1. e4! (1. d4!) e5 *', ['1. e4']],
  [
    'a blunder, and the move that was missed',
    `${FORK}1. h3?? (1. Ne7+! Kf8 2. Nxc8)`,
    ['1. Ne7+ Kf8 2. Nxc8'],
  ],
  ['the same with no `!`', `${FORK}1. h3?! (1. g3? h6) (1. Ne7+ Kf8 2. Nxc8) h6`, ['1. Ne7+ Kf8 2. Nxc8']],
  ['the same with no `?`', `${FORK}1. h3 (1. Ne7+! Kf8 2. Nxc8) h6`, ['1. Ne7+ Kf8 2. Nxc8']],
  ['a later blunder', `${FORK}1. Ne7+ Kf8 2. Nf5?? (2. Nxc8) g6`, ['1. Ne7+ Kf8 2. Nxc8']],
  ['a later blunder with no correction', `${FORK}1. Ne7+! Kf8 2. Nf5?? g6`, ['1. Ne7+']],
  ['a defence that was missed', `${BLACK_FIRST}1... Kh8?? (1... Kf8!) 2. Rb8# 1-0`, ['1... Kf8']],
  ['the side that wins material', `${TRAP}1. Rc1 Ne2+ 2. Kf1 Nxc1`, ['1... Ne2+ 2. Kf1 Nxc1']],
  [
    'the winner, who does not move last',
    `${TRAP}1. Rc1 Ne2+ 2. Kf1 Nxc1 3. Ke1 0-1`,
    ['1... Ne2+ 2. Kf1 Nxc1'],
  ],
  ['the side at the bottom', `[Orientation "black"]\n${TRAP}1. Rc1 Ne2+`, ['1... Ne2+']],
  [
    'an orientation that was never set',
    `[Orientation "black"]\n${FORK}1. Ne7+ Kf8 2. Nxc8 Ke8`,
    ['1. Ne7+ Kf8 2. Nxc8'],
  ],
  [
    'a lesson',
    '[ChapterMode "gamebook"]\n[Orientation "black"]\n\n1. e4 c6 2. d4 d5! 3. e5',
    ['1... c6 2. d4 d5'],
  ],
  ["the loser's best defence", `${FORK}1. Ne7+ Kf8! 2. Nxc8`, ['1. Ne7+ Kf8 2. Nxc8']],
  ['a sacrifice for stalemate', '[FEN "6k1/8/8/8/8/8/5q2/1Q5K w"]\n\n1. Qh7+ Kxh7', ['1. Qh7+']],
  ['an exchange', '[FEN "r2q2k1/5ppp/8/8/8/8/5PPP/3Q2K1 w"]\n\n1. Qxd8+ Rxd8', ['1. Qxd8+']],
  ['a pass that gives the turn away', `${TRAP}1. -- Ne2+`, ['1... Ne2+']],
  ['a mark after quiet moves', `${TRAP}1. Rb1 h6 2. Rc1 Ne2+! 3. Kf1 Nxc1!`, ['2... Ne2+ 3. Kf1 Nxc1']],
  [
    'a mark within a run of checks',
    `${SMOTHERED}1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+!! Rxg8 4. Nf7#`,
    ['1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#'],
  ],
  ['several games', `${LADDER}1. Ra7 *\n\n${LADDER}1. Rb7 *`, ['1. Ra7', '1. Rb7']],
])('%s', async (_what, pgn, solutions) => {
  expect(unwrap(await readTasks(pgn)).tasks.map(toFind)).toEqual(solutions);
});

test.each([
  ['1. e4 e5 2. Nf3 *', /Game 1: .*Mark each with `!`/],
  [`${LADDER}*`, /Game 1: It has no moves/],
  [`${FORK}1. h3?? *`, /Game 1: `1\. h3\?\?` is marked as a mistake/],
  ['[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"]\n\n1. e4 e5 *', /Mark each with `!`/],
  [`${LADDER}1. Ra7 *\n\n[FEN "8/8/8/8/8/8/R7/8 w"]\n\n1. Ra7 *`, /Game 2.*king/],
  [`${LADDER}1. Ra7 (1. Ra9) *`, /Game 1, in the variation/],
  [`${LADDER}1. Ra7 *\n\n`.repeat(31), /limit of 30 positions/],
  ['Dear class', /No chess game/],
])('%j is refused', async (pgn, why) => {
  const read = await readTasks(pgn);
  expect(read.ok || readFaultText(english, read.refusal)).toMatch(why);
});

test('a chapter with nothing to find is left out, and the coach is told of each doubtful reading', async () => {
  const chapters = [
    '\n{ Welcome } *',
    '[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n\n{ An empty board } *',
    `${LADDER}1. Ra7 (1. Rb7!) *`,
    '\n1. e4 e5 *',
    `${TRAP}1. Rb1 h6 2. Rc1 Ne2+! *`,
    `${TRAP}1. Rc1 Ne2+ *`,
  ];
  const { tasks, remarks } = unwrap(
    await readTasks(chapters.map((text) => `[Event "?"]\n${text}`).join('\n\n')),
  );
  expect(tasks.map(toFind)).toEqual(['1. Ra7', '2... Ne2+', '1... Ne2+']);
  expect(remarkLines(english, remarks)).toEqual([
    'Games 1 and 2: left out, with no moves.',
    expect.stringMatching(/^Game 3: the unmarked move of the main line is right/),
    expect.stringMatching(/^Game 4: left out, with no move marked/),
    expect.stringMatching(/^Game 5: only the moves marked/),
    expect.stringMatching(/^Game 6: the pupil has the side that moves second/),
  ]);
});

test('however a line is marked, a pupil is never asked for a bad move, or to be mated', async () => {
  let tasksSet = 0;
  for (let seed = 0; seed < 150 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    const pick = seeded(seed);
    const plies = unfinishedGame(seed, 60)
      .plies()
      .slice(20 + pick(30))
      .slice(0, 1 + pick(8));
    const bad: Ply[] = [];
    const written = (ply: Ply): string => {
      const mark = ['', '', '', '!', '!!', '!?', '?', '??', '?!'][pick(9)]!;
      if (mark.startsWith('?')) bad.push(ply);
      return numberedSan(ply) + mark;
    };
    const movetext = plies.map(({ before, move }) => {
      const others = before.legalMoves().filter((other) => !sameMove(other, move));
      const other = pick(2) === 0 ? others[pick(others.length || 1)] : undefined;
      return written({ before, move }) + (other ? ` (${written({ before, move: other })})` : '');
    });
    const tags = `[Orientation "${['white', 'black'][pick(2)]}"]\n[FEN "${makeFen(plies[0]!.before)}"]`;
    const pgn = `${tags}\n\n${movetext.join(' ')} ${['*', '1-0', '0-1'][pick(3)]}`;
    const read = await readTasks(pgn);
    for (const task of read.ok ? read.value.tasks : []) {
      tasksSet++;
      const { line, lead, branches = [] } = lineOf(task);
      const own = line.plies().filter((_, ply) => ply >= lead && (ply - lead) % 2 === 0);
      expect(
        [...own, ...branches].map(numberedSan).filter((san) => bad.map(numberedSan).includes(san)),
        pgn,
      ).toEqual([]);
      expect(line.position.end()?.winner, pgn).not.toBe(opposite(own[0]!.before.turn));
    }
  }
  expect(tasksSet).toBeGreaterThan(100);
});

test('a `!` on the first move gives its side to the pupil, against every other sign', async () => {
  const pgn = `[Orientation "black"]\n${TRAP}1. Rc1! Ne2+ 2. Kf1 Nxc1 0-1`;
  expect(unwrap(await readTasks(pgn)).tasks.map(toFind)).toEqual(['1. Rc1 Ne2+ 2. Kf1']);
});

test('a comment before the game is for the pupil, and one after a move is kept from them', async () => {
  const [task] = unwrap(
    await readTasks(`${LADDER}{ Mate in two. } 1. Ra7 { Cuts him off. } Kf8 2. Rb8#`),
  ).tasks;
  expect(task?.note).toBe('Mate in two.');
});

test('every marked move of a generated game is set from its own position, and a typed line reads back', async () => {
  for (let seed = 0; seed < 20 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    const pick = seeded(seed);
    const plies = unfinishedGame(seed, 60).plies();
    const marked = plies.filter((_, ply) => ply % 5 === seed % 5 && (ply < 5 || pick(2)));
    const pgn = plies.map((ply) => numberedSan(ply) + (marked.includes(ply) ? '!' : '')).join(' ');
    const set = unwrap(await readTasks(pgn)).tasks.map((task) => [
      makeFen(lineOf(task).line.positions[task.lead]!),
      toFind(task),
    ]);
    expect(set).toEqual(marked.map((ply) => [makeFen(ply.before), numberedSan(ply)]));

    const solution = plies.slice(seed % 40).slice(0, 1 + 2 * pick(5));
    expect(toFind(unwrap(finished(typedTask(solution[0]!.before, lineSan(solution), ENGLISH))))).toBe(
      lineSan(solution),
    );
  }
});
