import { expect, test } from 'vitest';
import { History } from '../../../src/chess/history.js';
import { parseCoordinates } from '../../../src/chess/notation/uci.js';
import { parseSquare } from '../../../src/chess/square.js';
import { treeOfHistory } from '../../../src/chess/tree/tree-builder.js';
import { withoutLine, withStep } from '../../../src/chess/tree/tree-edits.js';
import { STANDARD_START } from '../../../src/chess/variant.js';
import type { Seat, StudyRequest } from '../../../src/features/study/live/protocol.js';
import { THEMES } from '../../../src/render/theme.js';
import { StudyState } from '../../../src/web/page/study/study-state.js';
import type { StudyView } from '../../../src/web/page/wording/study.js';

const move = (coordinates: string) => parseCoordinates(coordinates)!;

/** Its moves have the ids 1 and 2. */
const TREE = treeOfHistory(History.from(STANDARD_START, [move('e2e4'), move('e7e5')]));
const VIEW: StudyView = { type: 'study', name: '', cursor: 2, isFlipped: false, followers: 1, news: null };
const SEAT: Seat = {
  type: 'seat',
  theme: THEMES.brown,
  language: 'english',
  chatUrl: '',
  memberId: '1',
  isOwner: true,
  mayEdit: true,
  longestComment: 10,
};

function attend() {
  const sent: StudyRequest[] = [];
  const listener = { send: (request: StudyRequest) => sent.push(request), announce() {}, settleText() {} };
  const state = new StudyState(SEAT, VIEW, TREE, listener);
  const tap = (...squares: string[]) => squares.forEach((name) => state.hand.activate(parseSquare(name)!));
  return { state, sent, tap };
}

test('a move made before the last is stored follows that one, wherever the shared board has gone', () => {
  const { state, sent, tap } = attend();
  tap('g1', 'f3', 'b8', 'c6');
  const { tree, node } = withStep(TREE, 2, move('g1f3'));
  state.update(SEAT, { ...VIEW, cursor: 0 }, tree);
  expect([sent.length, state.present.length]).toEqual([1, 4]);
  state.answer({ type: 'answer', id: 1, kind: 'done', node });
  expect(sent[1]).toMatchObject({ at: node, edit: { move: 'b8c6' } });
});

test('what was to follow a refused move is given up', () => {
  const { state, sent, tap } = attend();
  tap('g1', 'f3', 'b8', 'c6', 'f1', 'b5');
  state.answer({ type: 'answer', id: 1, kind: 'refused', text: 'No', moves: [] });
  expect([sent.length, state.present.length, state.hasUnsaved]).toEqual([1, 2, false]);
});

test('an edit with no answer is sent again as it was', () => {
  const { state, sent, tap } = attend();
  tap('g1', 'f3');
  state.disconnect();
  state.update(SEAT, { ...VIEW, cursor: 1 }, TREE);
  expect(sent).toEqual([sent[0], sent[0]]);
});

test('of steps that wait, only the last is sent', () => {
  const { state, sent } = attend();
  for (const node of [1, 0, 1, 2]) state.goTo(node);
  state.answer({ type: 'answer', id: 1, kind: 'done' });
  expect(sent.map(({ at }) => at)).toEqual([1, 2]);
});

test('a member who is alone in a deleted line goes back to where it began, and is no longer asked about it', () => {
  const { state } = attend();
  state.toggleFollowing();
  state.open('delete');
  state.update(SEAT, { ...VIEW, cursor: 0 }, withoutLine(TREE, 2));
  expect([state.node.san, state.tray, state.place.isFollowing]).toEqual(['e4', undefined, false]);
});

test('an edit that is made again before it is answered is sent once', () => {
  const { state, sent } = attend();
  for (const _ of [1, 2]) state.edit({ type: 'promote', toMainLine: false });
  state.answer({ type: 'answer', id: 1, kind: 'done' });
  expect([sent.length, state.hasUnsaved]).toEqual([1, false]);
});
