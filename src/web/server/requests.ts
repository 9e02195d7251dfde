import { type Color, opposite } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import type { Move } from '../../chess/move.js';
import { makeCoordinates, parseUci } from '../../chess/notation/uci.js';
import type { PlayerAction } from '../../game/action.js';
import { openOffer, turnOf } from '../../game/game.js';
import { FULL_LAG_QUOTA, spendOnLag } from '../../game/lag-quota.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameService, GameTarget } from '../../service/game-service.js';
import { asksBeforeMove } from '../../service/settings.js';
import { recent } from '../../support/recent.js';
import type { Tasks } from '../../support/tasks.js';
import type { Now } from '../../support/time.js';
import type { Chat, Rematches } from '../ports.js';
import type { PageAction, Request } from '../protocol.js';
import {
  DONE,
  otherCommand,
  questionAnswer,
  questionIn,
  type Reply,
  refused,
  refusedWith,
  typedMove,
} from './replies.js';
import type { Room } from './room.js';
import type { Sight } from './sight.js';
import type { Visitor } from './visitor.js';

const REMATCH_ANSWERS = {
  rematch: 'ask',
  'accept-rematch': 'accept',
  'decline-rematch': 'decline',
  'cancel-rematch': 'cancel',
} as const;

type RematchAction = keyof typeof REMATCH_ANSWERS;

const MOST_QUOTAS = 50_000;

export interface RequestsParts {
  readonly games: GameService;
  readonly rematches: Rematches;
  readonly chat: Chat;
  readonly sight: Sight;
  readonly tasks: Tasks;
  readonly steady: Now;
  /** Brings the pages of a finished game up to date with its rematch. */
  readonly lookAhead: (room: Room) => Promise<void>;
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

  constructor(private readonly parts: RequestsParts) {}

  async answer(room: Room, visitor: Visitor, request: Request, arrivedAt: number): Promise<Reply> {
    const { side } = visitor;
    const question = request.type === 'text' ? questionIn(request.text) : undefined;
    if (question !== undefined) {
      if (room.isWithheldFrom(visitor)) return refused({ code: 'stale' });
      return questionAnswer(room.record.game, question, side, this.parts.steady());
    }
    if (!side) return refused({ code: 'not-a-player' });
    const asking = { room, visitor, side, seen: request.seen, arrivedAt };
    if (request.type === 'text') return otherCommand(request.text) ?? this.typed(asking, request.text);
    if (request.type === 'action')
      return isRematch(request.action)
        ? this.rematch(asking, request.action)
        : this.perform(asking, request.action);
    const record = this.toMoveIn(asking);
    if ('kind' in record) return record;
    const move = parseUci(record.game.history.position, request.move);
    return move ? this.play(asking, move) : refused({ code: 'not-legal' });
  }

  private async typed(asking: Asking, text: string): Promise<Reply> {
    const { notation, chosen } = asking.visitor;
    const record = this.toMoveIn(asking);
    if ('kind' in record) return record;
    const move = typedMove(record.game.history, text, notation);
    if ('kind' in move) return move;
    return asksBeforeMove(chosen, record.game)
      ? { kind: 'proposed', move: makeCoordinates(move) }
      : this.play(asking, move);
  }

  /** The position that the page has seen, in which its move is read. */
  private toMoveIn({ room, visitor, side, seen }: Asking): GameRecord | Reply {
    const { record } = room;
    if (record.game.outcome) return refused({ code: 'game-over' });
    if (record.positionVersion !== seen || room.isWithheldFrom(visitor)) return refused({ code: 'stale' });
    return turnOf(record.game) === side ? record : refused({ code: 'not-your-turn' });
  }

  private async play({ room, visitor, seen, arrivedAt }: Asking, move: Move): Promise<Reply> {
    const { gameId, memberId } = visitor.pass;
    const key = `${gameId} ${memberId}`;
    const { forgiven, quota } = spendOnLag(this.lagQuotas.get(key) ?? FULL_LAG_QUOTA, visitor.connection.lag);
    const action = { type: 'move', by: memberId, move } as const;
    const sentAt = arrivedAt - forgiven - room.handoverDelay(seen);
    const reply = await this.act(room, { id: gameId, positionVersion: seen }, action, sentAt);
    if (reply.kind === 'done') this.lagQuotas.set(key, quota);
    return reply;
  }

  private async perform(
    { room, visitor, side, seen, arrivedAt }: Asking,
    action: Exclude<PageAction, RematchAction>,
  ): Promise<Reply> {
    const { gameId: id, memberId: by } = visitor.pass;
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

  private async act(room: Room, target: GameTarget, action: PlayerAction, sentAt: number): Promise<Reply> {
    const { games } = this.parts;
    room.pageActions.add(action);
    const result = await games.act(target, action, sentAt);
    if (!result.ok) return refused(result.refusal);
    const isTooLate = action.type === 'move' && result.value.notice.kind === 'end';
    return isTooLate ? refused({ code: 'too-late' }) : DONE;
  }

  private async rematch({ room, visitor, side }: Asking, action: RematchAction): Promise<Reply> {
    const { rematches, chat, sight, lookAhead } = this.parts;
    const { record } = room;
    const member = record.game.players[side];
    if (room.rematchId) return DONE;
    if (!room.mayRematch) return refused({ code: 'no-rematch' });
    const wouldStart = action === 'rematch' || action === 'accept-rematch';
    if (wouldStart && (await sight.canSee(member.id, record)) === false)
      return refused({ code: 'channel-hidden' });
    const request = {
      member: { id: visitor.pass.memberId, name: member.name },
      requestId: chat.newRequestId(),
    };
    const whyNot = await rematches.answer(request, record, side, REMATCH_ANSWERS[action]);
    await lookAhead(room);
    return whyNot && !room.rematchId ? refusedWith(whyNot) : DONE;
  }
}

function isRematch(action: PageAction): action is RematchAction {
  return action in REMATCH_ANSWERS;
}
