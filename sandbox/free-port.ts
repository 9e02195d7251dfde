import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** For a setting that has to name its port before anything listens. */
export async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}
