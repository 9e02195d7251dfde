import type { Attachment } from 'discord.js';
import { retryingClosedSocket } from '../../support/closed-socket.js';
import { ok, type Result, refuse } from '../../support/result.js';

const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 20_000;

export type DownloadFault = 'too-large' | 'foreign-address' | 'unreachable';

/** What can be told before anything is fetched. */
export function whyNotDownload(
  { url, size }: Pick<Attachment, 'url' | 'size'>,
  limit: number,
  apiUrl: string | undefined,
): DownloadFault | undefined {
  if (size > limit) return 'too-large';
  const origins = apiUrl ? [...DISCORD_CDN, new URL(apiUrl).origin] : DISCORD_CDN;
  return URL.canParse(url) && origins.includes(new URL(url).origin) ? undefined : 'foreign-address';
}

export function download(
  url: string,
  limit: number,
): Promise<Result<Uint8Array<ArrayBuffer>, DownloadFault>> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return retryingClosedSocket(() => fetchWithinLimit(url, limit, signal)).catch(() => refuse('unreachable'));
}

/** Follows no redirect, and stops at the limit whatever size was declared. */
async function fetchWithinLimit(
  url: string,
  limit: number,
  signal: AbortSignal,
): Promise<Result<Uint8Array<ArrayBuffer>, DownloadFault>> {
  const response = await fetch(url, { redirect: 'error', signal });
  if (!response.ok) return refuse('unreachable');
  // Memory is taken only as it is written to.
  const bytes = new Uint8Array(limit);
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if (size + chunk.length > limit) return refuse('too-large');
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return ok(bytes.subarray(0, size));
}
