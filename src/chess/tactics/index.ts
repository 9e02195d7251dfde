export { type Cause, type CauseKind, causeOf, isMissed } from './cause.js';
export { tacticsFrom, tacticsOf } from './motifs.js';
export { type Tactic, THEMES } from './tactic.js';
