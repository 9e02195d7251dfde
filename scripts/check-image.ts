// Follows the Dockerfile in a temporary folder, with no Docker engine, and uses the result: `npm run check:image`.
import assert from 'node:assert/strict';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BotProcess, until } from '../sandbox/bot-process.js';
import { DiscordDouble } from '../sandbox/discord/double.js';
import { freePort } from '../sandbox/free-port.js';
import { Table } from '../sandbox/table.js';
import { buildImage } from './image/build.js';
import { Container } from './image/container.js';
import { tryLiveBoard } from './try-live-board.js';

function documented(pattern: RegExp): string[] {
  const command = pattern.exec(readFileSync('docs/operating.md', 'utf8'))?.[1];
  assert.ok(command, `docs/operating.md has no line like ${pattern}`);
  return command.split(' ');
}

const backUp = documented(/^docker compose exec -T rookery (.*backup.*) > /m);
const restore = documented(/^docker compose run --rm -T rookery (.*restore.*) < /m);

process.umask(0o022);
const scratch = mkdtempSync(join(tmpdir(), 'rookery-image-'));
chmodSync(scratch, 0o755);
let bot: BotProcess | undefined;
process.on('exit', () => {
  bot?.child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const image = buildImage('.', scratch);
const double = await DiscordDouble.start();
const guild = double.world.addGuild();
try {
  const dotEnv = {
    ...double.environment,
    HEALTH_PORT: await freePort(),
    BACKUP_DIR: '',
    PUBLIC_URL: `http://127.0.0.1:${await freePort()}`,
    // No container stands between this check and the machine's network.
    WEB_HOST: '127.0.0.1',
  };
  assert.equal(image.env.WEB_HOST, '0.0.0.0');
  const first = new Container(image, dotEnv);
  await assert.rejects(first.exec(image.healthcheck), /No bot answers/);
  bot = first.start();
  await bot.ready();
  assert.notEqual(statSync(image.path('/data/rookery.db')).uid, 0);
  const table = await Table.in(double, guild).start();
  await table.play('e4');
  await until('the health check', () => first.exec(image.healthcheck).catch(() => undefined));
  assert.match((await first.exec(['rookery', 'doctor'])).toString(), /, and Stockfish .* reviews/);
  await until('the scheduled backup', () => bot?.output.includes('"Backed up"'));
  assert.equal(readdirSync(image.path('/data/backups')).length, 1);

  const backup = await first.exec(backUp);
  const backedUp = await table.fen();
  await tryLiveBoard(table, 'e5');
  assert.equal(await bot.kill('SIGTERM'), 0);
  await first.exec([...image.entrypoint, ...restore], backup);

  // An empty DATABASE_URL falls back to a checkout's default, which must be the same file on the volume.
  bot = new Container(image, { ...dotEnv, DATABASE_URL: '' }).start();
  await bot.ready();
  assert.equal(await table.fen(), backedUp);
  console.log(
    'The image played a move, served the live board, passed its health check, found Stockfish, backed up and restored',
  );
} catch (error) {
  console.error(bot?.output);
  throw error;
} finally {
  await bot?.kill();
  double.close();
}
