import type { Color } from '../../../chess/color.js';
import type { History } from '../../../chess/history.js';
import type { Piece } from '../../../chess/pieces/piece.js';
import type { Role } from '../../../chess/role.js';
import type { Square } from '../../../chess/square.js';
import { type Choice, choicesTo, legalChoices, premoveChoices, targetsOf } from './choices.js';
import { whyNotThere, whyStuck } from './objections.js';
import { isSquare, type Origin, pieceAt } from './origin.js';

/** What a hand moves the pieces of: a game or a study. */
export interface Playable {
  /** What moving a piece would do just now. */
  readonly mode: 'move' | 'premove' | undefined;
  readonly present: History;
  /** Whose pieces may be picked up. */
  readonly side: Color | null;
  choose(choice: Choice): void;
  /** A tap, or Enter, that moves no piece. False if it means nothing else either. */
  pointAt(square: Square): boolean;
  dropUnsent(): void;
  /** Tells the member why something was not played. */
  refuse(text: string): void;
}

/** The piece that the member has picked up, by whatever means, and where it can go. */
export class Hand<Played extends Playable = Playable> {
  selected: { readonly origin: Origin; readonly piece: Piece } | undefined;
  /** Where the selected pawn has been put down, while its new piece is being chosen. */
  promotingOn: Square | undefined;
  targets: ReadonlySet<Square> = new Set();
  private choices: readonly Choice[] = [];
  /** What has been said of the piece in hand, so that a drag does not say it at both ends. */
  private objection: string | undefined;

  constructor(readonly play: Played) {}

  canPick(origin: Origin): boolean {
    const { mode, present, side } = this.play;
    return mode !== undefined && pieceAt(present.position, origin)?.color === side;
  }

  pick(origin: Origin): void {
    const piece = pieceAt(this.play.present.position, origin);
    if (origin !== this.selected?.origin) this.objection = undefined;
    this.selected = piece && { origin, piece };
    this.promotingOn = undefined;
    this.refresh();
    if (this.selected && this.play.mode === 'move' && this.choices.length === 0)
      this.object(whyStuck(this.play.present.position));
  }

  /** Lets go of the piece, unless it is to be promoted. */
  put(to: Square): void {
    const [choice, ...others] = choicesTo(this.choices, to);
    if (!choice) this.objectTo(to);
    if (others.length > 0) this.promotingOn = to;
    else this.finish(choice);
  }

  promote(role: Role): void {
    this.finish(this.choices.find(({ move }) => move.to === this.promotingOn && move.promotion === role));
  }

  /** A tap, or Enter, on a square or in a pocket. */
  activate(place: Origin): void {
    if (isSquare(place) && this.targets.has(place)) this.put(place);
    else if (this.selected?.origin === place) this.release();
    else if (this.canPick(place)) this.pick(place);
    else if (!isSquare(place)) this.cancel();
    // With nothing in hand, this only cancels.
    else if (!this.play.pointAt(place)) this.put(place);
  }

  release(): void {
    this.selected = undefined;
    this.promotingOn = undefined;
    this.choices = [];
    this.targets = new Set();
  }

  /** Undoes all that has not been sent. */
  cancel(): void {
    this.release();
    this.play.dropUnsent();
  }

  /** After the game has changed. The piece stays in hand for as long as it is still there to be moved. */
  refresh(): void {
    const { mode, present } = this.play;
    const { selected } = this;
    if (
      !selected ||
      !this.canPick(selected.origin) ||
      pieceAt(present.position, selected.origin) !== selected.piece
    )
      return this.release();
    this.choices = (mode === 'move' ? legalChoices : premoveChoices)(present.position, selected.origin);
    this.targets = targetsOf(this.choices);
    if (this.promotingOn !== undefined && !this.targets.has(this.promotingOn)) this.release();
  }

  private objectTo(to: Square): void {
    const { mode, present } = this.play;
    if (this.selected && mode === 'move')
      this.object(whyNotThere(present.position, this.selected.origin, to));
  }

  private object(text: string | undefined): void {
    if (text === undefined || text === this.objection) return;
    this.objection = text;
    this.play.refuse(text);
  }

  private finish(choice: Choice | undefined): void {
    if (!choice) return this.cancel();
    this.release();
    this.play.choose(choice);
  }
}
