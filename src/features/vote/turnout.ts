import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../../service/game-record.js';
import { recent } from '../../support/recent.js';
import { Tasks } from '../../support/tasks.js';
import { type Clocks, SECOND } from '../../support/time.js';
import type { Tally } from './tally.js';

/** What a board says of a vote that is open. */
export interface Turnout {
  readonly voters: number;
  readonly closesAt: number | undefined;
  /** A count that plays no move is told on the same board. */
  readonly tally: Tally | undefined;
}

interface Shown {
  readonly positionVersion: number;
  /** Undefined if it is not known. */
  readonly turnout: Turnout | undefined;
  readonly edits: number;
  readonly nextEditAt: number;
}

const FIRST_PAUSE = 2 * SECOND;
/** Each pause is this much longer than the last, which holds a three-day window to under 30 edits. */
const GROWTH = 1.5;

/** Keeps the count under each board current, in few edits however many vote. */
export class TurnoutEdits {
  private readonly shown = recent<number, Shown>(10_000);
  private readonly startedAt: number;

  constructor(
    private readonly rewrite: (record: GameRecord) => Promise<boolean>,
    private readonly tasks: Tasks,
    private readonly clocks: Clocks,
  ) {
    this.startedAt = clocks.now();
  }

  /** Has the board edited if it is out of date and has rested. Returns when to ask again, if that is needed. */
  update(record: GameRecord, turnout: Turnout): number | undefined {
    const now = this.clocks.steady();
    const known = this.shown.get(record.id);
    const shown = known?.positionVersion === record.positionVersion ? known : this.asPosted(record, turnout);
    this.shown.set(record.id, shown);
    if (shown.turnout && isAlike(shown.turnout, turnout)) return undefined;
    if (now < shown.nextEditAt) return shown.nextEditAt;
    const next = {
      ...shown,
      turnout,
      edits: shown.edits + 1,
      nextEditAt: now + Math.round(FIRST_PAUSE * GROWTH ** shown.edits),
    };
    this.shown.set(record.id, next);
    const forgetIfLost = (isDone: boolean): void => {
      if (!isDone && this.shown.get(record.id) === next)
        this.shown.set(record.id, { ...next, turnout: undefined });
    };
    this.tasks.run("A vote's count", this.rewrite(record).then(forgetIfLost));
    return next.nextEditAt;
  }

  /** A board that this process has posted began with no votes and an open window. */
  private asPosted({ positionVersion, changedAt }: GameRecord, { closesAt, tally }: Turnout): Shown {
    const isKnown = changedAt >= this.startedAt && closesAt !== undefined;
    return {
      positionVersion,
      turnout: isKnown ? { voters: 0, closesAt, tally } : undefined,
      edits: 0,
      nextEditAt: 0,
    };
  }
}

function isAlike(a: Turnout, b: Turnout): boolean {
  return (
    a.voters === b.voters &&
    isDeepStrictEqual(a.tally, b.tally) &&
    Math.abs((a.closesAt ?? 0) - (b.closesAt ?? 0)) < SECOND
  );
}
