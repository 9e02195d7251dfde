// A line is full of patterns that win nothing. These rules pick the one by which its gain is made.
import type { History } from '../history.js';
import type { Square } from '../square.js';
import { victimAt } from './captures.js';
import type { Gain } from './gain.js';
import { tacticsFrom } from './motifs.js';
import { isEnPrise, pieceOn, worth } from './safety.js';
import type { Fork, Mate, Pin, Tactic } from './tactic.js';

export type WinningTactic = Exclude<Tactic, Mate>;

/** In plies. A tactic that takes longer to set up is not what the line is about. */
const LATEST_START = 2;

export function decisiveTactic(gain: Gain): WinningTactic | undefined {
  return tacticsFrom(gain.line, 0).find((tactic): tactic is WinningTactic => makesGain(tactic, gain));
}

function makesGain(tactic: Tactic, { line, points }: Gain): boolean {
  const { ply } = tactic;
  if (tactic.theme === 'promotion') return points >= 4 && line.moves[ply + 1]?.to !== line.moves[ply]!.to;
  if (ply > LATEST_START) return false;
  const [next, prize] = [line.moves[ply + 2], victimAt(line, ply + 2)];
  // The next capture must be the main part of the gain, and not a trade after the gain was made.
  const pays = prize !== undefined && worth(prize) >= points - 1 && worth(prize) > takenOutright(line, ply);
  switch (tactic.theme) {
    case 'hangingPiece':
      return line.length === 1 && points >= worth(tactic.target) - 1;
    case 'fork':
      return pays && cashesFork(line, tactic);
    case 'skewer':
      return pays && line.moves[ply]!.to === tactic.attacker.square;
    case 'discoveredAttack':
      return pays && (next?.from === line.moves[ply]!.to || next?.from === tactic.attacker.square);
    case 'trappedPiece':
      return pays && points > 1;
    case 'pin':
      return tactic.spared ? shieldsCapture(line, tactic) : pays && losesPinned(line, tactic);
    case 'mate':
    case 'backRankMate':
      return false;
  }
}

/** The worth of what a move takes for nothing. */
function takenOutright(line: History, ply: number): number {
  const victim = victimAt(line, ply);
  return victim && !isOn(line, ply + 1, line.moves[ply]!.to) ? worth(victim) : 0;
}

/** The forking piece takes a target, or is so strong that a piece is given for it. */
function cashesFork(line: History, { ply, attacker, targets }: Fork): boolean {
  if (isOn(line, ply + 1, attacker.square)) return isOn(line, ply + 2, attacker.square);
  const { from, to } = line.moves[ply + 2]!;
  return from === attacker.square && targets.some(({ square }) => square === to);
}

/** The line ends with a capture that the pinned piece would otherwise avenge. */
function shieldsCapture(line: History, { ply, spared }: Pin): boolean {
  return line.length === ply + 1 && isOn(line, ply, spared!.square) && victimAt(line, ply) !== undefined;
}

function losesPinned(line: History, { ply, pinned }: Pin): boolean {
  const reply = line.moves[ply + 1]!;
  const stands = reply.from === pinned.square ? reply.to : pinned.square;
  const { board } = line.positions[ply + 1]!;
  return isOn(line, ply + 2, stands) && isEnPrise(board, pieceOn(board, pinned.square));
}

function isOn(line: History, ply: number, square: Square): boolean {
  return line.moves[ply]?.to === square;
}
