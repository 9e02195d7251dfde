import type { Color } from '../../chess/color.js';
import type { CauseKind } from '../../chess/tactics/index.js';
import { ANY_THEME } from '../exercises/exercise.js';
import type { Weaknesses } from '../review/weaknesses.js';
import type { Finding } from './finding.js';

/** `aim` is what it is good for. */
export type Training =
  | { readonly kind: 'storm' | 'drill' }
  | { readonly kind: 'puzzles'; readonly theme: string; readonly aim: 'speed' | 'depth' | 'opening' | 'any' }
  | { readonly kind: 'mistakes'; readonly theme: string; readonly cause: CauseKind };

/** What could be started just now. */
export interface Available {
  readonly hasStorm: boolean;
  /** The side that a drill would begin with, if any move is due. */
  readonly drill: Color | undefined;
}

/** One slip is no habit. */
const LEAST_MISTAKES = 3;

/** The other kinds of mistake are themes by their own names. */
const THEMES: Partial<Record<CauseKind, string>> = {
  allowsMate: 'mate',
  missedMate: 'mate',
  losesMaterial: 'hangingPiece',
  missedWin: 'advantage',
};

export function trainingFor(
  finding: Finding | undefined,
  { kinds }: Weaknesses,
  available: Available,
): Training {
  if (finding) return against(finding, available);
  const [costliest] = kinds;
  if (!costliest || costliest.mistakes < LEAST_MISTAKES)
    return { kind: 'puzzles', theme: ANY_THEME, aim: 'any' };
  return { kind: 'mistakes', theme: THEMES[costliest.name] ?? costliest.name, cause: costliest.name };
}

function against(finding: Finding, { hasStorm, drill }: Available): Training {
  const { color, speed } = finding.kind === 'score' ? finding.score.group : {};
  if (finding.kind === 'flags' || speed === 'bullet' || speed === 'blitz')
    return hasStorm ? { kind: 'storm' } : { kind: 'puzzles', theme: 'oneMove', aim: 'speed' };
  if (speed) return { kind: 'puzzles', theme: 'long', aim: 'depth' };
  return drill && drill === (color ?? drill)
    ? { kind: 'drill' }
    : { kind: 'puzzles', theme: 'opening', aim: 'opening' };
}
