import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { codeOf } from '../../support/user-error.js';

/** Several idle connections may have been closed together, and each try uses one up. */
const MOST_RETRIES = 3;

/** Tries again at once when the other side has closed the connection, as it does with idle ones. */
export async function retryingClosedSocket<T>(request: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await request();
    } catch (error) {
      if (retries >= MOST_RETRIES || !isClosedSocket(error)) throw error;
    }
  }
}

/**
 * For discord.js, which retries a reset connection but not a closed one. Either may have taken effect, and
 * requests are made to bear that: a post has a nonce, and Discord refuses a second answer to an interaction.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
  retryingClosedSocket(async () => {
    const response = await DefaultRestOptions.makeRequest(url, init);
    // Read here, since the socket can also close within the body.
    const bytes = await response.arrayBuffer();
    const text = async (): Promise<string> => Buffer.from(bytes).toString();
    const { ok, status, statusText, headers } = response;
    return {
      ok,
      status,
      statusText,
      headers,
      body: null,
      bodyUsed: false,
      text,
      arrayBuffer: async () => bytes,
      json: async (): Promise<unknown> => JSON.parse(await text()),
    };
  });

/** `fetch` wraps the socket's error in one of its own. */
function isClosedSocket(error: unknown): boolean {
  return codeOf(error) === 'UND_ERR_SOCKET' || (error instanceof Error && isClosedSocket(error.cause));
}
