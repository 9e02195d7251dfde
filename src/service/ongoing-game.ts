import { type Color, opposite } from '../chess/color.js';
import type { StoredHistory } from '../chess/notation/stored-history.js';
import type { Game as GameRow } from '../db/generated/sqlite/client.js';
import { type Clock, deadline, whenRunning } from '../game/clock.js';
import type { Offer } from '../game/game.js';
import { clockOf } from './game-record.js';
import { type GameSummary, summaryOf } from './game-summary.js';
import { parseOffers } from './stored-values.js';

/** An ongoing game as a line of a list that goes by what is due. Its moves are not replayed. */
export interface OngoingGame extends GameSummary {
  readonly turn: Color;
  readonly clock: Clock;
  readonly offers: readonly Offer[];
  readonly history: StoredHistory;
}

export function ongoingGameOf(row: GameRow): OngoingGame {
  const clock = clockOf(row);
  const first: Color = row.startFen.includes(' b ') ? 'black' : 'white';
  return {
    ...summaryOf(row),
    clock,
    turn: clock.afterPly.length % 2 === 0 ? first : opposite(first),
    offers: parseOffers(row.offers).filter(({ declined }) => !declined),
    history: { startFen: row.startFen, moves: row.moves },
  };
}

/** The offers that this member has to answer. */
export function offersTo({ offers, players }: OngoingGame, memberId: string): Offer[] {
  return offers.filter(({ by }) => players[opposite(by)].id === memberId);
}

export function awaits(game: OngoingGame, memberId: string): boolean {
  return game.players[game.turn].id === memberId || offersTo(game, memberId).length > 0;
}

/** When the side to move would lose on time, after any pause. By the steady clock. */
export function timeRunsOutAt({ clock, turn }: OngoingGame, now: number): number | undefined {
  return deadline(whenRunning(clock, turn, now), turn);
}

/** Those that await the member first, and then by the soonest deadline. */
export function byWhatIsDue(games: readonly OngoingGame[], memberId: string, now: number): OngoingGame[] {
  const due = (game: OngoingGame): number => timeRunsOutAt(game, now) ?? Number.MAX_SAFE_INTEGER;
  return games.toSorted(
    (a, b) => Number(awaits(b, memberId)) - Number(awaits(a, memberId)) || due(a) - due(b) || b.id - a.id,
  );
}
