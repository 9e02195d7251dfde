// Very hard and very easy puzzles, and long mates, are rare in games. But one often lies a move or two from a commoner kind.
import { isOver, sharedModel } from '../../sandbox/human-games.js';
import type { Aim } from '../../sandbox/puzzle-shelves.js';
import type { History } from '../../src/chess/history.js';
import { sameMove } from '../../src/chess/move.js';
import { makeEpd } from '../../src/chess/notation/fen.js';
import { type Draft, draftAfter } from './drafts.js';

type Pick = (bound: number) => number;

/** The search ends after so many tries that come no nearer. */
const PATIENCE = 40;
/** In plies. */
const FURTHEST_BACK = 6;
const RATING = 1000;
const LEAST_CHANCE = 0.01;

/** Climbs from one draft to those of nearly the same game. Gives all that it met, the nearest to the aim first. */
export async function variationsToward(aim: Aim, first: Draft, pick: Pick): Promise<Draft[]> {
  const drafts = [first];
  const tried = new Set([makeEpd(first.game.position)]);
  let nearest = first;
  for (let misses = 0; misses < PATIENCE && aim(nearest) > 0; misses++) {
    const game = varied(nearest.game, pick);
    if (!game || tried.has(makeEpd(game.position))) continue;
    tried.add(makeEpd(game.position));
    const draft = await draftAfter(game);
    if (draft) drafts.push(draft);
    if (draft && aim(draft) < aim(nearest)) [nearest, misses] = [draft, 0];
  }
  return drafts.sort((a, b) => aim(a) - aim(b));
}

/** The game with one of its last moves changed for another that the computer might play, if the rest can still be played. */
function varied(game: History, pick: Pick): History | undefined {
  const ply = game.length - 1 - pick(FURTHEST_BACK);
  let history = game.upTo(ply);
  const likely = sharedModel()
    .ranked(history, RATING)
    .filter(({ chance }) => chance >= LEAST_CHANCE);
  for (const move of [likely[pick(likely.length)]!.move, ...game.moves.slice(ply + 1)]) {
    if (!history.position.legalMoves().some((legal) => sameMove(legal, move))) return undefined;
    history = history.play(move);
  }
  return isOver(history) ? undefined : history;
}
