// How often the fair-play guard stands in an innocent review's way: `npm run chance-meetings -- FILE [LIVE...]`.
// FILE is a gzipped TSV of real games, whose column `moves` is SAN. Each LIVE is a number of live games.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { seeded } from '../sandbox/random-games.js';
import { History } from '../src/chess/history.js';
import { readTypedMove } from '../src/chess/notation/typed-move.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { guardedOf, hasMoveLeft, meetings } from '../src/game/fair-play.js';
import { inBackground } from '../src/support/background-step.js';
import { unwrap } from '../src/support/result.js';
import { isOpeningTheory } from '../src/text/opening.js';
import { share } from './share.js';

const SERVERS = 10;
const REVIEWS_A_SERVER = 100;

const [path, ...sizes] = process.argv.slice(2);
if (!path) throw new Error('Usage: npm run chance-meetings -- FILE [LIVE...]');
const rows = parse<{ moves: string }>(gunzipSync(readFileSync(path)), { delimiter: '\t', columns: true });
const games = rows.map(({ moves }) => moves).filter(Boolean);
const pick = seeded(1);

/** No game is drawn twice. */
function draw(): History {
  const [moves = ''] = games.splice(pick(games.length), 1);
  return moves
    .split(' ')
    .reduce(
      (sofar, san) => sofar.play(unwrap(readTypedMove(sofar.position, san))),
      History.from(STANDARD_START),
    );
}

console.log(
  '| Live games | Reviews refused | With moves left out | Positions left out |\n| --- | --- | --- | --- |',
);
for (const size of sizes.length > 0 ? sizes.map(Number) : [100, 1000]) {
  const total = { refused: 0, partial: 0, withheld: 0, positions: 0 };
  for (let server = 0; server < SERVERS; server++) {
    // Each live game stands at a random ply. Reviews are of uploads, from which the guard keeps the most.
    const secrets = Array.from({ length: size }, () => {
      const game = draw();
      return { guarded: guardedOf(game.upTo(pick(game.length)), isOpeningTheory), isLater: false };
    });
    for (let review = 0; review < REVIEWS_A_SERVER; review++) {
      const game = draw();
      const met = await inBackground(meetings(secrets, game, 'every', isOpeningTheory));
      const withheld = new Set([...met.values()].flat());
      if (withheld.size > 0) total[hasMoveLeft(game, withheld, isOpeningTheory) ? 'partial' : 'refused']++;
      total.withheld += withheld.size;
      total.positions += game.positions.length;
    }
  }
  const reviews = SERVERS * REVIEWS_A_SERVER;
  const shares = [
    share(total.refused, reviews),
    share(total.partial, reviews),
    share(total.withheld, total.positions),
  ];
  console.log(`| ${[size, ...shares].join(' | ')} |`);
}
