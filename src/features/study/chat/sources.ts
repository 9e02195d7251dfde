import type { Attachment } from 'discord.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import { restoreHistory, type StoredHistory } from '../../../chess/notation/stored-history.js';
import { rulesOf, usualStart, type Variant } from '../../../chess/variant.js';
import { isPublicHere } from '../../../discord/games/audiences.js';
import { inQueue, readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import type { GameRecord } from '../../../service/game-record.js';
import { backgroundStep } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { WorkerThread } from '../../../support/worker-thread.js';
import { castlingNoteText } from '../../../text/castling-note.js';
import { pgnFaultText } from '../../../text/pgn-fault.js';
import type { Reader } from '../../../text/reader.js';
import { refusalText } from '../../../text/refusal.js';
import { type Wording, word } from '../../../text/wording.js';
import { type PgnNote, type ReadPgn, readStudyPgn } from '../pgn-source.js';
import type readUpload from '../reader-worker.js';
import { seedOfGame, seedOfHistory, seedOfPosition, seedOfTree } from '../seeds.js';
import { restoreGame } from '../stored-game.js';
import { studyRefusalText } from '../text.js';
import { STUDY_LIMITS } from '../values.js';
import type { ReadSource, StudyOpener } from './opener.js';

/** `index` is a game's place in its PGN, from 0. The board starts at `ply` of the main line, or else at its end. */
export type StudySource = { readonly name?: string | undefined; readonly viewed?: string } & (
  | { readonly pgn: string; readonly index?: number | undefined; readonly ply?: number | undefined }
  | { readonly file: Attachment; readonly index?: number | undefined; readonly ply?: number | undefined }
  | {
      readonly history: StoredHistory;
      readonly tags: Readonly<Record<string, string>>;
      readonly ply?: number | undefined;
    }
  | { readonly record: GameRecord }
  /** With none, the usual start. */
  | { readonly fen: string | undefined; readonly variant?: Variant | undefined }
);

export interface SourceParts extends UploadParts {
  readonly opener: StudyOpener;
  readonly worker: WorkerThread;
}

const READER = 'dist/features/study/reader-worker.js';
/** A longer paste could hold up moves. */
const LONGEST_READ_HERE = 600;

const PGN_NOTES: Wording<PgnNote> = {
  'no-game-found': 'pgn-no-game-found',
  'too-few-games': (reader, { count }) => reader.say('study-no-such-game', { count }),
  'several-games': (reader, { count }) => reader.say('study-first-of-games', { count }),
  'more-games-than': (reader, { count }) => reader.say('study-first-of-many-games', { limit: count }),
  'bad-pgn': (reader, { index, fault }) => pgnFaultText(reader, index, fault),
  'too-large': (reader, { limit }) => studyRefusalText(reader, { code: 'study-limit', limit }),
  castling: (reader, { note }) => castlingNoteText(reader, note),
  'other-result': (reader, { result, earned }) => reader.say('study-result-differs', { result, earned }),
};

/** Opens a study for the member, and answers them. It waits in `computing`, so it must not be called from there. */
export function openStudy(parts: SourceParts, context: Context, source: StudySource): Promise<void> {
  const readInTurn = (): Promise<ReadSource> =>
    'file' in source
      ? readUploaded(parts, context, source.file, async (given) =>
          fromPgn(
            context.reader,
            await parts.worker.run<typeof readUpload>(READER, { given, index: source.index }, [given.buffer]),
            source.ply,
          ),
        )
      : inQueue(parts.computing, context, () => readSource(parts, context, source));
  return parts.opener.open(context, readInTurn, source);
}

async function whyNotStudied(context: Context, record: GameRecord): Promise<string | undefined> {
  if (!record.game.outcome) return context.reader.say('study-game-is-live');
  return (await isPublicHere(context, record)) ? undefined : context.reader.say('study-game-is-hidden');
}

async function readSource(
  parts: SourceParts,
  context: Context,
  source: Exclude<StudySource, { file: Attachment }>,
): Promise<ReadSource> {
  const { reader } = context;
  if ('fen' in source) return fromPosition(reader, source.fen, source.variant);
  if ('record' in source) {
    const { record } = source;
    const fault = (await whyNotStudied(context, record)) ?? whyTooLong(reader, record.game.history.length);
    return fault
      ? refuse(fault)
      : ok({ seed: await backgroundStep(() => seedOfGame(record, context.member.id)) });
  }
  if ('history' in source) {
    const { history, tags, ply } = source;
    const fault = whyTooLong(reader, history.moves.split(' ').length);
    return fault
      ? refuse(fault)
      : ok({ seed: await backgroundStep(() => seedOfHistory(restoreHistory(history), tags, ply)) });
  }
  return fromPgn(reader, await readPaste(parts, source.pgn, source.index), source.ply);
}

async function fromPgn(
  reader: Reader,
  read: Result<ReadPgn, readonly PgnNote[]>,
  ply: number | undefined,
): Promise<ReadSource> {
  const worded = (notes: readonly PgnNote[]): string[] => notes.map((note) => word(reader, PGN_NOTES, note));
  if (!read.ok) return refuse(lines(...worded(read.refusal)));
  const { content, notes } = read.value;
  return ok({
    seed: await backgroundStep(() => seedOfTree(restoreGame(content), ply)),
    notes: worded(notes),
  });
}

function fromPosition(reader: Reader, fen: string | undefined, variant: Variant | undefined): ReadSource {
  if (fen === undefined) return ok({ seed: seedOfPosition(usualStart(rulesOf(variant ?? 'standard'))) });
  const given = readGivenFen(fen, variant);
  if (!given.ok) return refuse(refusalText(reader, given.refusal));
  const { position, castlingNote } = given.value;
  return ok({
    seed: seedOfPosition(position),
    notes: castlingNote ? [castlingNoteText(reader, castlingNote)] : [],
  });
}

function whyTooLong(reader: Reader, plies: number): string | undefined {
  return plies > STUDY_LIMITS.moves
    ? studyRefusalText(reader, { code: 'study-limit', limit: 'moves' })
    : undefined;
}

function readPaste(
  { worker }: SourceParts,
  given: string,
  index: number | undefined,
): Promise<Result<ReadPgn, readonly PgnNote[]>> {
  return given.length > LONGEST_READ_HERE
    ? worker.run<typeof readUpload>(READER, { given, index })
    : backgroundStep(() => readStudyPgn([given], index));
}
