// Compares Rookery's blunders with Lichess's marks in a PGN file: `npm run review-agreement -- FILE [ENGINE]`.
// With no engine named it uses the bundled one. Games that Lichess has not analysed are passed over.
// Reviews were tuned on the first 35 games of fixtures/pgns/big.pgn in CorentinGS/chess, and on the analysed ones among
// the first 200 of lichess_db_1000k.pgn in niklasf/shakmaty, so figures on those flatter.
// The held-out games are the analysed ones among games 101 to 180 of big.pgn.
import { readFileSync } from 'node:fs';
import { readPgn } from '../src/chess/notation/pgn-reader.js';
import { Engine } from '../src/engine/engine.js';
import { BUNDLED, choosePrograms } from '../src/engine/programs.js';
import { analyse, flawsOf } from '../src/features/review/analysis.js';
import { unwrap } from '../src/support/result.js';
import { share } from './share.js';

const [path, enginePath] = process.argv.slice(2);
if (!path) throw new Error('Usage: npm run review-agreement -- FILE [ENGINE]');

/** The mark after each move of the main line, as a NAG or as its symbol. */
function marksIn(game: string): string[] {
  let movetext = game.replace(/\{[^}]*\}|^\[.*$/gm, ' ');
  while (/\([^()]*\)/.test(movetext)) movetext = movetext.replace(/\([^()]*\)/g, ' ');
  return [...movetext.matchAll(/[a-hKQRBNO][\w=+#-]+([?!]*)(?:\s+\$(\d+))?/g)].map(
    ([, symbol = '', nag]) => ({ 2: '?', 4: '??', 6: '?!' })[nag ?? ''] ?? symbol,
  );
}

const engine = new Engine(enginePath ? choosePrograms(enginePath) : { play: BUNDLED, analysis: BUNDLED });
const tally = { plies: 0, theirs: 0, theirsFound: 0, ours: 0, oursConfirmed: 0 };
const mistakes = { theirs: 0, ours: 0, oursMarked: 0 };
const started = performance.now();
for (const text of readFileSync(path, 'utf8').split(/^(?=\[Event )/m)) {
  const [entry] = readPgn(text);
  if (!entry || !text.includes('%eval')) continue;
  const { history, variant } = unwrap(entry.game);
  const marks = marksIn(text);
  if (marks.length !== history.length) throw new Error('The marks and the moves do not line up');
  const ours = new Map(
    flawsOf(history, await analyse(engine, history, variant)).map(({ index, judgement }) => [
      index,
      judgement,
    ]),
  );
  tally.plies += history.length;
  for (const [ply, mark] of marks.entries()) {
    const judgement = ours.get(ply);
    tally.theirs += Number(mark === '??');
    tally.theirsFound += Number(mark === '??' && (judgement === 'mistake' || judgement === 'blunder'));
    tally.ours += Number(judgement === 'blunder');
    tally.oursConfirmed += Number(judgement === 'blunder' && (mark === '?' || mark === '??'));
    mistakes.theirs += Number(mark === '?');
    mistakes.ours += Number(judgement === 'mistake');
    mistakes.oursMarked += Number(judgement === 'mistake' && mark.startsWith('?'));
  }
  console.error(JSON.stringify(tally));
}

console.log(
  `${engine.nameOf('analysis')}, ${tally.plies} plies, ${(((performance.now() - started) / 1000 / tally.plies) * 80).toFixed(1)} s for 80 plies`,
);
console.log(
  `Lichess's blunders that Rookery marks mistake or worse: ${share(tally.theirsFound, tally.theirs)}`,
);
console.log(
  `Rookery's blunders that Lichess marks mistake or worse: ${share(tally.oursConfirmed, tally.ours)}`,
);
// Calling more moves mistakes would raise the first figure for nothing, and would show here.
console.log(
  `Rookery's mistakes that Lichess marks at all: ${share(mistakes.oursMarked, mistakes.ours)}. Lichess has ${mistakes.theirs} mistakes.`,
);
engine.stop();
