import type { Action } from '../../game/action.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameTarget } from '../../service/game-service.js';
import type { Context, Invocation } from '../kit/feature.js';
import type { Services } from '../services.js';
import { tellRefusal } from './refusals.js';

/** The game that a tap was made on, for as long as its position is the one that was seen. */
export function tapped({ game, seen }: { game: number; seen: number }): GameTarget {
  return { id: game, positionVersion: seen };
}

/** For an answer that gives a game's position away in private. */
export function revealing(
  { games }: Services,
  { member, onceAnswered }: Invocation,
  record: GameRecord,
): GameRecord {
  onceAnswered.push(() => games.shownTo(member.id, record));
  return record;
}

/** Commits an action, then answers with the new board or with a private refusal. */
export async function actAndShow(
  { games, announcer }: Services,
  context: Context,
  target: GameTarget,
  action: Action,
): Promise<void> {
  const result = await games.act(target, action, context.sentAt);
  await (result.ok ? announcer.reply(result.value, context.reply) : tellRefusal(context, result.refusal));
}

/** The same for a tap on a private message, which is then spent and is cleared away. */
export async function actFromPrivate(
  { games, announcer }: Services,
  context: Context,
  target: GameTarget,
  action: Action,
): Promise<void> {
  const result = await games.act(target, action, context.sentAt);
  if (!result.ok) return tellRefusal(context, result.refusal);
  const { reply } = context;
  await announcer.reply(result.value, reply, () => reply.hold());
  await reply.dismiss();
}
