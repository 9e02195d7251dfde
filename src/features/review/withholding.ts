import type { Withheld } from '../../engine/fair-play-guard.js';
import type { Analysis } from './analysis.js';
import type { Evaluation } from './verdict.js';

/** A review as it may be shown now. It holds nothing of the withheld positions, so that no view has to take care. */
export function withholding(analysis: Analysis, withheld: Withheld | undefined): Analysis {
  if (!withheld) return analysis;
  const evaluations: Evaluation[] = [];
  for (const [ply, evaluation] of analysis.evaluations.entries()) {
    if (withheld.plies.has(ply)) {
      evaluations.push({ score: evaluations.at(-1)?.score ?? { cp: 0 }, line: '', isWithheld: true });
      continue;
    }
    // A best line may follow the game into one of them.
    const moves = evaluation.line.split(' ');
    const reached = moves.findIndex((_move, index) => withheld.plies.has(ply + index));
    evaluations.push(reached < 0 ? evaluation : { ...evaluation, line: moves.slice(0, reached).join(' ') });
  }
  return { ...analysis, evaluations, whyWithheld: withheld.why };
}
