import { readdirSync, readFileSync } from 'node:fs';
import { makeFen, parseFen } from '../../src/chess/notation/fen.js';
import { perft } from '../../src/chess/perft.js';
import { chess960Position } from '../../src/chess/variant.js';
import { unwrap } from '../../src/support/result.js';

const MOST_NODES = 1_000_000;
/** Positions with a check that no game can reach, by their number in the file from 0. They may be refused. */
const IMPOSSIBLE: Record<string, number[]> = {
  'standard.epd': [50],
  'special-moves.epd': [132],
  'tricky.perft': [14, 15, 16, 17],
};

interface Case {
  readonly fen: string;
  readonly counts: readonly (readonly [depth: number, nodes: number])[];
}

function casesIn(name: string, text: string): Case[] {
  const entries = name.endsWith('.perft')
    ? text.split(/^epd /m).slice(1)
    : text.split('\n').filter((line) => line.includes('/'));
  return entries.map((entry) => ({
    fen: entry.split(/[;\n]/)[0] ?? '',
    counts: [...entry.matchAll(/(?:;\s*D|^perft )(\d+) (\d+)/gm)].map(
      ([, depth, nodes]) => [Number(depth), Number(nodes)] as const,
    ),
  }));
}

/** Returns a line for each disagreement. */
export function checkPerft(folder: string): string[] {
  const failures: string[] = [];
  const totals = { positions: 0, counts: 0, refused: 0, numbered: 0 };
  for (const name of readdirSync(folder).filter((file) => /\.(epd|perft)$/.test(file))) {
    for (const [index, { fen, counts }] of casesIn(
      name,
      readFileSync(`${folder}/${name}`, 'utf8'),
    ).entries()) {
      const position = parseFen(fen);
      totals[position.ok ? 'positions' : 'refused']++;
      if (!position.ok) {
        if (!IMPOSSIBLE[name]?.includes(index))
          failures.push(`${name} ${index}: refused as ${position.refusal.code}`);
        continue;
      }
      for (const [depth, nodes] of counts.filter((count) => count[1] <= MOST_NODES)) {
        const found = perft(position.value, depth);
        totals.counts++;
        if (found !== nodes)
          failures.push(`${name} ${index}: ${found} nodes at depth ${depth}, not ${nodes}`);
      }
    }
  }
  for (const [, number, fen = ''] of readFileSync(`${folder}/chess960-numbering.tsv`, 'utf8').matchAll(
    /^(\d+)\t.*\t(.+)$/gm,
  )) {
    totals.numbered++;
    if (makeFen(chess960Position(Number(number))) !== makeFen(unwrap(parseFen(fen))))
      failures.push(`Chess960 ${number} differs`);
  }
  console.log(
    `perft: ${totals.counts} counts in ${totals.positions} positions, ${totals.refused} positions refused, ${totals.numbered} Chess960 numbers, ${failures.length} wrong`,
  );
  return totals.counts > 0 ? failures : ['No perft counts were found'];
}
