// Checks the rules against public test data, which is not part of the project: `npm run check:data -- <folder>`.
// The folder holds `perft/`, with lines of `FEN; D1 n; D2 n`.
import { checkPerft } from './data-checks/perft.js';

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: npm run check:data -- <folder>');
  process.exit(2);
}

const failures = checkPerft(`${folder}/perft`);
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
