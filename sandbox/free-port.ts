import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the ports that a system hands out itself, which any connection could take while the bot is not listening. */
const [LOWEST, HIGHEST] = [20_000, 32_767];
const TRIES = 100;

/** For a setting that has to name its port before anything listens. No two running processes get the same one. */
export async function freePort(): Promise<string> {
  for (let tries = 1; ; tries++) {
    const port = randomInt(LOWEST, HIGHEST + 1);
    // The UDP port of the same number marks it as taken until this process ends.
    const mark = createSocket('udp4').unref();
    try {
      await once(mark.bind(port, '127.0.0.1'), 'listening');
      const server = createServer().listen(port, '127.0.0.1');
      await once(server, 'listening');
      await once(server.close(), 'close');
      return String(port);
    } catch (error) {
      mark.close();
      if (tries === TRIES) throw error;
    }
  }
}
