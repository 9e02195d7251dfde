import { z } from 'zod';
import type { CastlingNote } from '../../chess/notation/castling-rights.js';
import type { PgnFault } from '../../chess/notation/pgn-game.js';

/** Why a game's variations and remarks were not kept. */
export type MainLineOnly = 'late-in-file' | 'no-room' | PgnFault;

/** What the viewer keeps of a game. Its texts are as the file gave them. */
const VIEWED_GAME = z.object({
  /** Empty if it is not known. */
  white: z.string(),
  black: z.string(),
  /** Event, date and result. */
  details: z.string(),
  /** For a PGN that is made of it. */
  tags: z.record(z.string(), z.string()).optional(),
  result: z.enum(['1-0', '0-1', '1/2-1/2', '*']).optional(),
  history: z.object({ startFen: z.string(), moves: z.string() }).optional(),
  /** The position after every `CHECKPOINT_EVERY` plies, as EPD. */
  checkpoints: z.array(z.string()).optional(),
  /** For a study: an annotated game as PGN, or else why only its main line can be had. */
  annotated: z.string().optional(),
  mainLineOnly: z.custom<MainLineOnly>().optional(),
  fault: z.custom<PgnFault>().optional(),
  /** What was mended to read it. */
  castlingNote: z.custom<CastlingNote>().optional(),
});

export type ViewedGame = Readonly<z.infer<typeof VIEWED_GAME>>;

export function parsePage(json: string): ViewedGame[] {
  return VIEWED_GAME.array().parse(JSON.parse(json));
}
