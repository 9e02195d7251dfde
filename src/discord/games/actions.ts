import type { Action } from '../../game/action.js';
import { isClockWaiting } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameTarget, SeenGame, ServiceRefusal } from '../../service/game-service.js';
import { GameService } from '../../service/game-service.js';
import type { OwnGames } from '../../service/own-games.js';
import { GameBoards } from '../board/game-boards.js';
import type { Context, Invocation } from '../kit/invocation.js';
import { type ChatRefusal, gamesElsewhereText, tellRefusal } from './refusals.js';

/** The game that a tap was made on, for as long as its position is the one that was seen. */
export function tapped({ game, seen }: { game: number; seen: number }): SeenGame {
  return { id: game, positionVersion: seen };
}

/** For an answer that gives a game's position away in private. */
export function startClockOnReply(
  games: GameService,
  { member, onceAnswered }: Invocation,
  record: GameRecord,
): GameRecord {
  // A long game takes megabytes, so it is not held on to without need.
  if (isClockWaiting(record.game)) onceAnswered.push(() => games.shownTo(member.id, record));
  return record;
}

/** Takes what a member without a seat does in a team's game as their vote, and answers it. */
export type TakeBallot = (context: Context, record: GameRecord, action: Action) => Promise<void>;

/** Commits what a member does to a game, and answers with the new board or with a private refusal. */
export class GameActions {
  constructor(
    private readonly games: GameService,
    private readonly ownGames: OwnGames,
    private readonly gameBoards: GameBoards,
    private readonly takeBallot: TakeBallot,
  ) {}

  async act(context: Context, target: GameTarget, action: Action): Promise<void> {
    await this.commit(context, target, action);
  }

  /** For a tap on a private message, which is then spent and is cleared away. */
  async actFromPrivate(
    context: Context,
    target: GameTarget,
    action: Action,
  ): Promise<GameRecord | undefined> {
    const record = await this.commit(context, target, action, () => context.reply.hold());
    if (record) await context.reply.dismiss();
    return record;
  }

  /** As `act`, and gives the game if it was changed. `first` runs before its board is sent. */
  async commit(
    context: Context,
    target: GameTarget,
    action: Action,
    first?: () => Promise<void>,
  ): Promise<GameRecord | undefined> {
    const result = await this.games.act(target, action, context.sentAt);
    await (result.ok
      ? this.gameBoards.reply(result.value, context.reply, first)
      : this.refused(context, action, result.refusal));
    return result.ok ? result.value : undefined;
  }

  refused(context: Context, action: Action, refusal: ServiceRefusal): Promise<void> {
    return refusal.code === 'by-vote'
      ? this.takeBallot(context, refusal.record, action)
      : this.tell(context, refusal);
  }

  /** Tells a refusal. One who has no game here is shown the way to those that they do have. */
  async tell(context: Context, refusal: ChatRefusal): Promise<void> {
    const { guildId, channelId, member, interaction } = context;
    // A button names its game, so a tap cannot have been meant for another.
    const isElsewhere =
      interaction.isChatInputCommand() && ['no-game', 'not-a-player'].includes(refusal.code);
    const own = (isElsewhere ? await this.ownGames.live(member.id) : []).filter(
      (game) => game.guildId === guildId && game.channelId !== channelId,
    );
    const inThreads = own.filter(({ parentChannelId }) => parentChannelId === channelId);
    await (own.length > 0
      ? context.reply.tell(gamesElsewhereText(context.reader, inThreads.length > 0 ? inThreads : own))
      : tellRefusal(context, refusal));
  }
}
