// Checks the rules against public test data, which is not part of the project: `npm run check:data -- <folder>`.
// The folder holds `perft/`, with lines of `FEN; D1 n; D2 n`; `pgn/`, with an expected file beside each PGN;
// `swiss/`, with TRF files and tables of tie-breaks and Berger rounds; `variants/`, with tables of counts and such
// PGN; `dead/`, with positions and who can mate in each; and `games/`, with real games. Any further folders hold more such PGN.

import { checkDeadPositions } from './data-checks/dead-positions.js';
import { checkPerft } from './data-checks/perft.js';
import { checkPgn } from './data-checks/pgn.js';
import { checkPgnTrees } from './data-checks/pgn-trees.js';
import { checkSwiss } from './data-checks/swiss.js';
import { checkVariants } from './data-checks/variants.js';

const [folder, ...morePgn] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run check:data -- <folder> [<folder of PGN>...]');
  process.exit(2);
}

const pgnFailures = await Promise.all([`${folder}/pgn`, `${folder}/variants`, ...morePgn].map(checkPgn));
const treeFailures = await checkPgnTrees(`${folder}/pgn`);
const failures = [
  ...pgnFailures.flat(),
  ...treeFailures,
  ...checkPerft(`${folder}/perft`),
  ...checkVariants(`${folder}/variants`),
  ...checkDeadPositions(folder),
  ...checkSwiss(`${folder}/swiss`),
];
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
