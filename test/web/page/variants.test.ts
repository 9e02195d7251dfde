import { expect, test } from 'vitest';
import { POCKET_ROLES } from '../../../src/chess/extras.js';
import { pieceOf } from '../../../src/chess/pieces/index.js';
import { SQUARES } from '../../../src/chess/square.js';
import { rulesOf, usualStart, VARIANTS } from '../../../src/chess/variant.js';
import { choicesTo, legalChoices } from '../../../src/web/page/state/choices.js';
import { changesTold, greeting } from '../../../src/web/page/state/narration.js';
import { whyNotThere } from '../../../src/web/page/state/objections.js';
import { pieceAt } from '../../../src/web/page/state/origin.js';
import { seat } from './seat.js';

const WAITING = 'crazyhouse 4k2r/8/8/8/8/8/8/4K3/Nn b - - 0 1';

test.each([
  ['is played if it is legal', 'h8h7', ['N@h3']],
  ['is given up if its square has been filled', 'N@h3', []],
  ['is given up if it leaves the king in check', 'h8h1', []],
])('a premoved drop %s', (_, answer, moves) => {
  const { take, tap, receive, play, sent } = seat({ startFen: WAITING });
  take('knight');
  tap('h3');
  expect(play.premove).toBeDefined();
  receive(answer);
  expect([sent(), play.premove]).toEqual([moves, undefined]);
});

test('a pawn that may be taken en passant is not offered the drops on its square', () => {
  const { tap, targets } = seat({
    startFen: 'crazyhouse 4k3/8/8/8/3p4/8/4P3/4K3/N w - - 0 1',
    moves: 'e2e4',
  });
  tap('e4');
  expect(targets()).toEqual(['e5']);
});

test('nothing is taken from an empty place in a pocket, or from an earlier position', () => {
  const { take, tap, play, sent } = seat({ startFen: WAITING, moves: 'h8h7' });
  take('queen');
  tap('a3');
  play.stepTo(0);
  take('knight');
  tap('a3', 'a3');
  expect([sent(), play.premove]).toEqual([[], undefined]);
});

test.each([
  ['antichess 4k3/8/8/3p4/4P3/8/7P/8 w - - 0 1', 'h2', 'You must capture: pawn takes pawn on d5.'],
  ['antichess 4k3/8/8/3p4/4P3/8/7P/8 w - - 0 1', 'e4 e5', 'You must capture: pawn takes pawn on d5.'],
  ['antichess 4k3/8/8/8/8/8/8/4K2R w - - 0 1', 'e1 g1', 'You cannot castle in this variant.'],
  ['atomic 4k3/8/8/8/8/8/4p3/R3K3 w - - 0 1', 'e1 e2', 'Your king cannot capture: it would blow itself up.'],
  ['atomic 4k3/8/8/8/8/8/R3p3/4K3 w - - 0 1', 'a2 e2', 'That capture would blow up your own king on e1.'],
  [
    'racingkings 8/8/8/8/8/k7/7R/7K w - - 0 1',
    'h2 h3',
    'That move would give check, and in this game no move may.',
  ],
  ['racingkings 8/8/8/8/8/k7/7R/7K w - - 0 1', 'h2 c5', undefined],
  ['4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1', 'e2 c3', undefined],
])('in %s, tapping %s says: %s', (startFen, taps, text) => {
  const { tap, notices, sent } = seat({ startFen });
  tap(...taps.split(' '));
  expect([notices.map((notice) => notice.text), sent()]).toEqual([text ? [text] : [], []]);
});

test.each(VARIANTS.slice(2))(
  'in a game of %s, a piece can be put down anywhere, and is refused in words',
  (variant) => {
    const reasons = new Set<string | undefined>();
    let position = usualStart(rulesOf(variant));
    for (let ply = 0; ply < 120; ply++) {
      const { turn } = position;
      for (const origin of [...SQUARES, ...POCKET_ROLES.map((role) => pieceOf(turn, role))]) {
        if (pieceAt(position, origin)?.color !== turn) continue;
        const choices = legalChoices(position, origin);
        for (const to of SQUARES)
          if (choicesTo(choices, to).length === 0) reasons.add(whyNotThere(position, origin, to));
      }
      if (position.end()) break;
      const moves = position.legalMoves();
      position = position.play(moves[(ply * 7919 + 13) % moves.length]!);
    }
    reasons.delete(undefined);
    expect(reasons.size).toBeGreaterThan(0);
    expect([...reasons].filter((reason) => !/^[A-Z].*\.$/.test(reason!))).toEqual([]);
  },
);

test('the greeting names the variant and its goal', () => {
  const { play } = seat(
    { startFen: 'kingofthehill 4k3/8/8/8/8/8/8/4K3 w - - 0 1' },
    { variant: 'kingofthehill' },
  );
  expect(greeting(play.game, play.info)).toEqual([
    'King of the Hill.',
    'You play White.',
    expect.stringMatching(/^The hill is /),
    'White to move.',
  ]);
});

test('a compulsory capture is announced with the move that brings it, and only then', () => {
  const { play, receive } = seat({ startFen: 'antichess 4k3/3p4/8/8/4P3/8/8/8 b - - 0 1' });
  const before = play.game;
  receive('d7d5');
  expect(changesTold(before, play.game, 'white')).toEqual(['Black: pawn to d5.', 'You must capture.']);
  expect(changesTold(play.game, play.game, 'white')).toEqual([]);
});
