import type { Ply } from '../../../chess/history.js';
import { moveNumber } from '../../../chess/notation/san.js';
import { makeCoordinates } from '../../../chess/notation/uci.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { isFreeKey } from '../board/keys.js';
import { button, make, part, setAttribute, setChildren } from '../dom.js';
import { reader } from '../reader.js';
import type { Play } from '../state/play.js';

/** Takes the number of moves on show to the number wanted. */
export type Step = (ply: number) => number;

const STEPS: readonly { id: string; key: string; step: Step }[] = [
  { id: '#first', key: 'Home', step: () => 0 },
  { id: '#previous', key: 'ArrowLeft', step: (ply) => ply - 1 },
  { id: '#next', key: 'ArrowRight', step: (ply) => ply + 1 },
  { id: '#latest', key: 'End', step: () => Infinity },
];

/** The moves so far, and every way of stepping through them. */
export class MoveList {
  private readonly list = part('#moves');
  private current: HTMLElement | undefined;

  constructor(private readonly step: (step: Step) => void) {
    for (const { id, step: chosen } of STEPS) part(id).onclick = () => step(chosen);
    part('#return').onclick = () => step(() => Infinity);
    addEventListener('keydown', (event) => {
      const chosen = STEPS.find(({ key }) => key === event.key);
      if (!chosen || !isFreeKey(event)) return;
      event.preventDefault();
      step(chosen.step);
    });
    new ResizeObserver(() => this.reveal()).observe(this.list);
  }

  show(play: Play): void {
    const { history } = play.game;
    const { gameId, language } = play.info;
    const shownPly = Math.min(play.shown.length, history.length);
    const hadFocus = this.list.contains(document.activeElement);
    let line = `${gameId} ${language}`;
    setChildren(
      this.list,
      history.plies().map((ply, index) => {
        // A move's notation depends on those before it, which a takeback may have changed.
        line = hashed(line + makeCoordinates(ply.move));
        return {
          key: `${index} ${line}`,
          create: () => this.item(ply, index, play.lastSan(history.upTo(index + 1))),
        };
      }),
    );
    const buttons = [...this.list.querySelectorAll('button')];
    const stop = buttons[Math.max(0, shownPly - 1)];
    buttons.forEach((move, index) => {
      setAttribute(move, 'aria-current', index === shownPly - 1 ? 'step' : undefined);
      setAttribute(move, 'tabindex', move === stop ? '0' : '-1');
    });
    if (stop !== this.current) {
      this.current = stop;
      this.reveal();
      if (hadFocus) stop?.focus({ preventScroll: true });
    }
    for (const id of ['#first', '#previous']) setAttribute(part(id), 'aria-disabled', String(shownPly === 0));
    for (const id of ['#next', '#latest'])
      setAttribute(part(id), 'aria-disabled', String(!play.isSteppedBack));
    part('#return').hidden = !play.isSteppedBack;
    part('#game').classList.toggle('stepped-back', play.isSteppedBack);
  }

  private item(ply: Ply, index: number, san: string): HTMLElement {
    const { before } = ply;
    const move = button(san, () => this.step(() => index + 1));
    move.setAttribute('aria-label', `${moveNumber(before)} ${san}, ${spokenMove(reader, ply)}`);
    const item = make('li', before.turn, move);
    if (before.turn === 'white' || index === 0) item.dataset.number = moveNumber(before);
    return item;
  }

  private reveal(): void {
    const { list, current } = this;
    if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }
}

function hashed(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash.toString(36);
}
