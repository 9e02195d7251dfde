import { SECOND } from '../support/time.js';
import { messageOf, UserError } from '../support/user-error.js';
import { VERSION } from '../support/version.js';

export interface Source {
  /** In bytes, if that is known. */
  readonly size: number | undefined;
  readonly bytes: AsyncIterable<Buffer>;
}

export function isAddress(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** Streams a file from an address that the operator gave. Only a wait for the server counts against `patience`. */
export async function download(address: string, patience = 30 * SECOND): Promise<Source> {
  if (!URL.canParse(address)) throw new UserError('That address cannot be read.');
  const url = new URL(address);
  // A signed address has its secret in the query.
  const failure = (why: string): UserError =>
    new UserError(`Cannot download ${url.origin}${url.pathname}: ${why}.`);
  if (url.username || url.password) throw failure('an address cannot hold a password');

  const connection = new AbortController();
  async function patiently<T>(answer: Promise<T>, whyElse: (cause: string) => string): Promise<T> {
    const timer = setTimeout(() => connection.abort(), patience);
    try {
      return await answer;
    } catch (error) {
      throw failure(
        connection.signal.aborted
          ? `the server sent nothing for ${patience / SECOND} seconds`
          : whyElse(causeOf(error)),
      );
    } finally {
      clearTimeout(timer);
    }
  }

  const headers = { 'user-agent': `Rookery/${VERSION}`, 'accept-encoding': 'identity' };
  const response = await patiently(fetch(url, { headers, signal: connection.signal }), String);
  const body = response.body?.getReader() as ReadableStreamDefaultReader<Uint8Array> | undefined;
  const next = async (): Promise<Buffer | undefined> => {
    const read = body && (await patiently(body.read(), (cause) => `it was cut short (${cause})`));
    return read?.value && Buffer.from(read.value);
  };
  const refused = (why: string): UserError => {
    connection.abort();
    return failure(why);
  };
  if (!response.ok) throw refused(`the server answered ${response.status} ${response.statusText}`.trim());
  const first = await next();
  if (/^\s*<[!?a-z]/i.test(first?.toString('utf8', 0, 1000) ?? ''))
    throw refused('that is a web page. Give the address of the file itself');

  async function* bytes(): AsyncGenerator<Buffer> {
    try {
      for (let chunk = first; chunk; chunk = await next()) yield chunk;
    } finally {
      connection.abort();
    }
  }
  return { size: Number(response.headers.get('content-length')) || undefined, bytes: bytes() };
}

/** `fetch` itself says only that it failed. */
function causeOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause).trim();
}
