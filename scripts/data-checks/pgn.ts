import { readdirSync, readFileSync } from 'node:fs';
import type { History } from '../../src/chess/history.js';
import { makeFen, parseFen } from '../../src/chess/notation/fen.js';
import { readPgn } from '../../src/chess/notation/pgn-reader.js';
import { decodeText } from '../../src/support/decode-text.js';
import { english } from '../../src/text/english.js';
import { pgnFaultText } from '../../src/text/pgn-fault.js';

interface Expected {
  readonly index: number;
  readonly plies: number;
  readonly fen: string;
  /** A variant, whose FEN has the oracle's own form of pockets and of the halfmove clock. */
  readonly unsupported?: boolean;
  readonly nullMoves?: boolean;
  readonly oracleDoubt?: boolean;
  /** The game must be refused. */
  readonly error?: boolean;
}

/** Compares each `NAME.pgn` with `NAME.expected.jsonl`, and returns a line for each disagreement. */
export async function checkPgn(folder: string): Promise<string[]> {
  const failures: string[] = [];
  let [compared, doubted] = [0, 0];
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.pgn'))) {
    const entries = [...readPgn(await decodeText(readFileSync(`${folder}/${name}`)))];
    const rows = readFileSync(`${folder}/${name.replace(/pgn$/, 'expected.jsonl')}`, 'utf8')
      .trim()
      .split('\n');
    const expected = rows.map((row) => JSON.parse(row) as Expected);
    const trusted = expected.filter((row) => !row.oracleDoubt);
    compared += trusted.length;
    doubted += expected.length - trusted.length;
    if (trusted.length === expected.length && entries.length !== expected.length) {
      failures.push(`${name}: ${entries.length} games, not ${expected.length}`);
    }
    for (const { index, plies, fen, unsupported, nullMoves, error } of trusted) {
      const game = entries[index]?.game;
      const found = game?.ok
        ? `${game.value.history.length} ${makeFen(game.value.history.position)}`
        : game && pgnFaultText(english, index, game.refusal);
      // The oracle plays null moves, which Rookery refuses by name.
      const agrees = nullMoves
        ? game?.ok === false && game.refusal.code === 'null-move'
        : found === `${plies} ${fen}` || (unsupported && game?.ok && endsAt(game.value.history, plies, fen));
      if (error ? game?.ok !== false : !agrees) failures.push(`${name} ${index}: ${found}`);
    }
  }
  console.log(
    `pgn: ${compared} games compared, ${doubted} rows in doubt passed over, ${failures.length} wrong`,
  );
  return compared > 0 ? failures : ['No games were found'];
}

function endsAt({ length, position }: History, plies: number, fen: string): boolean {
  const expected = parseFen(fen, position.rules);
  return length === plies && expected.ok && expected.value.repeats(position);
}
