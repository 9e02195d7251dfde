// Has Debian's pgn-extract read Rookery's PGN, and fails if it complains: `npm run check:pgn-export`.
import { spawnSync } from 'node:child_process';
import { randomGame } from '../sandbox/random-games.js';
import { boardEnding } from '../src/chess/ending.js';
import { makePgn } from '../src/chess/notation/pgn-writer.js';
import { chess960Position } from '../src/chess/variant.js';
import { newGame } from '../src/game/game.js';
import { pgnRecordOf } from '../src/game/game-pgn.js';

const GAMES = 100;
const players = { white: { id: '1', name: 'Ada "]\\ {x} ½' }, black: { id: '2', name: 'Борис' } };

const pgn = Array.from({ length: GAMES }, (_, seed) => {
  const variant = seed % 2 ? 'chess960' : 'standard';
  const start = chess960Position(seed % 2 ? seed * 9 : 518);
  const history = randomGame(seed, seed * 5, start);
  const game = newGame(
    { variant, start, players, timeControl: { kind: 'minutes', minutes: 10, incrementSeconds: 5 } },
    0,
  );
  const clock = { ...game.clock, afterPly: history.moves.map((_move, ply) => 600_000 - ply * 1000) };
  return makePgn(pgnRecordOf({ ...game, history, clock, outcome: boardEnding(history) }, 0));
}).join('');

const env = { PATH: `${process.env.PATH}:/usr/games` };
const { stdout, stderr, error } = spawnSync('pgn-extract', ['--quiet'], {
  input: pgn,
  encoding: 'utf8',
  env,
  maxBuffer: 2 ** 26,
});
if (error) throw error;
const kept = stdout.match(/^\[Event /gm)?.length ?? 0;
console.log(`pgn-extract kept ${kept} of ${GAMES} games${stderr && `, and said:\n${stderr}`}`);
process.exitCode = kept === GAMES && stderr === '' ? 0 : 1;
