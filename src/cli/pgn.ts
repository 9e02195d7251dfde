import { makeFen } from '../chess/notation/fen.js';
import type { PgnEntry } from '../chess/notation/pgn-reader.js';
import { counted } from '../support/counted.js';
import { english } from '../text/english.js';
import { pgnFaultText } from '../text/pgn-fault.js';
import { gamesIn, printLine } from './files.js';
import { keepMemorySmall } from './v8-flags.js';

/** Prints a line a game. The status is 1 if any game cannot be read. */
export async function checkPgn(path: string, asJson: boolean): Promise<void> {
  keepMemorySmall();
  let [games, errors] = [0, 0];
  for await (const entry of gamesIn(path)) {
    games++;
    if (!entry.game.ok) errors++;
    await printLine(asJson ? jsonLine(entry) : textLine(entry));
  }
  if (!asJson) await printLine(`${counted(games, 'game')}, ${errors} unreadable`);
  if (errors > 0) process.exitCode = 1;
}

export function gameTitle({ index, tags }: PgnEntry): string {
  return `Game ${index + 1}: ${tags.White ?? '?'} v ${tags.Black ?? '?'}`.replace(/\p{Cc}/gu, ' ');
}

function jsonLine({ index, game }: PgnEntry): string {
  if (!game.ok) return JSON.stringify({ index, error: pgnFaultText(english, index, game.refusal) });
  const { history } = game.value;
  return JSON.stringify({ index, plies: history.length, fen: makeFen(history.position) });
}

function textLine(entry: PgnEntry): string {
  const { index, game } = entry;
  return game.ok
    ? `${gameTitle(entry)}, ${game.value.result}, ${counted(game.value.history.length, 'ply', 'plies')}`
    : pgnFaultText(english, index, game.refusal);
}
