import { z } from 'zod';

/** What the viewer keeps of a game. Its texts are as the file gave them. */
const VIEWED_GAME = z.object({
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
  annotationFault: z.string().optional(),
  error: z.string().optional(),
  /** What was mended to read it. */
  note: z.string().optional(),
});

export type ViewedGame = Readonly<z.infer<typeof VIEWED_GAME>>;

export function parsePage(json: string): ViewedGame[] {
  return VIEWED_GAME.array().parse(JSON.parse(json));
}
