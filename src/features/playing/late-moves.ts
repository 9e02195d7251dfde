// A typed move names no position, so one that is repeated or delayed could be played in a position that its sender has not seen.

import { COLORS, opposite } from '../../chess/color.js';
import { sameMove } from '../../chess/move.js';
import { readTypedMove } from '../../chess/notation/typed-move.js';
import type { TypedMove } from '../../game/action.js';
import { turnOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Presence } from '../../service/presence.js';
import { MINUTE, SECOND } from '../../support/time.js';

/** Too short to have seen a reply and typed an answer to it. */
const TYPING_TAKES = 3 * SECOND;

/** A stored reply comes at once, and so may one from the live page. A move that is sent twice then finds its sender to move again. */
export function mayBeResent(record: GameRecord, action: TypedMove, presence: Presence, now: number): boolean {
  const { id, game, notice, changedAt } = record;
  if (notice.kind !== 'move') return false;
  const isFromPage = presence.hasShown(id, game.players[opposite(turnOf(game))].id);
  const window = notice.conditional ? MINUTE : isFromPage ? TYPING_TAKES : undefined;
  const own = game.history.upTo(game.history.length - (notice.conditional ?? 1)).lastPly;
  if (window === undefined || now - changedAt > window || !own) return false;
  if (own.before.turn !== turnOf(game) || game.players[own.before.turn].id !== action.by) return false;
  const asEarlier = readTypedMove(own.before, action.text, { notation: action.notation });
  return asEarlier.ok && sameMove(asEarlier.value, own.move);
}

/** A game on the live page goes on while Discord holds a command up. `age` is how long ago that was sent. */
export function isOvertaken(
  record: GameRecord,
  action: TypedMove,
  presence: Presence,
  age: number,
  now: number,
): boolean {
  const { id, game, notice, changedAt } = record;
  if (game.outcome || game.players[turnOf(game)].id !== action.by) return false;
  const isNewer =
    ['move', 'taken-back', 'resumed'].includes(notice.kind) && changedAt <= now && now - changedAt < age;
  return isNewer && COLORS.some((color) => presence.hasShown(id, game.players[color].id));
}
