// A tree as a list of lines, from Rookery's reading and from chessops's, so that the two can be compared.

import { makeFen as makeTheirFen } from 'chessops/fen';
import { type Game, type Node, type PgnNodeData, parseComment, startingPosition } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { makeSquare, opposite } from 'chessops/util';
import { makeFen } from '../src/chess/notation/fen.js';
import { squareName } from '../src/chess/square.js';
import { type MoveTree, type Notes, subtree } from '../src/chess/tree/move-tree.js';
import { afterStep } from '../src/chess/tree/step.js';

export interface OutlineNotes {
  readonly texts: readonly string[];
  readonly shapes: readonly string[];
  readonly commands: readonly string[];
}

/** One node. Each comes before its children. */
export interface OutlineNode {
  readonly ply: number;
  readonly san: string;
  /** The pieces and the turn. */
  readonly board: string;
  readonly nags: readonly number[];
  readonly lead: OutlineNotes;
  readonly notes: OutlineNotes;
}

export function outlineOf(tree: MoveTree): OutlineNode[] {
  const positions = new Map([[-1, tree.start]]);
  return subtree(tree).map(({ id, parent = -1, step, ply, san, nags, lead, notes }) => {
    const before = positions.get(parent)!;
    const position = step ? afterStep(before, step) : before;
    positions.set(id, position);
    return {
      ply,
      san,
      board: boardOf(makeFen(position)),
      nags,
      lead: ourNotes(lead),
      notes: ourNotes(notes),
    };
  });
}

/** It throws at a move that chessops finds illegal. */
export function theirOutlineOf({ headers, comments, moves }: Game<PgnNodeData>): OutlineNode[] {
  const outline: OutlineNode[] = [];
  const start = startingPosition(headers).unwrap();
  const waiting: { node: Node<PgnNodeData> & { data?: PgnNodeData }; before: typeof start; ply: number }[] = [
    { node: moves, before: start, ply: 0 },
  ];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, before, ply } = next;
    const position = before.clone();
    let san = node.data?.san ?? '';
    if (san === '--') Object.assign(position, { turn: opposite(position.turn), epSquare: undefined });
    else if (san) {
      const move = parseSan(position, san);
      if (!move) throw new Error(`chessops cannot play ${san}`);
      // chessops leaves out the P of a dropped pawn.
      san = makeSanAndPlay(position, move).replace(/^@/, 'P@');
    }
    outline.push({
      ply,
      san,
      board: boardOf(makeTheirFen(position.toSetup())),
      nags: node.data?.nags ?? [],
      lead: theirNotes(node.data?.startingComments),
      notes: theirNotes(node.data ? node.data.comments : comments),
    });
    for (const child of node.children.toReversed())
      waiting.push({ node: child, before: position, ply: ply + 1 });
  }
  return outline;
}

function boardOf(fen: string): string {
  // chessops puts pockets in brackets, and Rookery in a ninth rank.
  return fen
    .split(' ', 2)
    .join(' ')
    .replace(/\[(.*)\]/, '/$1');
}

function ourNotes({ comments, shapes, commands }: Notes): OutlineNotes {
  return {
    texts: comments.map(({ text }) => text),
    shapes: shapes.map(({ color, from, to }) => `${color} ${squareName(from)} ${squareName(to)}`).sort(),
    commands,
  };
}

function theirNotes(comments: readonly string[] = []): OutlineNotes {
  const commands = /\[%\w[^\]]*\]|\[#\]/g;
  const spaced = comments.map((text) => text.replace(/\s+/g, ' '));
  return {
    texts: spaced.map((text) => text.replace(commands, ' ').replace(/ +/g, ' ').trim()).filter(Boolean),
    shapes: spaced
      .flatMap((text) => parseComment(text).shapes)
      .map(({ color, from, to }) => `${color} ${makeSquare(from)} ${makeSquare(to)}`)
      .sort(),
    commands: spaced
      .flatMap((text) => text.match(commands) ?? [])
      .filter((text) => !/^\[%c[as]l /.test(text)),
  };
}
