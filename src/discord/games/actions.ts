import type { Action } from '../../game/action.js';
import { isClockWaiting } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameTarget, SeenGame } from '../../service/game-service.js';
import { GameService } from '../../service/game-service.js';
import { Announcer } from '../board/announcer.js';
import type { Context, Invocation } from '../kit/invocation.js';
import { tellRefusal } from './refusals.js';

/** The game that a tap was made on, for as long as its position is the one that was seen. */
export function tapped({ game, seen }: { game: number; seen: number }): SeenGame {
  return { id: game, positionVersion: seen };
}

/** For an answer that gives a game's position away in private. */
export function revealing(
  games: GameService,
  { member, onceAnswered }: Invocation,
  record: GameRecord,
): GameRecord {
  // A long game takes megabytes, so it is not held on to without need.
  if (isClockWaiting(record.game)) onceAnswered.push(() => games.shownTo(member.id, record));
  return record;
}

/** Commits what a member does to a game, and answers with the new board or with a private refusal. */
export class GameActions {
  constructor(
    private readonly games: GameService,
    private readonly announcer: Announcer,
  ) {}

  async act(context: Context, target: GameTarget, action: Action): Promise<void> {
    const result = await this.games.act(target, action, context.sentAt);
    await (result.ok
      ? this.announcer.reply(result.value, context.reply)
      : tellRefusal(context, result.refusal));
  }

  /** For a tap on a private message, which is then spent and is cleared away. */
  async actFromPrivate(context: Context, target: GameTarget, action: Action): Promise<void> {
    const result = await this.games.act(target, action, context.sentAt);
    if (!result.ok) return tellRefusal(context, result.refusal);
    const { reply } = context;
    await this.announcer.reply(result.value, reply, () => reply.hold());
    await reply.dismiss();
  }
}
