import type { Action } from '../../game/action.js';
import type { GameTarget } from '../../play/game-service.js';
import type { Context } from '../kit/feature.js';
import { tellRefusal } from '../refusals.js';
import type { Services } from '../services.js';

/** The game that a tap was made on, for as long as its position is the one that was seen. */
export function tapped({ game, seen }: { game: number; seen: number }): GameTarget {
  return { id: game, positionVersion: seen };
}

/**
 * Commits an action, then answers with the new board or with a private refusal.
 * `closing` replaces the private message that was tapped, whose buttons are now spent.
 */
export async function actAndShow(
  { games, announcer }: Services,
  context: Context,
  target: GameTarget,
  action: Action,
  closing?: string,
): Promise<void> {
  const result = await games.act(target, action);
  if (!result.ok) return tellRefusal(context, result.refusal);
  const { reply } = context;
  // The action may have come too late, and brought the flag down instead.
  const { notice } = result.value;
  const wasInTime = 'by' in notice;
  const close =
    closing === undefined ? undefined : () => reply.update(wasInTime ? closing : 'Time had run out.');
  await announcer.reply(result.value, reply, close);
}
