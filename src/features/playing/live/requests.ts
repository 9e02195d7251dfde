import { type Color, opposite } from '../../../chess/color.js';
import { drawClaim } from '../../../chess/ending.js';
import type { Move } from '../../../chess/move.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import { makeCoordinates, parseUci } from '../../../chess/notation/uci.js';
import type { PlayerAction } from '../../../game/action.js';
import { openOffer, turnOf } from '../../../game/game.js';
import { FULL_LAG_QUOTA, spendOnLag } from '../../../game/lag-quota.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { GameTarget } from '../../../service/game-service.js';
import { asksBeforeMove } from '../../../service/settings.js';
import { recent } from '../../../support/recent.js';
import { choicesOf, countedFromNow, questionIn, refused, typedMove } from '../../../web/server/replies.js';
import type { Hints } from '../../computer/hints.js';
import { followerIn } from '../../computer/own-strength.js';
import type { GameReply, PageAction, Request } from './protocol.js';
import type { Room } from './room.js';
import { RoomPoller } from './room-poller.js';
import type { RoomsParts } from './rooms.js';
import type { Visitor } from './visitor.js';

const REMATCH_ANSWERS = {
  rematch: 'ask',
  'accept-rematch': 'accept',
  'decline-rematch': 'decline',
  'cancel-rematch': 'cancel',
} as const;

type RematchAction = keyof typeof REMATCH_ANSWERS;

const MOST_QUOTAS = 50_000;

const DONE: GameReply = { kind: 'done' };
const BUTTON_NAME = /^\W*(resign|draw|takeback|accept|decline|abort|rematch|berserk|hint|help)\W*$/i;

interface Parts extends Pick<RoomsParts, 'games' | 'rematches' | 'chat' | 'now' | 'steady'> {
  readonly poller: RoomPoller;
  readonly hints: Hints;
}

interface Asking {
  readonly room: Room;
  readonly visitor: Visitor;
  readonly side: Color;
  readonly seen: number;
  /** By the steady clock. */
  readonly arrivedAt: number;
}

/** Turns what a page asks into an action of the game service, which alone decides. */
export class Requests {
  /** Of a player in a game, so that a new socket or a new link brings no new quota. */
  private readonly lagQuotas = recent<string, number>(MOST_QUOTAS);

  constructor(private readonly parts: Parts) {}

  async answer(room: Room, visitor: Visitor, request: Request, arrivedAt: number): Promise<GameReply> {
    const { side } = visitor;
    const question = request.type === 'text' ? questionIn(request.text) : undefined;
    if (question !== undefined) {
      if (room.isWithheldFrom(visitor)) return refused({ code: 'stale' });
      const { game } = room.record;
      const isOver = game.outcome !== undefined;
      return /clock|time/i.test(question)
        ? { kind: 'clocks', clock: game.clock, turn: turnOf(game), isOver, now: this.parts.steady() }
        : { kind: 'question', question, history: storeHistory(game.history), isOver, side };
    }
    if (!side) return refused({ code: 'not-a-player' });
    const asking = { room, visitor, side, seen: request.seen, arrivedAt };
    if (request.type === 'text') return this.typed(asking, request.text);
    if (request.type === 'action') {
      const { action } = request;
      if (action === 'hint') return this.hint(asking);
      return isRematch(action) ? this.rematch(asking, action) : this.perform(asking, action);
    }
    const record = this.toMoveIn(asking);
    if ('kind' in record) return record;
    const move = parseUci(record.game.history.position, request.move);
    return move ? this.play(asking, move) : refused({ code: 'not-legal' });
  }

  private async typed(asking: Asking, text: string): Promise<GameReply> {
    const { notation, chosen } = asking.visitor.session;
    const name = BUTTON_NAME.exec(text)?.[1]?.toLowerCase();
    if (name) return refused(name === 'help' ? { code: 'help' } : { code: 'has-a-button', name });
    const record = this.toMoveIn(asking);
    if ('kind' in record) return record;
    const move = typedMove(record.game.history, text, notation);
    if ('kind' in move) return move;
    return asksBeforeMove(chosen, record.game)
      ? { kind: 'proposed', move: makeCoordinates(move) }
      : this.play(asking, move);
  }

  /** The position that the page has seen, in which its move is read. */
  private toMoveIn({ room, visitor, side, seen }: Asking): GameRecord | GameReply {
    const { record } = room;
    if (record.game.outcome) return refused({ code: 'game-over' });
    if (record.positionVersion !== seen || room.isWithheldFrom(visitor)) return refused({ code: 'stale' });
    return turnOf(record.game) === side ? record : refused({ code: 'not-your-turn' });
  }

  private async play({ room, visitor, seen, arrivedAt }: Asking, move: Move): Promise<GameReply> {
    const { targetId: gameId, memberId } = visitor.session.link;
    const key = `${gameId} ${memberId}`;
    const { forgiven, quota } = spendOnLag(
      this.lagQuotas.get(key) ?? FULL_LAG_QUOTA,
      visitor.session.connection.lag,
    );
    const action = { type: 'move', by: memberId, move } as const;
    const reply = await this.act(room, { id: gameId, positionVersion: seen }, action, arrivedAt - forgiven);
    if (reply.kind !== 'done') return reply;
    this.lagQuotas.set(key, quota);
    visitor.hasMoved = true;
    return reply;
  }

  private async perform(
    { room, visitor, side, seen, arrivedAt }: Asking,
    action: Exclude<PageAction, RematchAction | 'hint'>,
  ): Promise<GameReply> {
    const { targetId: id, memberId: by } = visitor.session.link;
    // These mean the same whatever has been played since.
    if (action === 'resign' || action === 'abort' || action === 'berserk')
      return this.act(room, { id }, { type: action, by }, arrivedAt);
    if (action === 'claim-draw' && !drawClaim(room.record.game.history)) return refused({ code: 'stale' });
    // The opponent's request has crossed this one, which would grant it and so undo another move.
    if (action === 'takeback' && openOffer(room.record.game, 'takeback')?.by === opposite(side))
      return refused({ code: 'crossed-takeback' });
    const offer = action.endsWith('draw') ? 'draw' : 'takeback';
    const answer = (['accept', 'decline'] as const).find((type) => action.startsWith(type));
    const made: PlayerAction = answer ? { type: answer, offer, by } : { type: offer, by };
    return this.act(room, { id, positionVersion: seen }, made, arrivedAt);
  }

  private async act(
    room: Room,
    target: GameTarget,
    action: PlayerAction,
    sentAt: number,
  ): Promise<GameReply> {
    const { games } = this.parts;
    room.pageActions.add(action);
    const result = await games.act(target, action, sentAt);
    if (!result.ok) return refused(result.refusal);
    const isTooLate = action.type === 'move' && result.value.notice.kind === 'end';
    return isTooLate ? refused({ code: 'too-late' }) : DONE;
  }

  private async hint(asking: Asking): Promise<GameReply> {
    const { hints, now } = this.parts;
    const record = this.toMoveIn(asking);
    if ('kind' in record) return record;
    const { id, positionVersion, guildId, channelId } = record;
    const { member, notation } = asking.visitor.session;
    const hint = await hints.ask({ guildId, channelId, member }, { id, positionVersion });
    if (!hint.ok) return refused(countedFromNow(hint.refusal, now()));
    const { game, ply, isFirst } = hint.value;
    const best = choicesOf(ply.before, [ply.move], notation);
    return { kind: 'hint', best, isFirst, isFollowed: followerIn(game) !== undefined };
  }

  private async rematch({ room, visitor, side }: Asking, action: RematchAction): Promise<GameReply> {
    const { rematches, chat, poller, now } = this.parts;
    const record = visitor.outletOf(room.record);
    if (room.rematchId) return DONE;
    if (!room.mayRematch) return refused({ code: 'no-rematch' });
    const wouldStart = action === 'rematch' || action === 'accept-rematch';
    if (wouldStart && (await visitor.canSee(record)) === false) return refused({ code: 'channel-hidden' });

    const { id, name } = record.game.players[side];
    const actor = {
      ...visitor.session.link,
      member: { id, name },
      requestId: chat.newRequestId(),
      canSee: async () => true,
    };
    const refusal = await rematches.answer(actor, record, REMATCH_ANSWERS[action]);
    await poller.poll([room]);
    return refusal && !room.rematchId ? refused(countedFromNow(refusal, now())) : DONE;
  }
}

function isRematch(action: PageAction): action is RematchAction {
  return action in REMATCH_ANSWERS;
}
