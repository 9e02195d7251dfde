import { expect, test } from 'vitest';
import { parseConfig, shardsOf, siteOf } from '../src/app/config.js';
import { createLogger } from '../src/app/log.js';

test.each(['a.b.c', ' a.b.c ', '"a.b.c"', 'Bot a.b.c', '“Bot a.b.c”', 'bot  "a.b.c"', 'a.b.c\u200b\r'])(
  'the token %j is read',
  (DISCORD_TOKEN) => {
    expect(parseConfig({ DISCORD_TOKEN }).DISCORD_TOKEN).toBe('a.b.c');
  },
);

test("shards default to Discord's advice", () => {
  expect(shardsOf(parseConfig({ SHARD_COUNT: '' }), 2)).toEqual({ count: 2, ids: [0, 1] });
  expect(shardsOf(parseConfig({ SHARD_COUNT: '8', SHARD_IDS: '0, 4-6' }), 2)).toEqual({
    count: 8,
    ids: [0, 4, 5, 6],
  });
});

test.each([
  [{ PUBLIC_URL: 'chess.example.org' }, 'PUBLIC_URL must be an address such as https://'],
  [{ PUBLIC_URL: 'localhost:8380' }, 'PUBLIC_URL must be an address such as https://'],
  [{ PUBLIC_URL: 'https://me:pw@example.org' }, 'PUBLIC_URL must have no'],
  [{ PUBLIC_URL: 'https://example.org/?a' }, 'PUBLIC_URL must have no'],
  [{ PUBLIC_URL: `https://example.org/${'a'.repeat(200)}` }, 'at most 200'],
  [{ LICHESS_URL: 'lichess.org' }, 'LICHESS_URL must'],
  [{ LICHESS_TOKEN: 'lip_a b' }, 'LICHESS_TOKEN has spaces'],
  [{ SITE_CONTACT: 'Åse <a@example.org>' }, 'SITE_CONTACT must be an email or web address'],
  [{ WEB_PORT: '80a' }, 'WEB_PORT must be a whole number'],
  [{ SHARD_IDS: '0' }, 'SHARD_IDS needs SHARD_COUNT'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '2' }, 'from 0 to 1'],
  [{ SHARD_COUNT: '4', SHARD_IDS: '0,3-1' }, 'runs backwards'],
  [{ HEALTH_PORT: 'http' }, 'HEALTH_PORT must be a whole number'],
  [{ DATABASE_URL: 'mysql://x' }, 'DATABASE_URL must be file:PATH or postgresql://'],
  [{ LOG_FORMAT: 'xml' }, 'LOG_FORMAT must be auto, json or pretty'],
  [{ BACKUP_DIR: '~/backups' }, "BACKUP_DIR must be a folder's path"],
  [{ BACKUP_DIR: 'backups', DATABASE_URL: 'postgresql://127.0.0.1/x' }, 'SQLite only'],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be'],
])('%j is refused', (environment, message) => {
  expect(() => parseConfig(environment)).toThrow(message);
});

test('no log line holds the token, the database password or an interaction token', () => {
  const DATABASE_URL = 'postgresql://club:p%40ss%22word@127.0.0.1/chess';
  let line = '';
  const log = createLogger(parseConfig({ DISCORD_TOKEN: 'a.b.c', DATABASE_URL }), {
    write: (text) => (line += text),
  });
  log.error(
    {
      err: new Error(`Bot a.b.c at ${DATABASE_URL} (p@ss"word)`),
      url: '/api/webhooks/12/private-token/messages',
    },
    'failed with a.b.c',
  );
  expect(JSON.parse(line)).toMatchObject({ level: 'error', msg: 'failed with [secret]' });
  expect(line).not.toMatch(/a\.b\.c|word|private-token/);
});

test.each([
  [{ WEB_PORT: '9000' }, undefined],
  [{ PUBLIC_URL: '"HTTPS://Chess.Example.org/"' }, ['https://chess.example.org', '127.0.0.1', 8380]],
  [{ PUBLIC_URL: 'https://example.org:8443/club//' }, ['https://example.org:8443/club', '127.0.0.1', 8380]],
  [{ PUBLIC_URL: 'http://localhost:9000' }, ['http://localhost:9000', '127.0.0.1', 9000]],
  [{ PUBLIC_URL: 'http://box:9000', WEB_PORT: '81', WEB_HOST: '::' }, ['http://box:9000', '::', 81]],
])('the live board of %o is at %o', (environment, expected) => {
  const site = siteOf(parseConfig(environment));
  expect(site && [site.publicUrl, site.host, site.port]).toEqual(expected);
});
