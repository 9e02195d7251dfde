import type { Result } from '../../support/result.js';
import type { History } from '../history.js';
import { readGivenFen } from './given-fen.js';
import { type GameText, type PgnFault, type ReadGame, resolveGame } from './pgn-game.js';

/** A bare FEN is where the moves below it start, unless it only shows a moment of that game or of the one before. */
export function resolveUnderDiagram(
  text: GameText,
  fen: string,
  previousGame: History | undefined,
): Result<ReadGame, PgnFault> {
  const { words, end, result, fault, isAnalysis } = text;
  // A FEN tag of the game's own comes first, and so is the one that counts.
  const tags = new Map([...text.tags, ...(text.tags.has('FEN') ? [] : [['FEN', fen] as const])]);
  const fromDiagram = resolveGame({ tags, words, end, result, fault, isAnalysis });
  const diagram = readGivenFen(fen);
  const fromStart = resolveGame(text);
  if (!diagram.ok || !fromStart.ok || fromStart.value.history.length === 0) return fromDiagram;

  const shows = (history: History | undefined): boolean =>
    history?.positions.slice(1).some(({ board }) => board.equals(diagram.value.position.board)) ?? false;
  return shows(previousGame) || (!fromDiagram.ok && shows(fromStart.value.history)) ? fromStart : fromDiagram;
}
