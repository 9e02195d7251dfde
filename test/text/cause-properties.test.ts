// Reads each sentence as a member would, and has chessops check its claims against the board.

import { attacks, between } from 'chessops/attacks';
import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import type { NormalMove, Role } from 'chessops/types';
import { opposite, parseSquare, parseUci } from 'chessops/util';
import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import { History, type Ply } from '../../src/chess/history.js';
import { POINTS } from '../../src/chess/material.js';
import type { Move } from '../../src/chess/move.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import type { Position } from '../../src/chess/position.js';
import { type Cause, causeOf } from '../../src/chess/tactics/index.js';
import { causeSentence } from '../../src/text/cause.js';
import { english } from '../../src/text/english.js';
import { SCALE } from '../helpers/scale.js';

const GAMES = 250 * SCALE;

/** A legal line by two greedy and careless players. */
function greedyLine(start: Position, pick: (bound: number) => number) {
  let line = History.from(start);
  while (line.length < 6 && line.position.legalMoves().length > 0) {
    const { position } = line;
    const appeal = (move: Move) =>
      POINTS[position.capturedBy(move)?.role ?? 'king'] * pick(3) + (move.promotion ? 5 : 0) + pick(12);
    const [best] = position
      .legalMoves()
      .map((move) => ({ move, appeal: appeal(move) }))
      .sort((a, b) => b.appeal - a.appeal);
    line = line.play(best!.move);
  }
  return line;
}

const theirs = (position: Position) => Chess.fromSetup(parseFen(makeFen(position)).unwrap()).unwrap();
const moveOf = (text: string) => parseUci(text) as NormalMove;

function after(start: Chess, moves: string[]) {
  const chess = start.clone();
  for (const move of moves) {
    expect(chess.isLegal(moveOf(move)), move).toBe(true);
    chess.play(moveOf(move));
  }
  return chess;
}

const legalMoves = (chess: Chess) =>
  [...chess.allDests()].flatMap(([from, squares]) => [...squares].map((to) => ({ from, to })));
const hits = ({ board }: Chess, from: number, to: number) =>
  attacks(board.get(from)!, from, board.occupied).has(to);
const attackers = (chess: Chess, square: number) =>
  chess.kingAttackers(square, opposite(chess.board.getColor(square)!), chess.board.occupied);
const defenders = (chess: Chess, square: number) =>
  chess.kingAttackers(square, chess.board.getColor(square)!, chess.board.occupied);

const cases = Array.from({ length: GAMES }, (_, seed) => {
  const pick = seeded(seed);
  return randomGame(seed, 140)
    .plies()
    .filter((_, index) => index > 20 && index % 3 === 0)
    .flatMap(({ before, move }) => {
      const [punishment, better] = [greedyLine(before.play(move), pick), greedyLine(before, pick)];
      const cause = causeOf({ before, move, punishment, better, drop: 2 });
      return cause ? { before, cause } : [];
    });
}).flat();

/** What a sentence says, and the board after the moves that it names. */
function reading({ before, cause }: { before: Position; cause: Cause }) {
  const sentence = causeSentence(english, cause, ({ move }) => makeCoordinates(move));
  const start = theirs(cause.line.start);
  const named = sentence.match(/([a-h][1-8]){2}[qrbn]?\b/g)!;
  const pieces = [...sentence.matchAll(/the (\w+) on (\w\d)/g)];
  return {
    sentence,
    start,
    before: theirs(before),
    end: theirs(cause.line.position),
    moves: cause.line.moves.map(makeCoordinates),
    named,
    roles: pieces.map(([, role]) => role),
    squares: pieces.map(([, , name]) => parseSquare(name!)!) as [number, number],
    where: `${makeFen(cause.line.start)}: ${sentence}`,
  };
}

const readings = cases.map(reading);

function eachSaying(words: RegExp, check: (said: ReturnType<typeof reading>) => void) {
  const sayings = readings.filter(({ sentence }) => words.test(sentence));
  expect(sayings.length).toBeGreaterThan(2);
  for (const said of sayings) check(said);
}

test('every line wins material, for the opponent if it is allowed and for the mover if it is missed', () => {
  eachSaying(/./, ({ sentence, before, start, end, where }) => {
    const lead = ({ board }: Chess) =>
      [...board].reduce(
        (sum, [, { color, role }]) => sum + POINTS[role] * (color === start.turn ? 1 : -1),
        0,
      );
    expect(lead(end), where).toBeGreaterThan(lead(before));
    expect(start.turn === before.turn, where).toBe(sentence.startsWith('This misses'));
  });
});

test('each piece stands where it is said to', () => {
  eachSaying(/ on /, ({ sentence, start, named, roles, squares, where }) => {
    const { board } = sentence.includes('undefended') ? start : after(start, inOrder(sentence, named));
    expect(
      squares.map((square) => board.getRole(square)),
      where,
    ).toEqual(roles);
  });
});

/** "This allows X after Y and Z" names its last move first. */
function inOrder(sentence: string, named: string[]) {
  return /^This \w+ \w+\d after/.test(sentence) ? [...named.slice(1), named[0]!] : named;
}

test('an undefended piece has no defender, and nothing takes back', () => {
  eachSaying(/undefended/, ({ start, named, where }) => {
    const { to } = moveOf(named[0]!);
    expect(defenders(start, to).isEmpty(), where).toBe(true);
    expect(
      legalMoves(after(start, named)).filter((move) => move.to === to),
      where,
    ).toEqual([]);
  });
});

test('a fork attacks two or more enemy pieces', () => {
  eachSaying(/a fork/, ({ start, named, squares, where }) => {
    const chess = after(start, named);
    const attacked = squares.filter(
      (square) => hits(chess, moveOf(named.at(-1)!).to, square) && chess.board[chess.turn].has(square),
    );
    expect([attacked, attacked.length > 1], where).toEqual([squares, true]);
  });
});

test('a skewer attacks one piece, which alone shields the other', () => {
  eachSaying(/a skewer/, ({ start, named, squares: [front, behind], where }) => {
    const [chess, { to }] = [after(start, named), moveOf(named.at(-1)!)];
    expect(hits(chess, to, front), where).toBe(true);
    expect([...between(to, behind).intersect(chess.board.occupied)], where).toEqual([front]);
  });
});

test('a discovered attack was not there before the move, and is after it', () => {
  eachSaying(/a discovered/, ({ start, named, squares: [attacker, target], where }) => {
    const boards = [named.slice(0, -1), named].map((moves) => after(start, moves));
    expect(
      boards.map((chess) => hits(chess, attacker, target)),
      where,
    ).toEqual([false, true]);
  });
});

test('a pinned piece shields its king, and is attacked or cannot take back', () => {
  eachSaying(/pinned/, ({ sentence, start, named, squares: [pinned], where }) => {
    const moves = inOrder(sentence, named);
    const [chess, { to }] = [after(start, moves), moveOf(moves.at(-1)!)];
    expect(chess.ctx().blockers.has(pinned), where).toBe(true);
    const isTrue = sentence.includes('take back')
      ? hits(chess, pinned, to) && !chess.dests(pinned).has(to)
      : attackers(chess, pinned).nonEmpty();
    expect(isTrue, where).toBe(true);
  });
});

test('a trapped piece is attacked, and can be taken wherever it goes', () => {
  eachSaying(/no safe square/, ({ start, named, squares: [from], where }) => {
    const chess = after(start, named);
    expect(attackers(chess, from).nonEmpty(), where).toBe(true);
    for (const to of chess.dests(from)) {
      const fled = chess.clone();
      fled.play({ from, to });
      expect(
        legalMoves(fled).some((move) => move.to === to),
        where,
      ).toBe(true);
    }
  });
});

test('a promotion is made in the line, by the side that starts it', () => {
  eachSaying(/a promotion/, ({ named, moves, where }) => {
    expect([moveOf(named.at(-1)!).promotion !== undefined, moves.indexOf(named.at(-1)!) % 2], where).toEqual([
      true,
      0,
    ]);
  });
});

test('the pieces that are said to be won and given are the difference between the boards', () => {
  eachSaying(/(loses|win) (a|\d) /, ({ sentence, before, start, end, where }) => {
    const [won = '', given = ''] = sentence.split(' for ');
    for (const role of ['queen', 'rook', 'bishop', 'knight', 'pawn'] satisfies Role[]) {
      const said = (text: string) =>
        Number(new RegExp(`(a|\\d) ${role}`).exec(text)?.[1]?.replace('a', '1') ?? 0);
      const lead = ({ board }: Chess) =>
        board.pieces(start.turn, role).size() - board.pieces(opposite(start.turn), role).size();
      expect(said(won) - said(given), where).toBe(lead(end) - lead(before));
    }
  });
});

test('whatever an engine says, mate in 1 is claimed exactly where the move mates', () => {
  const verdicts = Array.from({ length: 50 * SCALE }, (_, seed) => randomGame(seed, 200)).map((game) => {
    const [{ before, move }, last] = game.plies().slice(-2) as [Ply, Ply];
    const punishment = History.from(last.before, [last.move]);
    const cause = causeOf({
      before,
      move,
      punishment,
      better: History.from(before),
      mateAllowed: 1,
      drop: 9,
    });
    expect(cause !== undefined).toBe(theirs(game.position).isCheckmate());
    return cause !== undefined;
  });
  expect(new Set(verdicts).size).toBe(2);
});
