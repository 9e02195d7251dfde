import { storeHistory } from '../../../chess/notation/stored-history.js';
import { type Now, SECOND } from '../../../support/time.js';
import { lookOf } from '../../../web/server/replies.js';
import type { Session } from '../../../web/server/topic.js';
import type { Edge } from '../../edge-parts.js';
import {
  bonusAt,
  isSolving,
  playerOf,
  type Rush,
  type Rusher,
  STORM_PENALTY,
  standingsOf,
  timeLeftAt,
} from '../rush/rules.js';
import type { Rushes, RushWatcher } from '../rush/rushes.js';
import type { RushRecord } from '../rush/store.js';
import type { RushMessage } from './protocol.js';

/** A rush that is not running is looked at this often, for what another process has done to it. */
export const IDLE_LOOK = 2 * SECOND;

export interface RushRoomsParts extends Edge<'chat'> {
  readonly rushes: Rushes;
  readonly steady: Now;
}

interface Room {
  /** With the last message that each was sent. */
  readonly pages: Map<Session, string>;
  lookAt: number;
}

/** The pages that are open on each Storm and race. */
export class RushRooms implements RushWatcher {
  private readonly rooms = new Map<number, Room>();

  constructor(private readonly parts: RushRoomsParts) {}

  /** The rushes whose pages should be brought up to date now. */
  get due(): number[] {
    return [...this.rooms].flatMap(([id, { lookAt }]) => (lookAt <= this.parts.steady() ? id : []));
  }

  add(session: Session): void {
    const id = session.link.targetId;
    const room = this.rooms.get(id) ?? { pages: new Map(), lookAt: 0 };
    this.rooms.set(id, room);
    room.pages.set(session, '');
    session.connection.onClose(() => {
      room.pages.delete(session);
      if (room.pages.size === 0) this.rooms.delete(id);
    });
  }

  present(id: number): string[] {
    return [...(this.rooms.get(id)?.pages.keys() ?? [])].map(({ member }) => member.id);
  }

  async changed(id: number, record: RushRecord | undefined): Promise<void> {
    const room = this.rooms.get(id);
    if (!room) return;
    const countdowns: number[] = [];
    for (const [session, sent] of room.pages) {
      const player = record?.guildId === session.link.guildId && playerOf(record.rush, session.member.id);
      if (!player) {
        session.connection.close('hidden');
        continue;
      }
      const message = await this.messageFor(session, record, player);
      const text = JSON.stringify(message);
      if (message.startsIn > 0) countdowns.push(message.startsIn);
      if (text === sent || !room.pages.has(session)) continue;
      room.pages.set(session, text);
      session.connection.sendText(text);
    }
    room.lookAt = this.parts.steady() + Math.min(IDLE_LOOK, ...countdowns);
  }

  private async messageFor(session: Session, record: RushRecord, player: Rusher): Promise<RushMessage> {
    const { rushes, chat } = this.parts;
    const { rush } = record;
    const { mode, phase, elapsed } = rush;
    const { score, run, hasSkip, last } = player;
    const isIn = isSolving(rush, player, elapsed);
    const startsIn = isIn ? Math.max(0, player.runsFrom - elapsed) : 0;
    const board = isIn && startsIn === 0 && (await rushes.boardOf(rush, player));
    const here = this.present(record.id);
    return {
      type: 'rush',
      ...lookOf(session, chat.linkTo(record)),
      mode,
      phase,
      seen: String(player.turn),
      task: board ? { shown: storeHistory(board), side: board.position.turn, isOpen: true } : null,
      startsIn,
      timeLeft: isIn || phase === 'waiting' ? timeLeftAt(player, elapsed) : 0,
      score,
      run,
      hasSkip,
      last,
      bonus: lastBonus(rush, player),
      standings: standingsOf(rush).map((one) => ({
        name: one.name,
        rank: one.rank,
        score: one.score,
        isYou: one.userId === player.userId,
        isHere: here.includes(one.userId),
      })),
    };
  }
}

function lastBonus({ mode }: Rush, { last, run }: Rusher): number {
  if (last === 'wrong') return mode === 'storm' ? -STORM_PENALTY / SECOND : 0;
  return last === 'skipped' ? 0 : bonusAt(mode, run);
}
