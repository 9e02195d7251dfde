// The model as it ships, on games that it was neither fitted nor tuned on, from ply 11:
// `npm run model:measure -- GAMES [EVERY] [FOLDER]`. It takes one game in EVERY, and the weights in FOLDER.
import { sameMove } from '../../src/chess/move.js';
import { Model } from '../../src/human/model.js';
import { readRatedGames } from './rated-games.js';

const FIRST_PLY = 10;
const BANDS = [0, 1100, 1400, 1700, 2000];
const BINS = 10;

const [path, every = '1', folder] = process.argv.slice(2);
if (!path) throw new Error('Usage: npm run model:measure -- GAMES [EVERY] [FOLDER]');

interface Outcome {
  readonly rating: number;
  readonly isEarly: boolean;
  /** The chances of its first choice and of the move played. */
  readonly first: number;
  readonly played: number;
  readonly isHit: boolean;
}

const model = new Model(folder);
const outcomes: Outcome[] = [];
const games = readRatedGames(path).filter(({ part }) => part === 'held-out');
for (const { ratings, isEarly, histories } of games.filter((_, index) => index % Number(every) === 0)) {
  const all = histories();
  for (const [ply, move] of all.at(-1)!.moves.entries()) {
    if (ply < FIRST_PLY) continue;
    const rating = ratings[all[ply]!.position.turn];
    const ranked = model.ranked(all[ply]!, rating);
    const place = ranked.findIndex((each) => sameMove(each.move, move));
    outcomes.push({
      rating,
      isEarly,
      first: ranked[0]!.chance,
      played: ranked[place]!.chance,
      isHit: place === 0,
    });
  }
}

function mean(some: readonly Outcome[], value: (outcome: Outcome) => number): number {
  return some.reduce((sum, outcome) => sum + value(outcome), 0) / some.length;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const hits = (some: readonly Outcome[]): number => mean(some, ({ isHit }) => Number(isHit));

function printRow(name: string, some: readonly Outcome[]): void {
  const drawn = mean(some, ({ played }) => played);
  const loss = mean(some, ({ played }) => -Math.log(played));
  console.log(
    `| ${name} | ${some.length} | ${percent(hits(some))} | ${percent(drawn)} | ${loss.toFixed(3)} |`,
  );
}

console.log('| Movers | Moves | First choice | A drawn move | Log loss |');
printRow('All', outcomes);
for (const [index, least] of BANDS.entries()) {
  const below = BANDS[index + 1] ?? Number.POSITIVE_INFINITY;
  printRow(
    `From ${least}`,
    outcomes.filter(({ rating }) => rating >= least && rating < below),
  );
}
printRow(
  '1100 to 2000',
  outcomes.filter(({ rating }) => rating >= 1100 && rating < 2000),
);
printRow(
  'After 2014',
  outcomes.filter(({ isEarly }) => !isEarly),
);

console.log('\n| Chance of its first choice | Played | Moves |');
let error = 0;
for (let bin = 0; bin < BINS; bin++) {
  const some = outcomes.filter(({ first }) => Math.min(BINS - 1, Math.floor(first * BINS)) === bin);
  if (some.length === 0) continue;
  const expected = mean(some, ({ first }) => first);
  error += (Math.abs(expected - hits(some)) * some.length) / outcomes.length;
  console.log(`| ${percent(expected)} | ${percent(hits(some))} | ${some.length} |`);
}
console.log(`Expected calibration error: ${percent(error)}`);
