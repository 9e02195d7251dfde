import type { Attachment } from 'discord.js';
import { type Result, refuse } from '../../support/result.js';
import type { WorkQueue } from '../../support/work-queue.js';
import type { Phrase } from '../../text/reader.js';
import { type DownloadFault, download, whyNotDownload } from '../kit/download.js';
import type { Invocation } from '../kit/invocation.js';
import { loadRefusalText } from '../kit/load-refusal.js';

export const UPLOAD_LIMIT = 5 * 2 ** 20;

export interface UploadParts {
  /** The queue for the worker thread. */
  readonly computing: WorkQueue;
  /** A stand-in for Discord serves its attachments too. */
  readonly apiUrl: string | undefined;
}

const DOWNLOAD_FAULTS: Record<DownloadFault, Phrase> = {
  'too-large': (reader) => reader.say('game-fault-too-large', { limit: UPLOAD_LIMIT / 2 ** 20 }),
  'foreign-address': 'game-fault-foreign-address',
  unreachable: 'game-fault-unreachable',
};

/** Fetches a PGN file only when its turn has come, so that a waiting one takes no memory. A refusal is in words. */
export async function readUploaded<T>(
  { computing, apiUrl }: UploadParts,
  invocation: Invocation,
  upload: Attachment,
  read: (bytes: Uint8Array<ArrayBuffer>) => Promise<Result<T, string>>,
): Promise<Result<T, string>> {
  const fault = whyNotDownload(upload, UPLOAD_LIMIT, apiUrl);
  if (fault) return refuse(invocation.reader.say(DOWNLOAD_FAULTS[fault]));
  return inQueue(computing, invocation, async () => {
    const bytes = await download(upload.url, UPLOAD_LIMIT);
    if (!bytes.ok) return refuse(invocation.reader.say(DOWNLOAD_FAULTS[bytes.refusal]));
    return read(bytes.value);
  });
}

/** For work whose refusals are in words: the queue's then are too. */
export async function inQueue<T>(
  queue: WorkQueue,
  invocation: Invocation,
  work: () => Promise<Result<T, string>>,
): Promise<Result<T, string>> {
  const ran = await queue.run(invocation, work);
  return ran.ok ? ran.value : refuse(loadRefusalText(invocation.reader, ran.refusal));
}
