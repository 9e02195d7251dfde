import type { History, Ply } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { castlingTargets } from '../../../chess/pieces/king.js';
import { columnOf, rowOf, SQUARES, type Square, squareName } from '../../../chess/square.js';
import { setAttribute, setChildren } from '../dom.js';
import { reader } from '../reader.js';
import type { Hand } from '../state/hand.js';
import { isSquare } from '../state/origin.js';
import type { GameInfo } from '../wording/game.js';
import { showGoal } from './goal.js';
import { artOf, pieceImage, type Squares } from './squares.js';

const SLIDE_TIME = 130;

/** Each mark is a class of its square, and these words in the square's name. */
const MARKS = [
  'promoted',
  'goal',
  'star',
  'hinted',
  'blast',
  'selected',
  'target',
  'check',
  'premove',
  'unconfirmed',
  'last',
] as const;

type Mark = (typeof MARKS)[number];

/** What a board shows, apart from the piece in hand. */
export interface Picture {
  readonly shown: History;
  readonly theme: GameInfo['theme'];
  readonly isReadOnly: boolean;
  /** The last move is not stored yet. */
  readonly isUnconfirmed: boolean;
  readonly premove?: Move | undefined;
  readonly hinted?: Move | undefined;
}

export function paintBoard(squares: Squares, hand: Hand, picture: Picture): void {
  const { shown, theme, isReadOnly } = picture;
  const marked = markedSquares(hand, picture);
  const { outlines, ...colours } = theme;
  for (const [name, colour] of Object.entries(colours)) squares.grid.style.setProperty(`--${name}`, colour);
  squares.grid.classList.toggle('outlines', outlines);
  squares.grid.classList.toggle('premoving', hand.play.mode === 'premove');
  setAttribute(squares.grid, 'aria-readonly', String(isReadOnly));
  showGoal(squares, marked.goal);

  for (const square of SQUARES) {
    const [cell, piece] = [squares.cell(square), shown.position.board.at(square)];
    const words = [
      squareName(square),
      piece
        ? reader.say('page-square-piece', { color: piece.color, role: piece.role })
        : reader.say('page-square-empty'),
    ];
    for (const mark of MARKS) {
      const word = mark !== 'last' && reader.say(`page-square-${mark}`);
      if (cell.classList.toggle(mark, marked[mark].includes(square)) && word) words.push(word);
    }
    cell.classList.toggle('occupied', piece !== undefined);
    cell.classList.toggle('movable', hand.canPick(square));
    setAttribute(cell, 'aria-label', words.join(', '));
    setAttribute(cell, 'aria-selected', hand.selected?.origin === square ? 'true' : undefined);
    setAttribute(squares.piece(square), 'data-piece', piece && artOf(piece));
    const wasPawn = piece && marked.promoted.includes(square);
    setChildren(squares.piece(square), wasPawn ? [pieceImage({ color: piece.color, role: 'pawn' })] : []);
  }
}

/** Slides the pieces of a move that has just been painted. */
export function slide(squares: Squares, ply: Ply): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  // A piece that has blown up is not there to slide.
  if (ply.before.rules.blast(ply).length > 0) return;
  for (const { from, to } of journeys(ply)) {
    const [start, end] = [squares.turned(from), squares.turned(to)];
    const translate = `${(columnOf(start) - columnOf(end)) * 100}% ${(rowOf(start) - rowOf(end)) * 100}%`;
    // A dropped piece has no way to come, so it is set down from above.
    const arrival = ply.move.drop ? { scale: [1.6, 1] } : { translate: [translate, '0 0'] };
    squares.piece(to).animate({ ...arrival, zIndex: [3, 3] }, { duration: SLIDE_TIME, easing: 'ease-out' });
  }
}

function markedSquares(
  { selected, targets }: Hand,
  { shown, isUnconfirmed, premove, hinted }: Picture,
): Record<Mark, readonly Square[]> {
  const { position, lastPly } = shown;
  const ends = (move: Move | undefined): Square[] => (move ? [move.from, move.to] : []);
  const last = ends(lastPly && journeys(lastPly)[0]);
  const king = position.kingSquare(position.turn);
  return {
    promoted: position.extras.promoted ?? [],
    goal: position.rules.goalSquares,
    star: position.extras.stars ?? [],
    hinted: ends(hinted),
    blast: lastPly ? position.rules.blast(lastPly) : [],
    selected: selected && isSquare(selected.origin) ? [selected.origin] : [],
    target: [...targets],
    check: king !== undefined && position.isCheck() ? [king] : [],
    premove: ends(premove),
    unconfirmed: isUnconfirmed ? last : [],
    last: isUnconfirmed ? [] : last,
  };
}

function journeys({ before, move }: Ply): Move[] {
  if (!before.isCastling(move)) return [move];
  const { king, rook } = castlingTargets(move.from, move.to);
  return [
    { from: move.from, to: king },
    { from: move.to, to: rook },
  ];
}
