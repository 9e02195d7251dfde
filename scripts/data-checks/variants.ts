import { OTHER_RULES } from '../../sandbox/other-rules.js';
import { canWin } from '../../src/chess/ending.js';
import { parseFen } from '../../src/chess/notation/fen.js';
import { perft } from '../../src/chess/perft.js';
import { RULES } from '../../src/chess/variants/index.js';
import { rowsOf } from './table.js';

/** Checks each `VARIANT.tsv` of perft counts and `horde-insufficient.tsv`. Returns a line for each disagreement. */
export function checkVariants(folder: string): string[] {
  const failures: string[] = [];
  const tally = (name: string, wrongs: readonly (string | false)[]): void => {
    const found = wrongs.filter((wrong) => wrong !== false);
    console.log(`${name}: ${wrongs.length - found.length} of ${wrongs.length} agree`);
    failures.push(...found.map((wrong) => `${name}: ${wrong}`));
  };

  for (const rules of OTHER_RULES) {
    const wrongs = rowsOf(`${folder}/${rules.name}.tsv`).map(([fen = '', depth, nodes]) => {
      const position = parseFen(fen, rules);
      const found = position.ok ? perft(position.value, Number(depth)) : position.refusal.code;
      return found !== Number(nodes) && `${fen} gives ${found} at depth ${depth}, not ${nodes}`;
    });
    tally(`${rules.name} perft`, wrongs);
  }
  const wrongs = rowsOf(`${folder}/horde-insufficient.tsv`).map(([fen = '', cannotWin]) => {
    const position = parseFen(fen, RULES.horde);
    const found = position.ok ? String(!canWin(position.value, 'white')) : position.refusal.code;
    return found !== cannotWin && `${fen} gives ${found}`;
  });
  tally('horde material', wrongs);
  return failures;
}
