import { opposite } from '../../../chess/color.js';
import type { Move } from '../../../chess/move.js';
import { readNextMove } from '../../../chess/notation/typed-move.js';
import type { RatingsShown } from '../../../discord/board/board-image.js';
import { targetsMessage } from '../../../discord/board/move-picker.js';
import { refusedGameMove } from '../../../discord/board/refused-move.js';
import { isMoveRefusal, tellRefusal } from '../../../discord/games/refusals.js';
import { startClockOnReply, tapped } from '../../../discord/games/seen.js';
import type { Context, Invocation, TapContext } from '../../../discord/kit/invocation.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import { pausedUntil, TRANSIT_ALLOWANCE } from '../../../game/clock.js';
import { colorOf, hasTeam, isAgainstComputer, isSimulHost, turnOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { SeenGame } from '../../../service/game-service.js';
import { byWhatIsDue, type OngoingGame, timeRunsOutAt } from '../../../service/ongoing-game.js';
import { isDirect } from '../../../service/outlets.js';
import { asksBeforeMove } from '../../../service/settings.js';
import { recent } from '../../../support/recent.js';
import { outcomeText } from '../../../text/outcome.js';
import type { Edge } from '../../edge-parts.js';
import { type SimulParts, waitingBoards } from '../simul-boards.js';
import { GameActions } from './actions.js';
import { nextGameMessage, proposalMessage, tooLateToCancelText, whichGameMessage } from './views.js';

export interface MovingNeeds extends SimulParts, Edge<'games' | 'settings' | 'discordClock'> {
  readonly actions: GameActions;
  readonly ratingsShown: RatingsShown;
}

interface AtPosition {
  readonly game: number;
  readonly seen: number;
}

/** From a member's text or taps to a move on the board, by way of a confirmation if they want one. */
export class Moving {
  /** How long each game's player waited for their last prompt. A move by taps is not charged for it. */
  private readonly promptWaits = recent<string, number>(10_000);

  constructor(private readonly needs: MovingNeeds) {}

  async typed(context: Context, text: string, isConfirmed: boolean): Promise<void> {
    const { games, actions, settings, discordClock } = this.needs;
    const { reader, channelId, member, reply } = context;
    const chosen = await settings.member(member.id);
    const here = isDirect(context) ? await games.allOngoing(channelId) : [];
    if (here.length > 1) return this.amongSeveral(context, here, text, isConfirmed);
    if (isConfirmed || chosen.confirm !== 'never') {
      const record = await this.awaiting(context, { channelId });
      if (record && (isConfirmed || asksBeforeMove(chosen, record.game)))
        return this.read(context, record, text, isConfirmed);
    }
    const notation = reader.notation;
    const typedAt = discordClock.timeOf(context.requestId);
    const typed = { type: 'typed', by: member.id, text, notation, typedAt } as const;
    const result = await actions.member.type(channelId, typed, context.sentAt);
    if (result.ok) {
      const moved = await actions.answer(context, result.value, typed);
      return moved && this.pointToNextGame(context, moved);
    }
    const { refusal } = result;
    if (refusal.code === 'no-game') return this.tellOfNoGame(context);
    if ('record' in refusal) {
      const remark = reader.say(refusal.code === 'overtaken' ? 'play-overtaken' : 'play-just-played');
      return this.read(context, startClockOnReply(games, context, refusal.record), text, false, remark);
    }
    const record = isMoveRefusal(refusal) ? await this.awaiting(context, { channelId }) : undefined;
    if (!record || !isMoveRefusal(refusal)) return actions.tell(context, refusal);
    await reply.refuse(refusedGameMove(reader, record, { text, refusal }));
  }

  async pickPiece(context: TapContext, at: AtPosition): Promise<void> {
    const found = await this.needs.games.find(tapped(at));
    if (!found.ok) return tellRefusal(context, found.refusal);
    const { game } = found.value;
    const color = colorOf(game, context.member.id);
    if (color !== turnOf(game))
      return tellRefusal(context, { code: color || hasTeam(game) ? 'not-your-turn' : 'not-a-player' });
    const settings = await this.needs.settings.member(context.member.id);
    const prompt = targetsMessage(context.reader, found.value, { chosen: context.chosen, settings });
    if (!prompt) return tellRefusal(context, { code: 'stale' });
    await context.reply.tell(prompt);
    this.notePrompt(context, at);
  }

  async tapped(
    context: TapContext,
    at: AtPosition,
    move: Move | undefined,
    isConfirmed: boolean,
  ): Promise<void> {
    const { actions, settings } = this.needs;
    if (!move) return tellRefusal(context, { code: 'not-a-move' });
    const chosen = await settings.member(context.member.id);
    const record = !isConfirmed && chosen.confirm !== 'never' && (await this.awaiting(context, tapped(at)));
    if (record && asksBeforeMove(chosen, record.game) && record.game.history.position.isLegal(move))
      return this.propose(context, record, move, 'update');
    const sentAt = context.sentAt - (this.promptWaits.get(`${at.game}:${at.seen}`) ?? 0);
    const moved = await actions.actFromPrivate({ ...context, sentAt }, tapped(at), {
      type: 'move',
      by: context.member.id,
      move,
    });
    if (moved) this.pointToNextGame(context, moved);
  }

  /** The question may be a leftover, whose move has been played in some other way. */
  async cancel({ reader, reply }: TapContext, at: AtPosition): Promise<void> {
    const record = await this.needs.games.forBoard(at.game);
    await reply.update(
      record && record.positionVersion !== at.seen
        ? tooLateToCancelText(reader, record)
        : reader.say('play-cancelled'),
    );
  }

  /** In direct messages. The move is played only if it fits the game whose board is lowest, and no other. */
  private async amongSeveral(
    context: Context,
    records: readonly GameRecord[],
    text: string,
    isConfirmed: boolean,
  ): Promise<void> {
    const { games, settings } = this.needs;
    const { reader, member, reply } = context;
    const awaiting = records.filter(({ game }) => colorOf(game, member.id) === turnOf(game));
    const fitting = awaiting.flatMap((record) => {
      const read = readNextMove(record.game.history, text, reader.notation);
      return read.ok ? { record: startClockOnReply(games, context, record), move: read.value } : [];
    });
    const lowest = records[0]!;
    if (fitting.some(({ record }) => record !== lowest))
      return reply.refuse(whichGameMessage(reader, fitting));
    if (!awaiting.includes(lowest)) return tellRefusal(context, { code: 'not-your-turn' });
    const read = readNextMove(lowest.game.history, text, reader.notation);
    if (!read.ok) {
      const refusal = refusedGameMove(reader, startClockOnReply(games, context, lowest), {
        text,
        refusal: read.refusal,
      });
      const opponent = boldName(lowest.game.players[opposite(turnOf(lowest.game))]);
      return reply.refuse({
        ...refusal,
        content: lines(reader.say('play-fits-no-game', { id: lowest.id, opponent }), refusal.content),
      });
    }
    const isAsked = !isConfirmed && asksBeforeMove(await settings.member(member.id), lowest.game);
    await this.read(context, startClockOnReply(games, context, lowest), text, !isAsked);
  }

  /** For a text that is read here, since its move is shown first or has been. */
  private async read(
    context: Context,
    record: GameRecord,
    text: string,
    isConfirmed: boolean,
    remark?: string,
  ): Promise<void> {
    const { actions } = this.needs;
    const notation = context.reader.notation;
    const read = readNextMove(record.game.history, text, notation);
    if (!read.ok) {
      return context.reply.refuse(
        remark
          ? { content: remark }
          : refusedGameMove(context.reader, record, { text, refusal: read.refusal }),
      );
    }
    if (!isConfirmed) return this.propose(context, record, read.value, 'tell', remark);
    const { id, positionVersion } = record;
    const moved = await actions.commit(
      context,
      { id, positionVersion },
      { type: 'move', by: context.member.id, move: read.value },
    );
    if (moved) this.pointToNextGame(context, moved);
  }

  private async propose(
    context: Context,
    record: GameRecord,
    move: Move,
    how: 'tell' | 'update',
    remark?: string,
  ): Promise<void> {
    const { settings, ratingsShown } = this.needs;
    const message = proposalMessage(context.reader, record, move, {
      chosen: await settings.member(context.member.id),
      ratings: await ratingsShown(record),
    });
    await context.reply[how]({ ...message, content: lines(remark, message.content) });
    this.notePrompt(context, { game: record.id, seen: record.positionVersion });
  }

  private notePrompt({ sentAt }: Context, { game, seen }: AtPosition): void {
    this.promptWaits.set(
      `${game}:${seen}`,
      Math.min(this.needs.discordClock.steady() - sentAt, TRANSIT_ALLOWANCE),
    );
  }

  /** The game, if it is this member's move there. */
  private async awaiting(invocation: Invocation, target: SeenGame): Promise<GameRecord | undefined> {
    const { games } = this.needs;
    const found = await games.find(target);
    const isTheirs = found.ok && colorOf(found.value.game, invocation.member.id) === turnOf(found.value.game);
    return isTheirs ? startClockOnReply(games, invocation, found.value) : undefined;
  }

  /** After a move in a slow game between people, or by a simul's host, a private link to the member's next game. */
  private pointToNextGame({ reader, member, reply, onceAnswered }: Context, record: GameRecord): void {
    const { discordClock } = this.needs;
    const { game } = record;
    const isHost = isSimulHost(game, member.id);
    const isOwnMoveAgain = !game.outcome && game.players[turnOf(game)].id === member.id;
    if (!isHost && (game.clock.control.kind === 'minutes' || isAgainstComputer(game) || isOwnMoveAgain))
      return;
    onceAnswered.push(async () => {
      const waiting = await (isHost
        ? waitingBoards(this.needs, record, member.id)
        : this.byUrgency(member.id));
      const [next] = waiting;
      if (!next) return;
      const due = timeRunsOutAt(next, discordClock.steady());
      await reply.tell(nextGameMessage(reader, next, waiting.length, due && discordClock.epochOf(due)));
    });
  }

  /** The member's games against people in which it is their move. */
  private async byUrgency(memberId: string): Promise<OngoingGame[]> {
    const { ownGames, discordClock } = this.needs;
    const waiting = (await ownGames.toMove(memberId)).filter(
      (other) => !isAgainstComputer(other) && pausedUntil(other.clock) === undefined,
    );
    return byWhatIsDue(waiting, memberId, discordClock.steady());
  }

  /** A player may not know yet that their game is over. */
  private async tellOfNoGame(context: Context): Promise<void> {
    const last = await this.needs.games.latest(context.channelId);
    const hasMovedOn = (await this.needs.ownGames.ongoing(context.member.id)).some(
      ({ id, parentChannelId }) => parentChannelId === context.channelId && id > (last?.id ?? 0),
    );
    if (hasMovedOn || !last?.game.outcome || !(colorOf(last.game, context.member.id) || hasTeam(last.game)))
      return this.needs.actions.tell(context, { code: 'no-game' });
    const { players, outcome } = last.game;
    await context.reply.tell(
      lines(
        context.reader.say('play-game-over', { id: last.id }),
        outcomeText(context.reader, outcome, (color) => boldName(players[color])),
      ),
    );
  }
}
