// Plays each level against the one two below it, on the bundled engine: `npm run level-matches [-- GAMES]`.
import { seeded } from '../sandbox/random-games.js';
import { COLORS, type Color } from '../src/chess/color.js';
import { boardEnding, drawClaim } from '../src/chess/ending.js';
import { History } from '../src/chess/history.js';
import { materialBalance } from '../src/chess/material.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { Engine } from '../src/engine/engine.js';
import { BUNDLED } from '../src/engine/programs.js';
import { chooseMove, LEVELS } from '../src/features/computer/levels.js';

/** A side that stays a queen's worth ahead for this many plies is given the game, to save time. */
const DECISIVE = { points: 9, plies: 10 };

const games = Number(process.argv[2] ?? 10);
const engine = new Engine({ play: BUNDLED, analysis: BUNDLED });
const pick = seeded(1);

async function winnerOf(levelOf: (color: Color) => number): Promise<Color | undefined> {
  let history = History.from(STANDARD_START);
  while (!boardEnding(history) && !drawClaim(history)) {
    history = history.play(
      await chooseMove(engine, history, 'standard', levelOf(history.position.turn), () => pick(1e6) / 1e6),
    );
    const recent = history.positions.slice(-DECISIVE.plies);
    const leader = COLORS.find((color) =>
      recent.every(({ board }) => materialBalance(board, color) >= DECISIVE.points),
    );
    if (leader) return leader;
  }
  return boardEnding(history)?.winner;
}

for (const level of LEVELS.filter((one) => one > 2)) {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let round = 0; round < games; round++) {
    const stronger = COLORS[round % 2];
    const winner = await winnerOf((color) => (color === stronger ? level : level - 2));
    tally[winner === undefined ? 'draws' : winner === stronger ? 'wins' : 'losses']++;
  }
  console.log(
    `Level ${level} against ${level - 2}: ${tally.wins} wins, ${tally.draws} draws, ${tally.losses} losses`,
  );
  if (tally.wins <= tally.losses) process.exitCode = 1;
}
engine.stop();
