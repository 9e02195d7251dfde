// Sides of rated games, examined as a dossier examines them. The engines' answers are kept in a folder between runs.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COLORS } from '../../src/chess/color.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import type { Engine } from '../../src/engine/engine.js';
import {
  type Choice,
  EXAMINED_PLIES,
  examine,
  NODES,
  type Side,
} from '../../src/features/fairplay/examine.js';
import type { Part, RatedGame } from '../human-model/rated-games.js';

export interface Sample {
  readonly key: string;
  readonly rating: number;
  readonly seconds: number;
  readonly choices: readonly Choice[];
  readonly side: () => Side;
}

/** A cheat has an engine of their own, which looks further than the dossier's and often disagrees with it. */
export const CHEAT_NODES = 20_000;

/** A file with a line for each answer, so that a run which is stopped loses nothing. */
function cacheIn<Value>(
  folder: string,
  name: string,
): (key: string, make: () => Promise<Value>) => Promise<Value> {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${name}.jsonl`);
  const rows = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  const known = new Map(rows.map((row) => JSON.parse(row) as [string, Value]));
  return async (key, make) => {
    const value = known.get(key) ?? (await make());
    if (!known.has(key)) appendFileSync(path, `${JSON.stringify([key, value])}\n`);
    return value;
  };
}

export interface Sampling {
  readonly games: readonly RatedGame[];
  readonly folder: string;
  readonly engine: Engine;
  readonly name: string;
}

/** Both sides of `count` games, spread evenly over a part. `understated` is taken from each rating. */
export async function samplesOf(
  { games, folder, engine, name }: Sampling,
  part: Part,
  count: number,
  understated = 0,
): Promise<Sample[]> {
  const cached = cacheIn<Choice[]>(folder, `${name}-${NODES}-${understated}`);
  const all = [...games.entries()].filter(([, game]) => game.part === part);
  const samples: Sample[] = [];
  for (const [index, { ratings, seconds, histories }] of spread(all, count))
    for (const color of COLORS) {
      const [key, rating] = [`${index} ${color}`, ratings[color] - understated];
      const side = (): Side => ({ history: histories().at(-1)!, variant: 'standard', color, rating });
      const choices = await cached(key, async () =>
        side().history.length > EXAMINED_PLIES.from ? examine(engine, side()) : [],
      );
      if (choices.length > 0) samples.push({ key, rating, seconds, choices, side });
    }
  return samples;
}

/** By steps of the golden ratio, so that a smaller count takes some of the same items as a larger. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  const place = (index: number): number => (index * 0.6180339887498949) % 1;
  return [...items.keys()]
    .sort((a, b) => place(a) - place(b))
    .slice(0, count)
    .map((index) => items[index]!);
}

/** For each of a sample's choices, the move of a cheat's engine. */
export function cheatIn(folder: string, engine: Engine): (sample: Sample) => Promise<string[]> {
  const cached = cacheIn<string[]>(folder, `cheat-${CHEAT_NODES}`);
  return ({ key, choices, side }) =>
    cached(key, async () => {
      const { history, variant } = side();
      const search = { variant, series: Symbol('cheat'), nodes: CHEAT_NODES, milliseconds: 5000 };
      const moves: string[] = [];
      for (const { ply } of choices) {
        const [best] = await engine.search('analysis', { ...search, history: history.upTo(ply) });
        moves.push(makeCoordinates(best.moves[0]!));
      }
      return moves;
    });
}
