// Checks that the computer plays as strongly as its rating says:
// `npm run model:strength -- people GAMES [MOVES]`, `blunders [MOVES]`, `matches [GAMES]`, `mates [GAMES]` or `beginner [GAMES]`.
// A native Stockfish judges moves and defends if there is one, and is several times as fast.
import { bareKingPosition, isOver, type Player, person, playOut } from '../../sandbox/human-games.js';
import { seeded } from '../../sandbox/random-games.js';
import { byColor, COLORS } from '../../src/chess/color.js';
import { boardEnding } from '../../src/chess/ending.js';
import { History } from '../../src/chess/history.js';
import { materialBalance } from '../../src/chess/material.js';
import type { Move } from '../../src/chess/move.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { Engine } from '../../src/engine/engine.js';
import { choosePrograms } from '../../src/engine/programs.js';
import { valueFor, winningChances } from '../../src/engine/score.js';
import type { Line } from '../../src/engine/uci-text.js';
import { share } from '../share.js';
import { readRatedGames } from './rated-games.js';

const BLUNDER_RATINGS = [600, 1000, 1400, 1800, 2200];
const RATINGS = process.env.RATINGS?.split(',').map(Number) ?? BLUNDER_RATINGS;
const SEED = Number(process.env.SEED ?? 1) * 100_000;
const JUDGE_NODES = 3000;
/** In winning chances, as in a review. */
const BLUNDER = 0.3;
/** In centipawns. People resign and the computer does not, so both are followed only this far. */
const DECIDED = 800;
/** How far a person's rating may be from the one that they stand for. */
const NEAR = 100;

const { analysis } = choosePrograms(undefined);
const engine = new Engine({ play: analysis, analysis });

async function bestLine(history: History, nodes = JUDGE_NODES): Promise<Line> {
  const search = { history, variant: 'standard', nodes, milliseconds: 5000, series: 'strength' } as const;
  return (await engine.search('analysis', search))[0];
}

/** `gameOf` gives the next move of each game in turn, until it has none. */
async function blunderRate(
  moves: number,
  gameOf: (index: number) => (history: History) => Move | undefined,
): Promise<string> {
  let [count, blunders] = [0, 0];
  for (let index = 0; count < moves; index++) {
    const next = gameOf(index);
    let history = History.from(STANDARD_START);
    let was = 0;
    while (Math.abs(was) < DECIDED) {
      const move = next(history);
      if (!move) break;
      const { turn } = history.position;
      history = history.play(move);
      if (isOver(history)) break;
      const is = valueFor(turn, (await bestLine(history)).score);
      count++;
      blunders += Number(winningChances(was) - winningChances(is) >= BLUNDER);
      was = -is;
    }
  }
  return share(blunders, count);
}

async function people(path: string, moves = '6000'): Promise<void> {
  const all = readRatedGames(path).filter(({ isEarly }) => !isEarly);
  for (const rating of RATINGS) {
    const games = all.filter(({ ratings }) =>
      COLORS.every((color) => Math.abs(ratings[color] - rating) <= NEAR),
    );
    const pick = seeded(SEED + rating);
    const rate = await blunderRate(Math.min(Number(moves), 30 * games.length), () => {
      const game = games.splice(pick(games.length), 1)[0]!.histories().at(-1)!;
      return ({ length }) => game.moves[length];
    });
    console.log(`People of ${rating} blunder in ${rate}`);
  }
}

async function blunders(moves = '6000'): Promise<void> {
  for (const rating of RATINGS) {
    const rate = await blunderRate(Number(moves), (index) => person(rating, SEED + index));
    console.log(`The computer at ${rating} blunders in ${rate}`);
  }
}

/** The first player's points, with colours in turn. */
async function match(games: number, first: Player, second: Player): Promise<string> {
  let [points, draws] = [0, 0];
  for (let round = 0; round < games; round++) {
    const own = COLORS[round % 2];
    const winner = boardEnding(await playOut(byColor((color) => (color === own ? first : second))))?.winner;
    points += winner === undefined ? 0.5 : Number(winner === own);
    draws += Number(winner === undefined);
  }
  return `${share(points, games)}, with ${draws} draws`;
}

async function matches(games = '100'): Promise<void> {
  for (const rating of RATINGS.filter((each) => each >= 1000)) {
    const score = await match(Number(games), person(rating, SEED + 1), person(rating - 400, SEED + 2));
    console.log(`${rating} against ${rating - 400}: ${score}`);
  }
}

async function mates(games = '50'): Promise<void> {
  const black: Player = async (history) => (await bestLine(history)).moves[0]!;
  for (const rating of RATINGS) {
    for (const letter of ['Q', 'R']) {
      const lengths: number[] = [];
      for (let seed = SEED; seed < SEED + Number(games); seed++) {
        const game = await playOut({ white: person(rating, seed), black }, bareKingPosition(letter, seed));
        if (game.position.isCheckmate()) lengths.push(Math.ceil(game.length / 2));
      }
      lengths.sort((a, b) => a - b);
      const moves = `${lengths[lengths.length >> 1]} moves, and ${lengths.at(-1)} at most`;
      console.log(`${rating} with K${letter} mates in ${share(lengths.length, Number(games))}: ${moves}`);
    }
  }
}

/** One who has just learnt the game: they mate in one, take the most that they can, mind a plain recapture, and have no plan. */
function learner(seed: number): Player {
  const pick = seeded(seed);
  return ({ position }) => {
    const worths = position.legalMoves().map((move) => {
      const after = position.play(move);
      if (after.isCheckmate()) return Number.POSITIVE_INFINITY;
      const recapture = after.legalMoves().find(({ to }) => to === move.to);
      return materialBalance((recapture ? after.play(recapture) : after).board, position.turn);
    });
    const best = position.legalMoves().filter((_, index) => worths[index] === Math.max(...worths));
    return best[pick(best.length)]!;
  };
}

async function beginner(games = '100'): Promise<void> {
  for (const rating of RATINGS.filter((each) => each <= 1000))
    console.log(
      `A learner against ${rating}: ${await match(Number(games), learner(SEED), person(rating, SEED))}`,
    );
}

const CHECKS: Record<string, (...args: string[]) => Promise<void>> = {
  people,
  blunders,
  matches,
  mates,
  beginner,
};
const [name = '', ...args] = process.argv.slice(2);
try {
  const check = CHECKS[name];
  if (!check) throw new Error(`The checks are: ${Object.keys(CHECKS).join(', ')}`);
  await check(...args);
} finally {
  engine.stop();
}
