import { type Color, opposite } from '../../../chess/color.js';
import { shownLeads } from '../../../chess/material.js';
import { artOf, pieceImage } from '../board/squares.js';
import { part, setAttribute, setChildren, setText } from '../dom.js';
import { reader } from '../reader.js';
import { clockText } from '../state/clock-reading.js';
import type { Play } from '../state/play.js';
import type { ClockView } from '../wording/game.js';
import { showChecks } from './checks.js';

/** One player's name, presence, material and clock. */
export class PlayerBar {
  private color: Color = 'white';
  private readonly clock: HTMLElement;

  constructor(private readonly bar: HTMLElement) {
    bar.append(part<HTMLTemplateElement>('#player').content.cloneNode(true));
    this.clock = part('.clock', bar);
  }

  show({ info, game, shown }: Play, color: Color, isConnected: boolean): void {
    const { bar } = this;
    const { name, rating } = info.players[color];
    const { outcome } = game.view;
    const isOwn = color === info.side;
    const known = game.view.presence[color];
    // After a game, one who is gone has only moved on.
    const presence = !isConnected ? (isOwn ? 'offline' : null) : outcome && known !== 'here' ? null : known;
    this.color = color;
    setAttribute(
      bar,
      'aria-label',
      isOwn ? reader.say('page-side-is-you', { side: reader.side(color) }) : reader.side(color),
    );
    setAttribute(bar, 'data-presence', presence ?? undefined);
    bar.classList.toggle('to-move', !outcome && game.history.position.turn === color);
    bar.classList.toggle('winner', outcome?.winner === color);
    const emblem = shown.position.rules.isRoyal(color) ? 'king' : 'pawn';
    setAttribute(part('.side', bar), 'data-piece', artOf({ color, role: emblem }));
    setText(part('.name', bar), name);
    setText(part('.rating', bar), rating ?? '');
    setText(part('.presence', bar), presence ? reader.say(`page-presence-${presence}`) : '');
    showChecks(part('.checks', bar), shown.position, color);

    const { surplus, points } = shownLeads(shown.position)[color];
    setText(part('.points', bar), points > 0 ? `+${points}` : '');
    setChildren(
      part('.captured', bar),
      surplus.map((role, index) => pieceImage({ color: opposite(color), role }, index)),
    );
  }

  tick(clock: ClockView | null, lowTime: number): void {
    this.clock.hidden = !clock;
    if (!clock) return;
    const left = clock.left[this.color];
    setText(this.clock, clockText(left));
    this.clock.classList.toggle('running', clock.running === this.color);
    this.clock.classList.toggle('low', left < lowTime);
  }
}
