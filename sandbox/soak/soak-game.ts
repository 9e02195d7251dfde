import { setTimeout as sleep } from 'node:timers/promises';
import { numberedSan } from '../../src/chess/notation/san.js';
import { storeMoves } from '../../src/chess/notation/stored-history.js';
import { usualStart } from '../../src/chess/variant.js';
import { RULES } from '../../src/chess/variants/index.js';
import type { Rules } from '../../src/chess/variants/rules.js';
import type { Message } from '../discord/model.js';
import { drawnOutGame, sansOf, unfinishedGame } from '../random-games.js';
import { isBoard, type Table } from '../table.js';

const PLIES = 300;
export const RESEND_AFTER_MS = 1500;

/** Two players with a fixed game to play. They know only what the channel shows, and resend a move that gets no board. */
export class SoakGame {
  sent = 0;
  /** How often each ply's board was posted, with a notification for the right player. */
  readonly boards = new Map<number, number>();
  /** Finds the move that a board tells of. */
  protected readonly headline: RegExp = /^\*\*(.+?)\*\*/;
  private readonly history;
  protected readonly sans: string[];
  private readonly plyByHeadline: Map<string, number>;

  constructor(
    readonly table: Table,
    seed: number,
    protected readonly pick: (bound: number) => number,
    rules: Rules = RULES.standard,
  ) {
    this.history =
      rules === RULES.standard ? unfinishedGame(seed, PLIES) : drawnOutGame(seed, PLIES, usualStart(rules));
    this.sans = sansOf(this.history);
    this.plyByHeadline = new Map(this.history.plies().map((ply, index) => [numberedSan(ply), index + 1]));
  }

  get seen(): number {
    return Math.max(0, ...this.boards.keys());
  }

  /** The first plies as the database should hold them. */
  stored(plies: number): string {
    return storeMoves(this.history.moves.slice(0, plies));
  }

  notice(message: Message): void {
    const ply = this.plyByHeadline.get(this.headline.exec(message.content)?.[1] ?? '');
    if (!ply || !isBoard(message)) return;
    if (message.notified.join() === this.moverAfter(ply).id)
      this.boards.set(ply, (this.boards.get(ply) ?? 0) + 1);
  }

  /** Plays on while `goesOn`, keeping the last plies back for the check that the game can continue. */
  async play(goesOn: () => boolean): Promise<void> {
    while (goesOn() && this.seen < this.sans.length - 2) {
      await this.advance(goesOn);
      await sleep(this.pick(600));
    }
  }

  /** Sends the next move until its board is seen. */
  async advance(keepsTrying: () => boolean): Promise<boolean> {
    const ply = this.seen;
    for (let sentAt = 0; this.seen === ply && keepsTrying(); await sleep(25)) {
      if (!this.isResendDue(sentAt)) continue;
      sentAt = Date.now();
      this.send(ply);
    }
    return this.seen > ply;
  }

  protected isResendDue(sentAt: number): boolean {
    return Date.now() - sentAt >= RESEND_AFTER_MS;
  }

  /** One move in five is sent twice, as by an impatient thumb. */
  protected send(ply: number): void {
    for (let copies = this.pick(5) === 0 ? 2 : 1; copies > 0; copies--, this.sent++)
      this.moverAfter(ply).send(this.table.channel, 'move', { move: this.sans[ply]! });
  }

  protected moverAfter(plies: number): Table['white'] {
    return plies % 2 === 0 ? this.table.white : this.table.black;
  }
}
