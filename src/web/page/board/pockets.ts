import { type Color, opposite } from '../../../chess/color.js';
import { POCKET_ROLES } from '../../../chess/extras.js';
import { pieceOf } from '../../../chess/pieces/index.js';
import type { Piece } from '../../../chess/pieces/piece.js';
import { pocketText } from '../../../text/variant.js';
import { make, part, setAttribute } from '../dom.js';
import { reader } from '../reader.js';
import type { Hand } from '../state/hand.js';
import type { Picture } from './paint.js';
import { artOf } from './squares.js';

/** Both pockets. Each kind of piece keeps its place, full or empty, so that nothing shifts under a finger. */
export class Pockets {
  /** The top one, and then the bottom one. */
  readonly trays = [part('#top .pocket'), part('#bottom .pocket')] as const;
  private readonly slots = new Map<Piece, HTMLButtonElement>();

  slot(piece: Piece): HTMLButtonElement {
    const slot = this.slots.get(piece) ?? make('button', 'slot');
    // As on the board, a second tap puts the piece down again.
    slot.dataset.repeats = '';
    this.slots.set(piece, slot);
    return slot;
  }

  of(target: EventTarget | null): Piece | undefined {
    return [...this.slots].find(([, slot]) => slot === target)?.[0];
  }

  show(hand: Hand, picture: Picture, bottom: Color): void {
    part('#game').classList.toggle('with-pockets', picture.shown.position.extras.pockets !== undefined);
    this.showTray(this.trays[0], opposite(bottom), hand, picture);
    this.showTray(this.trays[1], bottom, hand, picture);
  }

  private showTray(tray: HTMLElement, color: Color, hand: Hand, { shown, premove }: Picture): void {
    const pocket = shown.position.extras.pockets?.[color];
    tray.hidden = !pocket;
    if (!pocket) return;
    setAttribute(tray, 'aria-label', pocketText(reader, shown.position, color));
    const slots = POCKET_ROLES.map((role) => {
      const piece = pieceOf(color, role);
      const [slot, count, isMovable] = [this.slot(piece), pocket[role], hand.canPick(piece)];
      slot.disabled = count === 0;
      slot.tabIndex = isMovable ? 0 : -1;
      slot.classList.toggle('premove', color === hand.play.side && premove?.drop === role);
      setAttribute(slot, 'data-piece', artOf(piece));
      setAttribute(slot, 'data-count', String(count));
      setAttribute(slot, 'aria-label', reader.say('chess-held', { count, color, role }));
      setAttribute(slot, 'aria-hidden', count === 0 ? 'true' : undefined);
      setAttribute(slot, 'aria-disabled', isMovable ? undefined : 'true');
      setAttribute(slot, 'aria-pressed', isMovable ? String(hand.selected?.origin === piece) : undefined);
      return slot;
    });
    if (tray.firstChild !== slots[0]) tray.replaceChildren(...slots);
  }
}
