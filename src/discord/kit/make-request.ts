import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import { retryingClosedSocket } from '../../support/closed-socket.js';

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
