import { z } from 'zod';
import type { Ply } from '../../chess/history.js';
import { History } from '../../chess/history.js';
import type { PgnEntry, TreeEntry } from '../../chess/notation/pgn-reader.js';
import { makeTreePgn } from '../../chess/notation/pgn-tree-writer.js';
import {
  restoreHistory,
  type StoredHistory,
  storeEpd,
  storeHistory,
} from '../../chess/notation/stored-history.js';
import { Position } from '../../chess/position.js';
import { clamp } from '../../support/clamp.js';
import { shortened } from '../../support/shortened.js';
import { castlingNoteText } from '../../words/castling-note.js';
import { LONGEST_OPENING, openingName } from '../../words/opening.js';
import { pgnFaultText } from '../../words/pgn-fault.js';

/** A step replays from the last checkpoint, so it costs the same however long the game is. */
const CHECKPOINT_EVERY = 200;

/** Checking and keeping the variations of a whole database would take four times as long, and ten times the room. */
const GAMES_KEPT_WHOLE = 100;
const KEPT_TAGS = [
  'Event',
  'Site',
  'Date',
  'Round',
  'White',
  'Black',
  'WhiteElo',
  'BlackElo',
  'TimeControl',
  'Orientation',
];
const LONGEST_TAG = 100;

/** What the viewer keeps of a game. Its texts are as the file gave them. */
export const VIEWED_GAME = z.object({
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

/** A game as it stood at one ply. */
export interface Excerpt {
  readonly ply: number;
  readonly plies: number;
  readonly position: Position;
  readonly lastPly: Ply | undefined;
  readonly opening: string | undefined;
}

/** Past the end means the end. */
export function excerptOf(history: StoredHistory, checkpoints: readonly string[], wanted: number): Excerpt {
  const moves = history.moves === '' ? [] : history.moves.split(' ');
  const ply = Math.min(wanted, moves.length);
  const replay = (startFen: string, from: number, to: number): History =>
    restoreHistory({ startFen, moves: moves.slice(from, to).join(' ') });
  const opening = replay(history.startFen, 0, Math.min(ply, LONGEST_OPENING));
  const passed = clamp(Math.ceil(ply / CHECKPOINT_EVERY) - 1, 0, checkpoints.length);
  const from = passed * CHECKPOINT_EVERY;
  const moveNumber = Math.min(opening.start.fullmoves + from / 2, 99_999);
  const { position, lastPly } = replay(
    passed > 0 ? `${checkpoints[passed - 1]} 0 ${moveNumber}` : history.startFen,
    from,
    ply,
  );
  return { ply, plies: moves.length, position, lastPly, opening: openingName(opening) };
}

function checkpointsOf({ positions, length }: History): Pick<ViewedGame, 'checkpoints'> {
  const checkpoints = positions
    .filter((_, ply) => ply > 0 && ply < length && ply % CHECKPOINT_EVERY === 0)
    .map(storeEpd);
  return checkpoints.length > 0 ? { checkpoints } : {};
}

function keptTags(tags: PgnEntry['tags']): Record<string, string> {
  return Object.fromEntries(
    KEPT_TAGS.flatMap((name) => (tags[name] ? [[name, shortened(tags[name], LONGEST_TAG)]] : [])),
  );
}

function annotationsOf({ index, read }: TreeEntry): Pick<ViewedGame, 'annotated' | 'annotationFault'> {
  if (index >= GAMES_KEPT_WHOLE)
    return {
      annotationFault: `I keep the annotations of a file's first ${GAMES_KEPT_WHOLE} games. Use \`/study file\` for this one's.`,
    };
  const whole = read();
  return whole.ok
    ? { annotated: makeTreePgn(whole.value) }
    : { annotationFault: pgnFaultText(index, whole.refusal) };
}

export function viewedGame(entry: TreeEntry): ViewedGame {
  const { index, tags, game } = entry;
  const known = (text = ''): string => shortened(text.replace(/\.?\?+/g, '').trim(), 45);
  const result = game.ok && game.value.result !== '*' ? game.value.result.replaceAll('1/2', '½') : '';
  return {
    white: known(tags.White) || 'White',
    black: known(tags.Black) || 'Black',
    details: [known(tags.Event), known(tags.Date), result].filter(Boolean).join(' · '),
    ...(game.ok
      ? {
          tags: keptTags(tags),
          result: game.value.result,
          history: storeHistory(game.value.history),
          ...checkpointsOf(game.value.history),
        }
      : { error: pgnFaultText(index, game.refusal) }),
    ...(game.ok && entry.isAnnotated && annotationsOf(entry)),
    ...(game.ok && game.value.castlingNote && { note: castlingNoteText(game.value.castlingNote) }),
  };
}
