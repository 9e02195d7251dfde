import type { Tactic } from '../chess/tactics/index.js';
import type { Reader } from './reader.js';

/** The idea of a tactic, with no move and no square. */
export function tacticHint(reader: Reader, { theme }: Tactic): string {
  return reader.say(`cause-idea-${theme}`);
}
