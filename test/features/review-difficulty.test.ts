import { expect, test } from 'vitest';
import { byColor } from '../../src/chess/color.js';
import type { History } from '../../src/chess/history.js';
import { makeSan } from '../../src/chess/notation/san.js';
import { readTypedMove } from '../../src/chess/notation/typed-move.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import type { Position } from '../../src/chess/position.js';
import { type Analysis, flawsOf, turningPoints } from '../../src/features/review/analysis.js';
import { annotated } from '../../src/features/review/chat/views/annotate.js';
import { summaryMessage } from '../../src/features/review/chat/views/summary.js';
import { compare } from '../../src/features/review/comparison.js';
import { withLikelyMoves } from '../../src/features/review/likely-moves.js';
import { type Peers, peersInFile } from '../../src/features/review/peers.js';
import type { Reviewed } from '../../src/features/review/reviewed.js';
import { withholding } from '../../src/features/review/withholding.js';
import type { Question } from '../../src/human/human-worker.js';
import { unwrap } from '../../src/support/result.js';
import { english } from '../../src/text/english.js';
import { played } from '../helpers/chess.js';

const ROOKS = 'r6k/8/8/8/8/8/8/R6K w';
const PEERS: Peers = { rating: 1200, source: 'player' };

type BySan = Record<string, number>;

const moveOf = (position: Position, san: string) => unwrap(readTypedMove(position, san));

/** People who play these moves, given likeliest first. */
const people = (habits: (question: Question) => BySan) => ({
  chances: async ({ positions }: History, questions: readonly Question[]) =>
    questions.map((question) =>
      Object.entries(habits(question)).map(([san, chance]) => ({
        move: moveOf(positions[question.ply]!, san),
        chance,
      })),
    ),
});

const evaluation = (position: Position, cp: number, best?: string, others?: BySan) => ({
  score: { cp },
  line: best ? makeCoordinates(moveOf(position, best)) : '',
  others:
    others &&
    Object.fromEntries(
      Object.entries(others).map(([san, cp]) => [makeCoordinates(moveOf(position, san)), { cp }]),
    ),
});

/** What is said of White's last move, which took the score from `was` to `became`. */
async function saidOf(
  history: History,
  [was, became]: [number, number],
  best: string,
  habits: BySan,
  others: BySan,
) {
  const last = history.length - 1;
  const evaluations = history.positions.map((position, ply) =>
    ply === last ? evaluation(position, was, best, others) : evaluation(position, ply < last ? was : became),
  );
  const peers = byColor(() => PEERS);
  const found = await compare(
    people(() => habits),
    history,
    evaluations,
    peers,
  );
  return found[0]?.kind;
}

test.each<[string, number, BySan, string | undefined]>([
  ['the likely moves hold', -400, { Ra3: 0, Ra4: -30 }, 'avoidable'],
  ['the likely moves lose too, though few play this one', -400, { Ra3: -400, Ra4: -350 }, undefined],
  ['a likely move is a far smaller mistake', -900, { Ra3: 0, Ra4: -130 }, 'avoidable'],
  ['a likely move loses nearly as much', -120, { Ra3: 0, Ra4: -100 }, undefined],
  ['a likely move has no score', -400, { Ra3: 0 }, undefined],
  ['it is only an inaccuracy', -80, { Ra3: 0, Ra4: 0 }, undefined],
])('of a flaw, where %s', async (_, became, others, said) => {
  const habits = { Ra3: 0.35, Ra4: 0.3, Rxa8: 0.1, Ra2: 0.01 };
  expect(await saidOf(played('Ra2', ROOKS), [0, became], 'Rxa8', habits, others)).toBe(said);
});

test("the engine's own choice shows a mistake to be avoidable, as in a review that stores no other moves", async () => {
  expect(await saidOf(played('Ra2', ROOKS), [0, -400], 'Rxa8', { Rxa8: 0.8 }, {})).toBe('avoidable');
});

test.each<[string, [number, number], number, number, string | undefined]>([
  ['it is rare and the likely moves are much worse', [0, 0], -300, 0.1, 'find'],
  ['many play it', [0, 0], -300, 0.3, undefined],
  ['the likely moves are nearly as good', [0, 0], -60, 0.1, undefined],
  ['a better move was there', [45, 0], -300, 0.1, undefined],
  ['the likely moves win too', [1200, 1200], 450, 0.1, undefined],
  ['it loses all the same', [-450, -450], -1200, 0.1, undefined],
])('of a good move, where %s', async (_, scores, likely, chance, said) => {
  const habits = { Ra3: 0.4, Ra4: 0.3, Ra2: chance };
  expect(await saidOf(played('Ra2', ROOKS), scores, 'Rxa8', habits, { Ra3: likely, Ra4: likely })).toBe(said);
});

test.each([
  ['a capture', 'a3 h6 Ra2 Rh7 e4 d5 exd5', 'find'],
  ['a recapture', 'a3 h6 Ra2 d5 Nc3 Rh7 e4 dxe4 Nxe4', undefined],
  ['opening theory', 'e4 e5 Nf3 Nc6 Bc4 Bc5 b4', undefined],
])('%s that few play', async (_, moves, said) => {
  const best = moves.split(' ').at(-1)!;
  expect(await saidOf(played(moves), [0, 0], best, { h3: 0.9, [best]: 0.05 }, { h3: -400 })).toBe(said);
});

test('a variant is compared with nobody', async () => {
  const history = played('Ra2', `kingofthehill ${ROOKS}`);
  expect(await saidOf(history, [0, -400], 'Rxa8', { Rxa8: 0.8 }, {})).toBeUndefined();
});

/** White's four mistakes grow smaller. Most would have avoided only the last, and few would have found Black's Rb7. */
async function reviewed({ withheld = [] as number[] } = {}) {
  const history = played('Ra2 Ra7 Rb2 Rb7 Rc2 Rc7 Rd2', ROOKS);
  const evaluations = [400, 100, 100, -100, -100, -250, -250, -450].map((cp, ply) => {
    const position = history.positions[ply]!;
    return evaluation(position, cp, ply % 2 === 0 ? 'Kg1' : 'Kg8', ply === 3 ? { Kg7: 300 } : undefined);
  });
  const shown = withholding(
    { engine: 'none', evaluations },
    withheld.length > 0
      ? { plies: new Set(withheld), why: { code: 'ongoing-game-help', whose: 'server' } }
      : undefined,
  );
  const habits = people(({ ply }): BySan => (ply === 3 ? { Kg7: 0.9 } : { Kg1: ply === 6 ? 0.7 : 0.3 }));
  const comparisons = await compare(habits, history, shown.evaluations, { white: PEERS, black: PEERS });
  const analysis: Analysis = { ...shown, comparisons };
  const game = {
    key: '1',
    title: { id: 1 },
    history,
    variant: 'standard',
    players: byColor((name) => ({ name })),
  };
  return {
    order: turningPoints(flawsOf(history, analysis)).map(({ index }) => index),
    summary: async (inWords = false) =>
      (await summaryMessage(english, game as Reviewed, analysis, inWords)).content,
    annotations: annotated(english, { tags: {}, variant: 'standard', history, result: '*' }, analysis)
      .annotations!,
  };
}

test('a review leads with the mistake that most would have avoided, and praises the find', async () => {
  const { order, summary, annotations } = await reviewed();
  expect(order).toEqual([6, 2, 0, 4]);
  expect(await summary()).toMatch(
    /\n\n\*\*4\. Rd2\?\*\*.*\n.*\nMost players rated about 1200 would have avoided this\.\n\n\*\*2\. Rb2[^]*\*\*2\.\.\. Rb7!\*\* well found\nFew players rated about 1200/,
  );
  expect(await summary(true)).toMatch(/Move 2, Black: \*\*rook to b7\*\*, well found/);
  expect([annotations[3], annotations[6]]).toMatchObject([
    { nag: 1, comment: expect.stringMatching(/Few players/) },
    { nag: 2, comment: expect.stringMatching(/Most players/) },
  ]);
});

test.each([[[3, 6]], [[4, 7]]])(
  'nothing is said of a move beside the withheld positions %j',
  async (withheld) => {
    const { summary, annotations } = await reviewed({ withheld });
    expect((await summary()) + JSON.stringify(annotations)).not.toMatch(/players|found|estimate|"nag":1/);
  },
);

test.each([
  ['1449', undefined, { rating: 1400, source: 'player' }],
  ['2850', 900, { rating: 2200, source: 'player' }],
  ['250', undefined, { rating: 600, source: 'player' }],
  ['?', 1761.5, { rating: 1800, source: 'player' }],
  ['0', undefined, { rating: 1500, source: 'assumed' }],
])('a WhiteElo of %s, from a member rated %s, gives %j', (WhiteElo, member, peers) => {
  expect(peersInFile({ WhiteElo, BlackElo: '1000' }, member)).toEqual({
    white: peers,
    black: { rating: 1000, source: 'player' },
  });
});

/** The moves that are searched in place of a blunder, and those that are stored. */
async function searchesFor(scoreOf: (san: string, isGlance: boolean) => number, most = 100) {
  const history = played('Ra2', ROOKS);
  const searched: string[] = [];
  const tools = {
    human: people(({ rating }): BySan => (rating < 1000 ? { Ra3: 0.4, Ra4: 0.3, Ra5: 0.1 } : { Ra5: 0.6 })),
    hasBudget: () => searched.length < most,
    async evaluate({ lastPly }: History, nodes: number) {
      const san = makeSan(lastPly!.before, lastPly!.move);
      searched.push(san);
      return { score: { cp: scoreOf(san, nodes < 5000) }, line: '' };
    },
  };
  const evaluations = [evaluation(history.start, 0, 'Rxa8'), evaluation(history.position, -400)];
  const [first] = await withLikelyMoves(tools, history, evaluations);
  return { searched: searched.join(' '), stored: first!.others && Object.keys(first!.others).join(' ') };
}

test('likely moves are searched for weak and strong players alike, and only while they can matter', async () => {
  expect(await searchesFor(() => 0)).toEqual({
    searched: 'Ra3 Ra4 Ra5 Ra3 Ra4 Ra5',
    stored: 'a1a3 a1a4 a1a5',
  });
  expect(await searchesFor(() => -400)).toEqual({ searched: 'Ra3 Ra5', stored: undefined });
});

test('nothing rests on a glance, even when the budget runs out', async () => {
  expect((await searchesFor((_, isGlance) => (isGlance ? 0 : -400))).stored).toBeUndefined();
  expect(await searchesFor(() => 0, 3)).toEqual({ searched: 'Ra3 Ra4 Ra5', stored: undefined });
});
