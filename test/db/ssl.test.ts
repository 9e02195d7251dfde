import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket, type TLSSocketOptions } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { scratchFolder } from '../helpers/scratch.js';

/** A server that speaks PostgreSQL's opening only, and then turns the user away. With no certificate it has no TLS. */
async function refusalAt(sslmode: string, certificate?: TLSSocketOptions) {
  const server = createServer((socket) => {
    socket
      .on('error', () => {})
      .once('data', () => {
        socket.write(certificate ? 'S' : 'N');
        if (!certificate) return;
        const secure = new TLSSocket(socket, { isServer: true, ...certificate }).on('error', () => {});
        const fields = 'SFATAL\0C28P01\0Mwrong password\0\0';
        secure.once('data', () => secure.end(`E\0\0\0${String.fromCharCode(fields.length + 4)}${fields}`));
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return openDatabase(`postgresql://club:secret@127.0.0.1:${port}/chess?sslmode=${sslmode}`, 'tool').catch(
    String,
  );
}

test('a server with no TLS gets advice about sslmode, and not about the password', async () => {
  expect(await refusalAt('require')).toMatch(/does not support SSL.*Set sslmode/);
});

test.runIf(!spawnSync('openssl', ['version']).error)(
  "sslmode=require takes a server's own certificate, as psql does, and verify-full does not",
  async () => {
    const [key, cert] = ['key', 'cert'].map((name) => join(scratchFolder(), name)) as [string, string];
    spawnSync('openssl', [
      ...'req -x509 -newkey rsa:2048 -nodes -subj /CN=club'.split(' '),
      '-keyout',
      key,
      '-out',
      cert,
    ]);
    const certificate = { key: readFileSync(key), cert: readFileSync(cert) };
    expect(await refusalAt('require', certificate)).toMatch(/wrong password/);
    expect(await refusalAt('verify-full', certificate)).toMatch(/self.signed certificate.*Set sslmode/);
  },
);
