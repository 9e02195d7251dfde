// Compares Rookery's tactics with the themes in a Lichess puzzle file: `npm run theme-agreement -- FILE [HALF]`.
// HALF is `tuning`, on which the rules may be changed, or `held-out`.
import { THEMES, tacticsOf } from '../src/chess/tactics/index.js';
import { HALVES, readHalf } from './lichess-puzzles.js';
import { share } from './share.js';

const [path, half = 'tuning'] = process.argv.slice(2);
if (!path || !HALVES.includes(half))
  throw new Error('Usage: npm run theme-agreement -- FILE [tuning|held-out]');

const puzzles = readHalf(path, half).map(({ line, themes }) => ({
  theirs: themes,
  ours: tacticsOf(line).map(({ theme }) => theme),
}));

console.log(`${puzzles.length} puzzles in the ${half} half`);
for (const theme of THEMES) {
  const named = puzzles.filter(({ ours }) => ours.includes(theme));
  const tagged = puzzles.filter(({ theirs }) => theirs.includes(theme));
  const agreed = named.filter(({ theirs }) => theirs.includes(theme)).length;
  console.log(`${theme}: right in ${share(agreed, named.length)}, found in ${share(agreed, tagged.length)}`);
}
