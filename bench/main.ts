// Each figure beside its baseline, from one run: `npm run bench [-- name ...]`.
import type { Finding } from './measure.js';

const BENCHMARKS: Record<string, () => Promise<Iterable<Finding> | AsyncIterable<Finding>>> = {
  perft: async () => (await import('./rules.js')).perftSpeed(),
  variants: async () => (await import('./rules.js')).variantSpeed(),
  dead: async () => (await import('./dead-positions.js')).deadPositions(),
  texts: async () => (await import('./texts.js')).slowestTexts(),
  image: async () => (await import('./pictures.js')).boardImage(),
  move: async () => (await import('./moves.js')).wholeMove(),
  'late-move': async () => (await import('./moves.js')).lateMove(),
  seeks: async () => (await import('./seeks.js')).newSeek(),
  openings: async () => (await import('./openings.js')).openings(),
  drills: async () => (await import('./drills.js')).drills(),
  burst: async () => (await import('./scale.js')).burst(),
  'full-database': async () => (await import('./scale.js')).fullDatabase(),
  memory: async () => (await import('./scale.js')).memory(),
  neighbours: async () => (await import('./neighbours/main.js')).neighbours(),
  event: async () => (await import('./large-event.js')).largeEvent(),
  voters: async () => (await import('./voters.js')).voters(),
  live: async () => (await import('./live.js')).liveMoves(),
  'quick-games': async () => (await import('./live.js')).quickGames(),
  computer: async () => (await import('./engine.js')).computerReply(),
  human: async () => (await import('./human-model.js')).humanMove(),
  'computer-turns': async () => (await import('./engine.js')).computerTurns(),
  'review-delay': async () => (await import('./engine.js')).reviewDelay(),
  replay: async () => (await import('./pictures.js')).replay(),
  pairing: async () => (await import('./pairing.js')).swissPairing(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log('| Work | Rookery | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |');
for (const name of names) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark) throw new Error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}`);
  for await (const { work, rookery, baseline, ratio, target } of await benchmark()) {
    console.log(`| ${[work, rookery, baseline, ratio, target].join(' | ')} |`);
  }
}
