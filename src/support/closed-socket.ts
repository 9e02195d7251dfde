import { codeOf } from './user-error.js';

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

/** `fetch` wraps the socket's error in one of its own. */
function isClosedSocket(error: unknown): boolean {
  return codeOf(error) === 'UND_ERR_SOCKET' || (error instanceof Error && isClosedSocket(error.cause));
}
