import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import type { RushStanding } from '../../../features/puzzles/live/protocol.js';
import { spokenMove } from '../../../text/spoken-move.js';
import type { Look, Task } from '../../protocol.js';
import { reader } from '../reader.js';
import type { Sound } from '../sounds.js';

export interface SceneAction {
  readonly action: string;
  readonly label: string;
  readonly isPrimary?: boolean;
  /** It takes every tap of a quick run. */
  readonly repeats?: boolean;
}

/** A message of the server's, in words. The screen shows it without knowing what is being solved. */
export interface Scene {
  readonly look: Look;
  readonly seen: string;
  readonly task: Task | null;
  readonly title: string;
  readonly status: string;
  readonly tone: 'plain' | 'turn' | 'good' | 'warning' | 'result';
  readonly about: string;
  readonly actions: readonly SceneAction[];
  readonly subject?: string;
  readonly hinted?: Move | undefined;
  readonly tally?: string;
  /** As they were when the message was sent. */
  readonly clock?: { readonly startsIn: number; readonly timeLeft: number; readonly isTicking: boolean };
  readonly players?: readonly RushStanding[];
  /** For a screen reader, with its sound. It is told once, when `key` changes. */
  readonly news: {
    readonly key: string;
    readonly lines: readonly string[];
    readonly sound?: Sound | undefined;
  };
}

export function lastMoveTold({ lastPly }: History): string[] {
  return lastPly
    ? [reader.say('solvepage-played', { color: lastPly.before.turn, move: spokenMove(reader, lastPly) })]
    : [];
}
