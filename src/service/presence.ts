import { COLORS } from '../chess/color.js';
import type { Notice } from '../game/action.js';
import { isSimulHost } from '../game/game.js';
import { makeTimeControl } from '../game/time-control.js';
import { recent } from '../support/recent.js';
import { MINUTE, type Now, SECOND } from '../support/time.js';
import type { GameRecord } from './game-record.js';
import { playsAt } from './outlets.js';

/** A reload, a tunnel or a glance at another app is not leaving. */
export const LEAVING_TAKES = 5 * SECOND;
/** How long pages have to find their way back after a restart. */
export const RETURNING_TAKES = 10 * SECOND;
/** In a slow game, a page that shows a position for longer than this has been left open on a desk. */
const UNATTENDED_AFTER = 10 * MINUTE;

const MOST_REMEMBERED = 50_000;

/** What happens in the ordinary course of a game. Any other news always goes to the channel. */
const PLAY: readonly Notice['kind'][] = [
  'move',
  'offer',
  'declined',
  'taken-back',
  'berserk',
  'gave',
  'resumed',
];

type Shown = Pick<GameRecord, 'id' | 'game' | 'parentChannelId'>;

/** Which players have their game in front of them on the live board. Only the process that serves a game knows. */
export class Presence {
  private readonly showing = new Map<string, number>();
  private readonly leftAt = recent<string, number>(MOST_REMEMBERED);
  /** Those who have left the page, and have not been heard from in chat since. */
  private readonly missing = recent<string, true>(MOST_REMEMBERED);
  private readonly expectedAt = recent<string, number>(MOST_REMEMBERED);
  /** By game: when a write started its clock, and how much later the position went out to the page. */
  private readonly handovers = recent<number, { startedAt: number; delay: number }>(MOST_REMEMBERED);

  constructor(private readonly steady: Now) {}

  /** A page shows the game to this player until the function that is returned is called. */
  show(record: Shown, memberId: string): () => void {
    const keys = new Set([keyOf(record.id, memberId), attentionKey(record, memberId)]);
    const hides = [...keys].map((key) => this.showAt(key));
    return () => {
      for (const hide of hides) hide();
    };
  }

  private showAt(key: string): () => void {
    this.expectedAt.delete(key);
    this.showing.set(key, (this.showing.get(key) ?? 0) + 1);
    return () => {
      const others = (this.showing.get(key) ?? 1) - 1;
      if (others > 0) this.showing.set(key, others);
      else this.showing.delete(key);
      this.leftAt.set(key, this.steady());
      this.missing.set(key, true);
    };
  }

  /** For a player who may have been on the page when the last run ended. */
  expect(gameId: number, memberId: string): void {
    this.expectedAt.set(keyOf(gameId, memberId), this.steady());
  }

  isShowing(gameId: number, memberId: string): boolean {
    return this.showing.has(keyOf(gameId, memberId));
  }

  hasShown(gameId: number, memberId: string): boolean {
    return this.isShowing(gameId, memberId) || this.leftAt.has(keyOf(gameId, memberId));
  }

  noteActedInChat(gameId: number, memberId: string): void {
    this.missing.delete(keyOf(gameId, memberId));
  }

  /** One who has gone on playing in chat has not left. */
  hasLeft(gameId: number, memberId: string): boolean {
    return !this.isShowing(gameId, memberId) && this.missing.has(keyOf(gameId, memberId));
  }

  /** Their clock then needs no board in the channel to start, and dropping the connection does not stop it. */
  isPresent(record: Shown, memberId: string): boolean {
    return this.presentFor(record, memberId) > 0;
  }

  /** Whether a page shows them this game, or will bring them to it by itself. */
  isAtBoard(record: Shown, memberId: string): boolean {
    return isSimulHost(record.game, memberId)
      ? this.isPresent(record, memberId)
      : this.isShowing(record.id, memberId);
  }

  /** The position has just been sent to the player whose clock its write started. */
  noteHandedOver({ id, game }: GameRecord): void {
    const startedAt = game.clock.turnStartedAt;
    this.handovers.set(id, { startedAt, delay: this.steady() - startedAt });
  }

  /** How much of this turn had gone before its player was sent the position. */
  handoverDelay({ id, game }: GameRecord): number {
    const handover = this.handovers.peek(id);
    return handover?.startedAt === game.clock.turnStartedAt && !game.clock.isHeld ? handover.delay : 0;
  }

  /** For how much longer, at least, the player needs no notification. `now` is by the system's clock. */
  attendsFor(record: GameRecord, memberId: string, now: number): number {
    const { game, changedAt } = record;
    if (game.clock.control.kind !== 'minutes' && now - changedAt >= UNATTENDED_AFTER) return 0;
    return this.presentFor(record, memberId);
  }

  /** Whether the board that this game is owed can wait, since nobody plays it from the channel. */
  keepsQuiet(record: GameRecord, now: number): boolean {
    const { game, notice, boardMessageId } = record;
    if (game.outcome || boardMessageId === null || !PLAY.includes(notice.kind)) return false;
    return COLORS.filter((color) => playsAt(record, color))
      .map((color) => game.players[color])
      .every(
        ({ kind, id }) =>
          kind === 'computer' ||
          this.attendsFor(record, id, now) > 0 ||
          this.restOf(RETURNING_TAKES, this.expectedAt.peek(keyOf(record.id, id))) > 0,
      );
  }

  private presentFor(record: Shown, memberId: string): number {
    const key = attentionKey(record, memberId);
    return this.showing.has(key) ? LEAVING_TAKES : this.restOf(LEAVING_TAKES, this.leftAt.peek(key));
  }

  private restOf(length: number, since: number | undefined): number {
    return since === undefined ? 0 : Math.max(0, since + length - this.steady());
  }
}

/**
 * A simul's host who is on the page at one board is at all of them. A game does not know its event's id, but all the
 * boards share a channel and a clock.
 */
function attentionKey({ id, game, parentChannelId }: Shown, memberId: string): string {
  if (!isSimulHost(game, memberId)) return keyOf(id, memberId);
  return `simul ${parentChannelId} ${makeTimeControl(game.clock.control)} ${memberId}`;
}

function keyOf(gameId: number, memberId: string): string {
  return `${gameId} ${memberId}`;
}
