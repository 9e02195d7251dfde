import type { Color } from '../../../chess/color.js';
import type { Hand } from '../state/hand.js';
import { listenToBoardKeys, listenToPocketKeys } from './keys.js';
import { type Picture, paintBoard } from './paint.js';
import { Pockets } from './pockets.js';
import { BoardPointer, type WithHand } from './pointer.js';
import { PromotionChooser } from './promotion.js';
import { Squares } from './squares.js';

/** The board and the pockets, with every way of moving their pieces. A game and a study have the same. */
export class BoardView {
  readonly squares = new Squares();
  private readonly pockets = new Pockets();
  private readonly pointer: BoardPointer;
  private readonly promotion: PromotionChooser;

  constructor(withHand: WithHand) {
    this.pointer = new BoardPointer(this.squares, this.pockets, withHand);
    this.promotion = new PromotionChooser(this.squares, withHand);
    listenToBoardKeys(this.squares, withHand);
    listenToPocketKeys(this.pockets, this.squares, withHand);
  }

  show(hand: Hand, bottom: Color, picture: Picture): void {
    this.squares.orient(bottom);
    paintBoard(this.squares, hand, picture);
    this.pockets.show(hand, picture, bottom);
    this.pointer.follow(hand);
    this.promotion.show(hand);
  }
}
