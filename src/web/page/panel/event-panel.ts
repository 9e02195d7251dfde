import type { Color } from '../../../chess/color.js';
import { sentences } from '../../../text/phrases.js';
import { announce } from '../announce.js';
import { make, part, setText } from '../dom.js';
import { reader } from '../reader.js';
import { timeText } from '../state/clock-reading.js';
import type { EventView } from '../wording/event.js';

/** The standings and progress of the event that the game belongs to. */
export class EventPanel {
  private readonly panel = part('#event');
  private readonly countdown = part('#countdown');
  private event: EventView | undefined;
  private receivedAt = 0;

  /** What the member is told once their game is over. */
  get outlook(): string {
    const { remark, expectsGame } = this.event ?? {};
    return sentences(remark, expectsGame && reader.say('page-waiting-next-game'));
  }

  set(event: EventView | undefined, ownSide: Color | null = null): void {
    if (event?.remark && event.remark !== this.event?.remark) announce(event.remark);
    this.event = event;
    this.receivedAt = performance.now();
    this.panel.hidden = !event;
    if (!event) return;
    setText(part('#event-name'), event.name);
    setText(part('#progress'), event.progress);
    part('#standings').replaceChildren(
      ...event.standings.map(({ rank, name, score, side }) =>
        make(
          'tr',
          !side ? '' : side === ownSide ? 'seated own' : 'seated',
          make('td', '', String(rank ?? '–')),
          make('td', '', make('bdi', '', name)),
          make('td', '', score),
        ),
      ),
    );
  }

  tick(): void {
    const countdown = this.event?.countdown;
    const elapsed = performance.now() - this.receivedAt;
    setText(this.countdown, countdown ? `${countdown.label} ${timeText(countdown.left - elapsed)}` : '');
  }
}
