import { boardEnding } from '../../chess/ending.js';
import { History } from '../../chess/history.js';
import { storeStart } from '../../chess/notation/stored-history.js';
import { pieceOf } from '../../chess/pieces/index.js';
import type { Position } from '../../chess/position.js';
import { CHOSEN } from '../../engine/fair-play-guard.js';
import { valueFor } from '../../engine/score.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import type { Requester } from '../../support/fair-queue.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { PlayOut } from '../exercises/exercise.js';
import { ENOUGH } from '../exercises/goals/play-out.js';
import { consult, type EngineParts } from '../exercises/refutation.js';
import { HOMEWORK_LIMITS, type Task } from './task.js';

export type GoalFault =
  | HelpRefusal
  | { readonly code: 'goal-over' | 'goal-no-pawn' | 'goal-no-engine' | 'goal-not-winning' | 'goal-lost' };

/** In centipawns. The engine's scores wander by about this, and a pupil's right move must not be refused. */
const MARGIN = 150;
const USUAL_HOLD = 15;

/** A position to play out against the engine, if the engine finds that its goal can be reached. */
export async function goalTask(
  parts: EngineParts,
  coach: Requester,
  start: Position,
  aim: PlayOut['aim'],
  within: number = aim === 'draw' ? USUAL_HOLD : HOMEWORK_LIMITS.moves,
): Promise<Result<{ task: Task; longerMate: number | undefined }, GoalFault>> {
  const history = History.from(start);
  if (boardEnding(history)) return refuse({ code: 'goal-over' });
  if (aim === 'promote' && start.board.squaresOf(pieceOf(start.turn, 'pawn')).length === 0)
    return refuse({ code: 'goal-no-pawn' });
  const found = await consult(parts, coach, history, CHOSEN);
  if (!found.ok) return found;
  if (!found.value) return refuse({ code: 'goal-no-engine' });
  const { score } = found.value;
  if (valueFor(start.turn, score) < ENOUGH[aim] + MARGIN)
    return refuse({ code: aim === 'draw' ? 'goal-lost' : 'goal-not-winning' });
  // A short search seldom finds a long mate at its shortest, so this is a doubt and no refusal.
  const longerMate = aim === 'mate' && 'mate' in score && score.mate > within ? score.mate : undefined;
  return ok({ task: { startFen: storeStart(start), aim, within }, longerMate });
}
