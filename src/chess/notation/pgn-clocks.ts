import type { ReadGame } from './pgn-game.js';
import type { Movetext } from './pgn-movetext.js';

const CLOCK = /\[%clk\s+(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)\s*\]/;

/** The seconds that the mover had left after each ply of the main line, as far as every ply has them. */
export function clocksIn({ mainLine, history }: ReadGame, { main }: Movetext): number[] {
  const clocks: number[] = [];
  let plies = 0;
  for (const written of main) {
    if (written.kind === 'word' && written.word === mainLine.words[plies]) plies++;
    if (written.kind !== 'comment' || clocks.length !== plies - 1) continue;
    const [, hours = 0, minutes, seconds] = CLOCK.exec(written.text) ?? [];
    if (seconds) clocks.push(Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(',', '.')));
  }
  return clocks.slice(0, history.length);
}
