import { gameLabel } from '../../../discord/games/game-choice.js';
import { type ChatRefusal, gamesElsewhereText, tellRefusal } from '../../../discord/games/refusals.js';
import { numberIn, whichMessage } from '../../../discord/games/resolver.js';
import { whichBoardMessage } from '../../../discord/games/which-board.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { PlayerAction, TypedMove } from '../../../game/action.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { GameTarget } from '../../../service/game-service.js';
import { isDirect } from '../../../service/outlets.js';
import { NO_SERVER } from '../../../support/shards.js';
import type { Clocks } from '../../../support/time.js';
import type { Edge } from '../../edge-parts.js';
import type { Voting } from '../../vote/index.js';
import { MemberActions, type Routed } from '../member-actions.js';

interface Parts extends Clocks, Edge<'games' | 'presence' | 'ownGames' | 'gameBoards'> {
  readonly votes: Voting;
}

/** Commits what a member does to a game, or casts it as their ballot, and answers with the board or a private refusal. */
export class GameActions {
  readonly member: MemberActions;

  constructor(private readonly parts: Parts) {
    this.member = new MemberActions(parts);
  }

  async act(context: Context, target: GameTarget, action: PlayerAction): Promise<void> {
    await this.commit(context, target, action);
  }

  /** For a tap on a private message, which is then spent and is cleared away. */
  async actFromPrivate(
    context: Context,
    target: GameTarget,
    action: PlayerAction,
  ): Promise<GameRecord | undefined> {
    const record = await this.commit(context, target, action, () => context.reply.hold());
    if (record) await context.reply.dismiss();
    return record;
  }

  /** As `act`, and gives the game if it was changed. `first` runs before its board is sent. */
  async commit(
    context: Context,
    target: GameTarget,
    action: PlayerAction,
    first?: () => Promise<void>,
  ): Promise<GameRecord | undefined> {
    const result = await this.member.perform(target, action, context);
    if (result.ok) return this.answer(context, result.value, action, first);
    await this.tell(context, result.refusal);
    return undefined;
  }

  /** Gives the game if it was changed. */
  async answer(
    context: Context,
    { record, isBallot }: Routed,
    action: PlayerAction | TypedMove,
    first?: () => Promise<void>,
  ): Promise<GameRecord | undefined> {
    const { votes, gameBoards } = this.parts;
    await (isBallot ? votes.cast(context, record, action) : gameBoards.reply(record, context.reply, first));
    return isBallot ? undefined : record;
  }

  /**
   * For a command that is a button of the board too. Direct messages may hold several games, and then each gets that
   * button. Returns whether it has asked.
   */
  async asksWhich(
    context: Context,
    command: string,
    idOf: (at: { game: number; seen: number }) => string,
  ): Promise<boolean> {
    const here = isDirect(context) ? await this.parts.games.allOngoing(context.channelId) : [];
    if (here.length < 2) return false;
    await context.reply.refuse(
      whichBoardMessage(context.reader, here, { memberId: context.member.id, command, idOf }),
    );
    return true;
  }

  /** The channel's game or, of several, the one that a `game` option names. If there is none, the member has been told. */
  async gameHere(context: Context, named: string | undefined): Promise<GameRecord | undefined> {
    const here = await this.parts.games.allOngoing(context.channelId);
    const [record, another] = here.filter(({ id }) => named === undefined || id === numberIn('game', named));
    if (record && !another) return record;
    await (here.length > 0
      ? context.reply.tell(whichMessage(context.reader, 'game', here, gameLabel).content)
      : this.tell(context, { code: 'no-game' }));
    return undefined;
  }

  /** Tells a refusal. One who has no game here is shown the way to those that they do have. */
  async tell(context: Context, refusal: ChatRefusal): Promise<void> {
    const { reader, guildId, channelId, member, interaction } = context;
    // A button names its game, so a tap cannot have been meant for another.
    const isElsewhere =
      interaction.isChatInputCommand() && ['no-game', 'not-a-player'].includes(refusal.code);
    const own = (isElsewhere ? await this.parts.ownGames.ongoing(member.id) : []).filter(
      (game) => [game.guildId, NO_SERVER].includes(guildId) && game.channelId !== channelId,
    );
    const inThreads = own.filter(({ parentChannelId }) => parentChannelId === channelId);
    await (own.length > 0
      ? context.reply.tell(gamesElsewhereText(reader, inThreads.length > 0 ? inThreads : own))
      : tellRefusal(context, refusal));
  }
}
