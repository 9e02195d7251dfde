import { setTimeout as sleep } from 'node:timers/promises';
import { boardEnding } from '../../src/chess/ending.js';
import { History, type Ply } from '../../src/chess/history.js';
import { numberedSan, parseSan } from '../../src/chess/notation/san.js';
import { restoreStart, storeMoves } from '../../src/chess/notation/stored-history.js';
import type { Game as GameRow } from '../../src/db/generated/sqlite/client.js';
import { until } from '../bot-process.js';
import type { Message } from '../discord/model.js';
import { isBoard, type Table } from '../table.js';
import { RESEND_AFTER_MS } from './soak-game.js';
import { TICK_MS, TOLERANCE_MS, UNTIMED_PLIES } from './stopwatch.js';
import type { Weather } from './weather.js';

/** Far from every other game of the soak, or the fair-play guard could rightly keep the computer waiting. */
const START = 'nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w - - 0 1';
const RATING = 800;
/** Less than the outages come to, so that a flag falls if they are charged. */
const CLOCK = { time: '0.25+2', allowanceMs: 15_000, incrementMs: 2000 };
const MOVE_ON_A_BOARD = /\*\*(\d+)\.(\.\.)? (\S+?)\*\*/;

/** A member with White against the computer, who learns its moves from the channel alone. */
export class ComputerGame {
  private history = History.from(restoreStart(START));
  /** The move that each ply's board told of. */
  private readonly shown = new Map<number, string>();
  /** The member's move for each of their plies. */
  private readonly chosen = new Map<number, Ply>();
  private wrongMoves = 0;
  private isFlagged = false;
  /** By the member's stopwatch, which runs from the computer's board to that of their move, except in an outage. */
  private leftMs = CLOCK.allowanceMs;
  private ended = { isUnfair: false, isStuck: false };

  constructor(
    readonly table: Table,
    private readonly pick: (bound: number) => number,
    private readonly isTimed: boolean,
  ) {}

  async start(): Promise<this> {
    const { table, isTimed } = this;
    const time = isTimed ? CLOCK.time : 'none';
    await table.white.slash(table.channel, 'computer', { rating: RATING, color: 'white', fen: START, time });
    await until('the first board', () => table.posts().some(isBoard));
    return this;
  }

  notice(message: Message): void {
    if (!isBoard(message)) return;
    this.isFlagged ||= message.content.includes('ran out of time');
    const [, number, isBlacks, san] = MOVE_ON_A_BOARD.exec(message.content) ?? [];
    if (!san) return;
    const ply = 2 * Number(number) - (isBlacks ? 0 : 1);
    const own = this.chosen.get(ply);
    const isAsMeant = isBlacks || (own && numberedSan(own) === `${number}. ${san}`);
    if (!isAsMeant || (this.shown.get(ply) ?? san) !== san) this.wrongMoves++;
    this.shown.set(ply, san);
    const move = ply === this.history.length + 1 && parseSan(this.history.position, san);
    if (move) this.history = this.history.play(move);
  }

  /** Once `movesOn` is false, the member makes one more move and waits for its answer. */
  async playToTheCalm(weather: Weather, movesOn: () => boolean, waits: () => boolean): Promise<void> {
    for (let isLast = false; !isLast && !this.isOver && waits(); ) {
      isLast = !movesOn();
      await this.move(weather, waits);
      while (this.awaitsComputer && waits()) await sleep(TICK_MS);
    }
    // After this nobody is at the board, and the member's flag may fairly fall.
    this.ended = {
      isUnfair: this.isFlagged && (this.history.position.turn === 'black' || this.leftMs > TOLERANCE_MS),
      isStuck: !this.isOver && !waits(),
    };
  }

  audit(row: GameRow): Record<'done' | 'failures', Record<string, number>> {
    const { history, ended } = this;
    return {
      done: {
        [`computer's moves ${this.isTimed ? 'on a' : 'with no'} clock`]: Math.floor(history.length / 2),
      },
      failures: {
        "computer's games with a lost, doubled or wrong move": Number(
          this.wrongMoves > 0 || row.moves !== storeMoves(history.moves),
        ),
        "computer's games with an unfair flag": Number(ended.isUnfair),
        "computer's games stuck": Number(ended.isStuck),
      },
    };
  }

  private get isOver(): boolean {
    return this.isFlagged || boardEnding(this.history) !== undefined;
  }

  private get awaitsComputer(): boolean {
    return this.history.position.turn === 'black' && !this.isOver;
  }

  /** It is sent with its number, since a copy may arrive after the computer's answer. */
  private async move(weather: Weather, waits: () => boolean): Promise<void> {
    const { history, table } = this;
    const isCharged = history.length >= UNTIMED_PLIES;
    const ply = this.choose();
    this.chosen.set(history.length + 1, ply);
    let sendAt = Date.now() + this.pick(this.isTimed ? 1500 : 4000);
    for (let last = Date.now(); this.history === history && !this.isFlagged && waits(); ) {
      if (last >= sendAt) {
        sendAt = last + RESEND_AFTER_MS;
        table.white.send(table.channel, 'move', { move: numberedSan(ply) });
      }
      await sleep(TICK_MS);
      const tick = Date.now() - last;
      last += tick;
      if (isCharged && weather.isPlayable) this.leftMs -= tick;
    }
    if (isCharged && this.history !== history) this.leftMs += CLOCK.incrementMs;
  }

  /** Any move that allows no mate at once, so that the game lasts. */
  private choose(): Ply {
    const before = this.history.position;
    const moves = before.legalMoves();
    const safe = moves.filter((move) => {
      const after = before.play(move);
      return !after.legalMoves().some((reply) => after.play(reply).isCheckmate());
    });
    const among = safe.length > 0 ? safe : moves;
    return { before, move: among[this.pick(among.length)]! };
  }
}
