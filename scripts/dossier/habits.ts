// What people do, for a dossier's other two figures: how even their move times are, and how many wins are short.
import { readFileSync } from 'node:fs';
import { COLORS } from '../../src/chess/color.js';
import { readPgnTrees } from '../../src/chess/notation/pgn-reader.js';
import { tagValue } from '../../src/chess/notation/pgn-tags.js';
import { evenShare } from '../../src/features/fairplay/move-times.js';
import { isShort, SHORT_SHARES } from '../../src/features/fairplay/wins.js';
import type { RatedGame } from '../human-model/rated-games.js';
import { share } from '../share.js';

export function printMoveTimes(paths: readonly string[]): void {
  const shares = paths.flatMap((path) =>
    [...readPgnTrees(readFileSync(path, 'utf8'))].flatMap(({ tags, clocks }) => {
      const [, increment] = /^\d+\+(\d+)$/.exec(tagValue(tags, 'TimeControl') ?? '') ?? [];
      return increment ? COLORS.flatMap((color) => evenShare(clocks(), Number(increment), color) ?? []) : [];
    }),
  );
  const mean = shares.reduce((sum, one) => sum + one, 0) / shares.length;
  const variance = shares.reduce((sum, one) => sum + (one - mean) ** 2, 0) / (shares.length - 1);
  console.log(
    `Even moves, in ${shares.length} sides: mean ${mean.toFixed(3)}, deviation ${Math.sqrt(variance).toFixed(3)}`,
  );
}

export function printShortWins(games: readonly RatedGame[]): void {
  for (const [index, { from }] of SHORT_SHARES.entries()) {
    const below = SHORT_SHARES[index + 1]?.from ?? Number.POSITIVE_INFINITY;
    const wins = games.filter(
      ({ winner, ratings }) => winner && ratings[winner] >= from && ratings[winner] < below,
    );
    console.log(`Short wins, from ${from}: ${share(wins.filter(isShort).length, wins.length)}`);
  }
}
