// The way that a member has walked, short enough for a button: a FEN alone would nearly fill one.

import { History } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import { STANDARD_START } from '../../chess/variant.js';
import type { Archive } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';

/** Where a walk began: at a ply of a game that went through that position. Game 0 is the standard start. */
interface Origin {
  readonly game: number;
  readonly ply: number;
}

export interface Trail {
  readonly origin: Origin;
  readonly line: History;
}

const AT_THE_START: Origin = { game: 0, ply: 0 };
const RADIX = 36;
/** In characters, with room for one more move. That is about 60 half-moves. */
const LONGEST = 62;

export class Trails {
  constructor(private readonly archive: Archive) {}

  /**
   * A trail that ends where the line does. If the line does not fit, it begins at its end, in the game `through`.
   * Without such a game there is nowhere to walk to.
   */
  async along(
    audience: Audience,
    { line, origin = line.start.repeats(STANDARD_START) ? AT_THE_START : undefined }: WalkedLine,
    through: number | undefined,
  ): Promise<Trail | undefined> {
    if (origin && line.length <= 2 * LONGEST && writeTrail({ origin, line }).length <= LONGEST)
      return { origin, line };
    const record = through === undefined ? undefined : await this.archive.byId(audience, through);
    const ply = record?.game.history.positions.findIndex((one) => one.repeats(line.position)) ?? -1;
    return record && ply >= 0
      ? { origin: { game: record.id, ply }, line: History.from(line.position) }
      : undefined;
  }

  /** Undefined once the game that it began in has been deleted, or hidden. */
  async read(audience: Audience, text: string): Promise<Trail | undefined> {
    const [, game, ply, path] = /^(\d{1,9})\.(\d{1,4})\.([\da-z]+)$/.exec(text) ?? [];
    if (path === undefined) return undefined;
    const origin = { game: Number(game), ply: Number(ply) };
    const start =
      origin.game === 0
        ? STANDARD_START
        : (await this.archive.byId(audience, origin.game))?.game.history.positions[origin.ply];
    const line = start && readPath(start, path);
    return line && { origin, line };
  }
}

/** A line, with its origin if it has been walked. */
export type WalkedLine = Pick<Trail, 'line'> & { readonly origin?: Origin | undefined };

/** The path is one number, in which each move is a digit: its place among the legal ones, from 1. */
export function writeTrail({ origin, line }: Trail): string {
  let path = 0n;
  for (const { before, move } of line.plies().reverse()) {
    const legal = inOrder(before).map(makeCoordinates);
    path = path * BigInt(legal.length + 1) + BigInt(legal.indexOf(makeCoordinates(move)) + 1);
  }
  return `${origin.game}.${origin.ply}.${path.toString(RADIX)}`;
}

function readPath(start: Position, text: string): History | undefined {
  let path = text
    .split('')
    .reduce((sum, digit) => sum * BigInt(RADIX) + BigInt(Number.parseInt(digit, RADIX)), 0n);
  let line = History.from(start);
  while (path > 0n) {
    const legal = inOrder(line.position);
    const base = BigInt(legal.length + 1);
    const move = legal[Number(path % base) - 1];
    if (!move) return undefined;
    line = line.play(move);
    path /= base;
  }
  return line;
}

/** An order that does not depend on how moves are generated, so that a button outlasts a release. */
function inOrder(position: Position): Move[] {
  const kindOf = ({ promotion, drop }: Move): string => promotion ?? drop ?? '';
  return position
    .legalMoves()
    .toSorted((a, b) => a.to - b.to || a.from - b.from || kindOf(a).localeCompare(kindOf(b), 'en'));
}
