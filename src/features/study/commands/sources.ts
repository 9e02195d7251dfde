import type { Attachment } from 'discord.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import { restoreHistory, type StoredHistory } from '../../../chess/notation/stored-history.js';
import { STANDARD_START } from '../../../chess/variant.js';
import { isPublicHere } from '../../../discord/games/audiences.js';
import { type DownloadFault, download, whyNotDownload } from '../../../discord/kit/download.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { loadRefusalText } from '../../../discord/kit/load-refusal.js';
import type { GameRecord } from '../../../service/game-record.js';
import { STUDY_LIMITS } from '../../../service/study.js';
import { backgroundStep } from '../../../support/background-step.js';
import { collectGarbageOf } from '../../../support/collect-garbage.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { WorkerThread } from '../../../support/worker-thread.js';
import { castlingNoteText } from '../../../words/castling-note.js';
import { refusalText } from '../../../words/refusal.js';
import { type ReadPgn, readStudyPgn } from '../pgn-source.js';
import type readUpload from '../reader-worker.js';
import { studyRefusalText } from '../refusals.js';
import { seedOfGame, seedOfHistory, seedOfPosition, seedOfTree } from '../seeds.js';
import { restoreGame } from '../stored-game.js';
import { GAME_IS_HIDDEN, GAME_IS_LIVE } from '../views/studies.js';
import type { Sown, StudyOpener } from './opener.js';

/** `index` is a game's place in its PGN, from 0. The board starts at `ply` of the main line, or else at its end. */
export type StudySource = { readonly name?: string | undefined } & (
  | { readonly pgn: string; readonly index?: number | undefined; readonly ply?: number | undefined }
  | { readonly file: Attachment; readonly index?: number | undefined; readonly ply?: number | undefined }
  | {
      readonly history: StoredHistory;
      readonly tags: Readonly<Record<string, string>>;
      readonly ply?: number | undefined;
    }
  | { readonly record: GameRecord }
  /** With none, the usual start. */
  | { readonly fen: string | undefined }
);

export interface SourceParts {
  readonly opener: StudyOpener;
  readonly worker: WorkerThread;
  readonly computing: WorkQueue;
  readonly apiUrl: string | undefined;
}

const READER = 'dist/features/study/reader-worker.js';
const UPLOAD_LIMIT = 5 * 2 ** 20;
/** A longer paste could hold up moves. */
const LONGEST_READ_HERE = 600;

const DOWNLOAD_FAULTS: Record<DownloadFault, string> = {
  'too-large': `That file is too large: the limit is ${UPLOAD_LIMIT / 2 ** 20} MB. Upload only the game that you need.`,
  'foreign-address': 'I fetch files only from Discord. Upload it again.',
  unreachable: 'I could not fetch that file from Discord. Upload it again.',
};

/** Opens a study for the member, and answers them. It waits in `computing`, so it must not be called from there. */
export function openStudy(parts: SourceParts, context: Context, source: StudySource): Promise<void> {
  const sowInTurn = async (): Promise<Sown> => {
    const ran = await parts.computing.run(context, () => sow(parts, context, source));
    return ran.ok ? ran.value : refuse(loadRefusalText(ran.refusal));
  };
  return parts.opener.open(context, sowInTurn, source.name);
}

async function whyNotStudied(context: Context, record: GameRecord): Promise<string | undefined> {
  if (!record.game.outcome) return GAME_IS_LIVE;
  return (await isPublicHere(context, record)) ? undefined : GAME_IS_HIDDEN;
}

async function sow(parts: SourceParts, context: Context, source: StudySource): Promise<Sown> {
  if ('fen' in source) return sowPosition(source.fen);
  if ('record' in source) {
    const { record } = source;
    const fault = (await whyNotStudied(context, record)) ?? whyTooLong(record.game.history.length);
    return fault
      ? refuse(fault)
      : ok({ seed: await backgroundStep(() => seedOfGame(record, context.member.id)) });
  }
  if ('history' in source) {
    const { history, tags, ply } = source;
    const fault = whyTooLong(history.moves.split(' ').length);
    return fault
      ? refuse(fault)
      : ok({ seed: await backgroundStep(() => seedOfHistory(restoreHistory(history), tags, ply)) });
  }
  const read = await ('pgn' in source
    ? readPaste(parts, source.pgn, source.index)
    : readFile(parts, source.file, source.index));
  if (!read.ok) return read;
  const { content, notes } = read.value;
  return ok({ seed: await backgroundStep(() => seedOfTree(restoreGame(content), source.ply)), notes });
}

function sowPosition(fen: string | undefined): Sown {
  if (fen === undefined) return ok({ seed: seedOfPosition(STANDARD_START) });
  const given = readGivenFen(fen);
  if (!given.ok) return refuse(refusalText(given.refusal));
  const { position, castlingNote } = given.value;
  return ok({ seed: seedOfPosition(position), notes: castlingNote ? [castlingNoteText(castlingNote)] : [] });
}

function whyTooLong(plies: number): string | undefined {
  return plies > STUDY_LIMITS.moves ? studyRefusalText({ code: 'study-limit', limit: 'moves' }) : undefined;
}

function readPaste(
  { worker }: SourceParts,
  given: string,
  index: number | undefined,
): Promise<Result<ReadPgn, string>> {
  return given.length > LONGEST_READ_HERE
    ? worker.run<typeof readUpload>(READER, { given, index })
    : backgroundStep(() => readStudyPgn([given], index));
}

async function readFile(
  { worker, apiUrl }: SourceParts,
  file: Attachment,
  index: number | undefined,
): Promise<Result<ReadPgn, string>> {
  const fault = whyNotDownload(file, UPLOAD_LIMIT, apiUrl);
  const bytes = fault ? refuse(fault) : await download(file.url, UPLOAD_LIMIT);
  if (!bytes.ok) return refuse(DOWNLOAD_FAULTS[bytes.refusal]);
  const { buffer, length } = bytes.value;
  const read = await worker.run<typeof readUpload>(READER, { given: bytes.value, index }, [buffer]);
  collectGarbageOf(length);
  return read;
}
