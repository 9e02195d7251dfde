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
import { type PgnNote, type ReadPgn, readStudyPgn, type WantedPgn } from '../pgn-source.js';
import type readUpload from '../reader-worker.js';
import { type ChapterSeed, newChapter, seedOfGame, seedOfHistory, seedOfPosition } from '../seeds.js';
import { studyRefusalText } from '../text.js';
import { STUDY_LIMITS } from '../values.js';
import type { ReadSource, StudyOpener } from './opener.js';

/** `index` is a game's place in its PGN, from 0. Without it each game is a chapter. The board starts at `ply` of the main line, or else at its end. */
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
  'too-many-games': (reader) => reader.say('study-too-many-games', { limit: STUDY_LIMITS.chapters }),
  'choose-a-game': 'study-choose-a-game',
  chapters: (reader, { count }) => reader.say('study-games-are-chapters', { count }),
  'in-game': (reader, { index }) => reader.say('study-in-game', { game: index + 1 }),
  'diagram-left-out': (reader, { index }) => reader.say('study-diagram-left-out', { game: index + 1 }),
  'bad-pgn': (reader, { index, fault }) => pgnFaultText(reader, index, fault),
  'too-large': (reader, { limit }) => studyRefusalText(reader, { code: 'study-limit', limit }),
  castling: (reader, { note }) => castlingNoteText(reader, note),
  'other-result': (reader, { result, earned }) => reader.say('study-result-differs', { result, earned }),
};

/** Opens a study for the member, and answers them. It waits in `computing`, so it must not be called from there. */
export function openStudy(parts: SourceParts, context: Context, source: StudySource): Promise<void> {
  return parts.opener.open(context, () => readSeed(parts, context, source), source);
}

/** It waits in `computing`, so it must not be called from there. */
export function readSeed(parts: SourceParts, context: Context, source: StudySource): Promise<ReadSource> {
  if (!('file' in source)) return inQueue(parts.computing, context, () => readSource(parts, context, source));
  const { index, ply } = source;
  return readUploaded(parts, context, source.file, async (given) =>
    fromPgn(
      context.reader,
      await parts.worker.run<typeof readUpload>(READER, { given, index, ply }, [given.buffer]),
    ),
  );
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
      : backgroundStep(() => ofOneChapter(reader, seedOfGame(record, context.member.id)));
  }
  if ('history' in source) {
    const { history, tags, ply } = source;
    const fault = whyTooLong(reader, history.moves.split(' ').length);
    return fault
      ? refuse(fault)
      : backgroundStep(() => ofOneChapter(reader, seedOfHistory(restoreHistory(history), tags, ply)));
  }
  return fromPgn(reader, await readPaste(parts, source.pgn, { index: source.index, ply: source.ply }));
}

function fromPgn(reader: Reader, read: Result<ReadPgn, readonly PgnNote[]>): ReadSource {
  const worded = (notes: readonly PgnNote[]): string[] => notes.map((note) => word(reader, PGN_NOTES, note));
  if (!read.ok) return refuse(lines(...worded(read.refusal)));
  const { notes, ...seed } = read.value;
  return ok({ seed, notes: worded(notes) });
}

function fromPosition(reader: Reader, fen: string | undefined, variant: Variant | undefined): ReadSource {
  if (fen === undefined)
    return ofOneChapter(reader, seedOfPosition(usualStart(rulesOf(variant ?? 'standard'))));
  const given = readGivenFen(fen, variant);
  if (!given.ok) return refuse(refusalText(reader, given.refusal));
  const { position, castlingNote } = given.value;
  return ofOneChapter(
    reader,
    seedOfPosition(position),
    castlingNote ? [castlingNoteText(reader, castlingNote)] : [],
  );
}

function ofOneChapter(reader: Reader, seed: ChapterSeed, notes: readonly string[] = []): ReadSource {
  const chapter = newChapter(seed);
  return chapter.ok
    ? ok({ seed: { name: seed.name, source: seed.source, chapters: [chapter.value] }, notes })
    : refuse(studyRefusalText(reader, { code: 'study-limit', limit: chapter.refusal }));
}

function whyTooLong(reader: Reader, plies: number): string | undefined {
  return plies > STUDY_LIMITS.moves
    ? studyRefusalText(reader, { code: 'study-limit', limit: 'moves' })
    : undefined;
}

function readPaste(
  { worker }: SourceParts,
  given: string,
  wanted: WantedPgn,
): Promise<Result<ReadPgn, readonly PgnNote[]>> {
  return given.length > LONGEST_READ_HERE
    ? worker.run<typeof readUpload>(READER, { given, ...wanted })
    : backgroundStep(() => readStudyPgn([given], wanted));
}
