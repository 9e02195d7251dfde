export { tacticsOf } from './motifs.js';
export { type Tactic, THEMES, type Theme } from './tactic.js';
