import { RULES } from '../src/chess/variants/index.js';
import type { Rules } from '../src/chess/variants/rules.js';

/** Every set of rules but standard chess. */
export const OTHER_RULES: readonly Rules[] = Object.values(RULES).filter((rules) => rules !== RULES.standard);
