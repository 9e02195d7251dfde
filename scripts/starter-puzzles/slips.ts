// The computer plays itself. A move that loses is mined and taken back, so that the game stays close and goes on.
import { isOver, sharedModel } from '../../sandbox/human-games.js';
import { seeded } from '../../sandbox/random-games.js';
import type { History } from '../../src/chess/history.js';
import { type Move, sameMove } from '../../src/chess/move.js';
import { makeEpd } from '../../src/chess/notation/fen.js';
import type { Position } from '../../src/chess/position.js';
import { type Look, roughLook } from './drafts.js';

export interface Slip {
  /** It ends with the slip. */
  readonly game: History;
  readonly answer?: Move;
}

const RATING = 1200;
const CONSIDERED = { most: 10, leastChance: 0.01 };
/** In plies: the first moves are much alike from game to game, and are not searched. */
const OPENING = 6;
/** In plies with no capture and no pawn's move. */
const SHUFFLING = 8;
const FEWEST_MEN = 6;
/** In plies. */
const FURTHEST_BACK = 6;
/** In centipawns. */
const [LEVEL_ENOUGH, PROMISING] = [150, 240];
/** Most answers that are likelier than this take what hangs. A few of those will do. */
const OBVIOUS = { chance: 0.6, oneIn: 12 };
const TICKETS = 10_000;

export async function* slipsIn(
  start: History,
  seed: number,
  isWorthIt: (steps: number) => boolean,
): AsyncGenerator<Slip> {
  const pick = seeded(seed);
  const looks = new Map<string, Look>();
  let history = start;
  for (let steps = 0; isWorthIt(steps); steps++) {
    let next: History | undefined;
    for (const game of continuations(history, pick)) {
      const epd = makeEpd(game.position);
      const known = looks.get(epd);
      const look = game.length < OPENING ? undefined : (known ?? (await roughLook(game)));
      if (look) looks.set(epd, look);
      if (!look || look.value <= LEVEL_ENOUGH) {
        if (!look || -look.value <= 2 * LEVEL_ENOUGH) next = game;
        break;
      }
      if (!known && isPromising(game, look, pick)) yield { game, answer: look.best };
    }
    history = next ?? history.upTo(Math.max(0, start.length - 4, history.length - 1 - pick(FURTHEST_BACK)));
  }
}

/** In an order drawn by the model's chances, flattened, and leaning to sharp play. */
function continuations(history: History, pick: (bound: number) => number): History[] {
  const gumbel = (): number => -Math.log(-Math.log((pick(TICKETS) + 0.5) / TICKETS));
  return sharedModel()
    .ranked(history, RATING)
    .slice(0, CONSIDERED.most)
    .filter(({ chance }) => chance >= CONSIDERED.leastChance)
    .map(({ move, chance }) => ({ game: history.play(move), chance }))
    .filter(({ game }) => game.position.halfmoves < SHUFFLING && !isOver(game))
    .filter(({ game }) => game.position.board.pieces().length >= FEWEST_MEN)
    .map(({ game, chance }) => ({ game, key: Math.log(chance) / 2 + 2 * tension(game.position) + gumbel() }))
    .sort((a, b) => b.key - a.key)
    .map(({ game }) => game);
}

/** By the captures and checks of both sides. */
function tension(position: Position): number {
  const isForcing = (own: Position, move: Move): boolean => own.isCapture(move) || own.play(move).isCheck();
  const count = (own: Position): number => own.legalMoves().filter((move) => isForcing(own, move)).length;
  // As near as the rules come to passing.
  const quiet = position.legalMoves().find((move) => !isForcing(position, move));
  return quiet ? Math.sqrt(count(position)) + Math.sqrt(count(position.play(quiet))) : 0;
}

function isPromising(game: History, look: Look, pick: (bound: number) => number): boolean {
  if (look.value < PROMISING) return false;
  const ranked = sharedModel().ranked(game, RATING);
  const { chance } = ranked.find(({ move }) => sameMove(move, look.best))!;
  return chance < OBVIOUS.chance || pick(OBVIOUS.oneIn) === 0;
}
