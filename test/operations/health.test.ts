import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from 'vitest';
import { rookery } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/scratch.js';

test('`rookery health` fails for an unwell bot, an absent one, and no HEALTH_PORT', async () => {
  const server = createServer((_, response) => response.writeHead(503).end('{"ok":false}'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { HEALTH_HOST: '0.0.0.0', HEALTH_PORT: `"${(server.address() as AddressInfo).port}"` };
  const cwd = scratchFolder();
  const unwell = await rookery(['health'], { env, cwd });
  await once(server.close(), 'close');
  expect([unwell, await rookery(['health'], { env, cwd }), await rookery(['health'], { cwd })]).toMatchObject(
    [
      { status: 1, stdout: '{"ok":false}\n' },
      { status: 1, stderr: expect.stringContaining('No bot answers') },
      { status: 1, stderr: expect.stringContaining('HEALTH_PORT is not set') },
    ],
  );
});
