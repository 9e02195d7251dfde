import { expect, test } from 'vitest';
import { DESCRIBE_EXAMPLES, describe } from '../../src/text/describe.js';
import { english } from '../../src/text/english.js';
import { played } from '../helpers/chess.js';

const game = played('e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5 Bxf7+');
const ask = (question: string, history = game) => describe(english, history, question, false, 'black');

test('every example is understood, by a player and by an onlooker', () => {
  expect(DESCRIBE_EXAMPLES.length).toBeLessThanOrEqual(25);
  expect(DESCRIBE_EXAMPLES.filter((one) => !ask(one) || !describe(english, game, one, true))).toEqual([]);
});

test.each([
  [
    "f7: white bishop.\nIt is attacked by Black's king e8.\nIt is defended by White's knight g5.",
    'attackers of f7|Who attacks F7?|what defends f7|what’s attacking f seven|f7 defenders|is f7 defended|attackers of 1 5|attackers of (1, 5)|attackers of row 1 column 5|attacks on foxtrot 7|which pieces attack the bishop on f7|attackers and defenders of f7, please',
  ],
  [
    "e8: black king.\nIt is attacked by White's bishop f7.\nIt is defended by Black's queen d8, rook h8 and knight f6.",
    "attackers of my king|who's attacking black's king|is my king under attack",
  ],
  [
    'd4 is empty.\nWhite does not attack it.\nBlack attacks it with knight c6, bishop c5 and pawn e5.',
    'attackers of d4|who controls dee for',
  ],
  ['There is no white knight on f7.', 'attackers of their knight on f7'],
  [
    'Diagonal a1 to h8: white rook a1, white pawn b2, black pawn e5, black knight f6, black pawn g7, black rook h8.',
    'diagonal a1 h8|a1-h8 diagonal|the diagonal from a one to h eight|diagonal c3 e5|diagonal a1h8|diagonal 7 0 0 7|diagonals of a1|long dark diagonal',
  ],
  ['Diagonal g8 to a2: white bishop f7, white pawn a2.', 'diagonal g8 a2'],
  ['a1 and b3 share no diagonal.', 'diagonal a1 b3'],
  [
    'White has taken 1 pawn.\nBlack has taken nothing.\nWhite is 1 ahead in material.',
    'captured|captures|taken|material|captured pieces|what has been taken?|what have I lost|taken by white',
  ],
  ['Black: knights c6 and f6.', 'my knights|where are my nights?|black knights|all my knights'],
  ['White: king e1.', "their king|opponent's king|my opponent’s king|enemy king|whites king"],
  ['Move 2, White: knight to f3.\nMove 2, Black: knight to c6.', 'move 2|move two|second move|moves 2-2'],
  [
    'Move 4, White: knight to g5.\nMove 4, Black: bishop to c5.\nMove 5, White: bishop takes pawn on f7, check.',
    'moves from 4|moves 4 to 9|moves since move four',
  ],
  ['Move 4, Black: bishop to c5.', "my last move|black's last move"],
  ['There is no move 31. The moves run from 1 to 5.', 'move 31|moves from thirty-one'],
  ['Knight c6: it cannot move.', 'legal moves of c6|moves for the knight on c6'],
])('%j answers its questions', (expected, questions) => {
  for (const question of questions.split('|')) expect(ask(question), question).toBe(expected);
});

test.each([
  'attackers',
  'attackers of e9',
  'attackers of 8 4',
  'attackers of -1 4',
  'attackers of e1 and e8',
  'attackers of e1 after Nf3',
  'white attackers',
  'what does e4 attack',
  'attacks from e4',
  'diagonal a1 h9',
  'diagonal a1 h8 b2',
  'white diagonals',
  'legal captures',
  'legal moves that mate',
  'captures on e5',
  'last weekend',
  'all moves by knights',
  'move 1.5',
  'move e4',
  'my best piece',
  'my pieces on the e file',
  'who is white',
  'e4 и e5',
  'rank 9',
])('%j is not half understood', (question) => {
  expect(ask(question)).toBeUndefined();
});

test.each(['my pieces', 'their pawns', 'attackers of my king', 'diagonals of my bishops', 'my last move'])(
  'an onlooker who asks for %j is told to name a colour',
  (question) => {
    expect(describe(english, game, question, false)).toMatch(/say white or black/);
  },
);

test('a pin is noted, and whether it leaves the piece free along that line', () => {
  const pins = played('', '4r1k1/8/8/b6p/8/8/3NR2n/4K3 w');
  expect(ask('attackers of h2', pins)).toContain("attacked by White's rook e2 (pinned).");
  expect(ask('attackers of e8', pins)).toContain("attacked by White's rook e2 (pinned along this line).");
});

test('a pawn attacks diagonally, and en passant', () => {
  const passed = played('e4 a6 e5 d5');
  expect(ask('attackers of d5', passed)).toContain("attacked by White's pawn e5 (en passant).");
  expect(ask('attackers of e6', passed)).toContain('White does not attack it.');
});

test('captures come from the moves, through en passant, promotion and a set-up start', () => {
  const history = played('exd6 Kh7 axb8=Q Rxb8', '1nr3k1/P7/8/3pP3/8/8/8/4K3 w - d6 0 40');
  expect(ask('captured', history)).toBe(
    'White has taken 1 knight and 1 pawn, and has promoted to 1 queen.\nBlack has taken 1 queen.\n' +
      'That counts only the moves from the set-up position.\nBlack is 4 ahead in material.',
  );
  expect(ask('move 1', history)).toBe('There is no move 1. The moves run from 40 to 41.');
});

test('no answer gives away a mate in one', () => {
  const puzzle = played('e4 e5 Bc4 Nc6 Qh5 Nf6');
  for (const question of [...DESCRIBE_EXAMPLES, 'h5', 'moves of their queen', 'attackers of f7'])
    expect(ask(question, puzzle)).not.toMatch(/check|\bmate|[+#]/);
});
