// A repertoire as it is stored, and as it crosses threads.
import { createHash } from 'node:crypto';
import type { Color } from '../../chess/color.js';
import type { History, Ply } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { makeEpd, makeFen } from '../../chess/notation/fen.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import { commentsOf, type MoveTree, nodeAt, ROOT } from '../../chess/tree/move-tree.js';
import { hasStandardRules } from '../../chess/variant.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { shortened } from '../../support/shortened.js';

export const REPERTOIRE_LIMITS = {
  /** Of one member, counting both sides' moves. */
  moves: 20_000,
  repertoires: 50,
  commentLength: 400,
  nameLength: 60,
} as const;

/** The same for every move order that leads to a position. It begins with the side to move. */
export type PositionKey = string;

export type StoredMove = readonly [from: PositionKey, move: string, to: PositionKey, comment: string];

export interface Content {
  readonly starts: readonly (readonly [key: PositionKey, fen: string])[];
  /** Each once, in the order of the file. */
  readonly moves: readonly StoredMove[];
}

export interface Gathered {
  readonly content: Content;
  /** The member's moves that were left out, since they are marked as mistakes. */
  readonly mistakes: number;
}

export type ContentFault = { readonly code: 'too-many-moves' | 'not-standard' | 'no-own-move' };

/** The NAGs of `?`, `??` and "worst move". A `?!` stays, as many a gambit has one. */
const MISTAKES = [2, 4, 9];

export function keyOf(position: Position): PositionKey {
  return (
    position.turn.charAt(0) + createHash('sha256').update(makeEpd(position)).digest('base64url').slice(0, 11)
  );
}

export function isToMove(color: Color, key: PositionKey): boolean {
  return key.startsWith(color.charAt(0));
}

/** Gathers one side's openings from any number of trees. */
export class Gatherer {
  private readonly starts = new Map<PositionKey, string>();
  private readonly moves = new Map<string, StoredMove>();
  private mistakes = 0;

  constructor(private readonly color: Color) {}

  /** A line ends at a null move, and before a mistake of the member's. The opponent's mistakes are there to be punished. */
  add(tree: MoveTree): ContentFault | undefined {
    const root = nodeAt(tree, ROOT);
    if (root.children.length === 0) return undefined;
    if (!hasStandardRules(tree.start)) return { code: 'not-standard' };
    const start = { before: tree.start, from: this.addStart(tree.start) };
    for (const waiting = root.children.toReversed().map((id) => ({ id, ...start })); waiting.length > 0; ) {
      const { id, before, from } = waiting.pop()!;
      const node = nodeAt(tree, id);
      if (!node.step || node.step === 'pass') continue;
      const isOwn = before.turn === this.color;
      if (isOwn && node.nags.some((nag) => MISTAKES.includes(nag))) {
        this.mistakes++;
        continue;
      }
      const said = isOwn ? commentsOf(node).map(({ text }) => text) : [];
      const after = before.play(node.step);
      const to = this.addMove(from, node.step, after, said.join(' '));
      if (this.moves.size > REPERTOIRE_LIMITS.moves) return { code: 'too-many-moves' };
      for (const child of node.children.toReversed()) waiting.push({ id: child, before: after, from: to });
    }
    return undefined;
  }

  /** `comments` are by ply. A branch is one more move, from a position of the line. */
  addLine(line: History, comments: readonly string[], branches: readonly Ply[]): void {
    this.addStart(line.start);
    for (const [index, { before, move }] of [...line.plies(), ...branches].entries())
      this.addMove(keyOf(before), move, before.play(move), comments[index] ?? '');
  }

  finish(): Result<Gathered, ContentFault> {
    const moves = [...this.moves.values()];
    return moves.some(([from]) => isToMove(this.color, from))
      ? ok({ content: { starts: [...this.starts], moves }, mistakes: this.mistakes })
      : refuse({ code: 'no-own-move' });
  }

  private addStart(start: Position): PositionKey {
    const key = keyOf(start);
    this.starts.set(key, makeFen(start));
    return key;
  }

  /** The first comment on a move is kept. */
  private addMove(from: PositionKey, played: Move, after: Position, said: string): PositionKey {
    const [move, to] = [makeCoordinates(played), keyOf(after)];
    const comment = this.moves.get(from + move)?.[3] || shortened(said, REPERTOIRE_LIMITS.commentLength);
    this.moves.set(from + move, [from, move, to, comment]);
    return to;
  }
}
