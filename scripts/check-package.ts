// Installs the package outside the checkout and plays a game on it: `npm run check:package [-- git]`.
// By default it installs the tarball of `npm pack`; with `git`, the last commit through a git+file:// URL.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { until } from '../sandbox/bot-process.js';
import { freePort } from '../sandbox/free-port.js';
import { Stage } from '../sandbox/stage.js';
import { tryLiveBoard } from './try-live-board.js';

const npm = (cwd: string, ...args: string[]): string =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

const stage = await Stage.prepare();
stage.double.world.keepsFiles = true;
try {
  const { folder } = stage;
  const packed = (): string =>
    join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1) ?? '');
  const source = process.argv[2] === 'git' ? `git+${pathToFileURL('.').href}` : packed();
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  npm(folder, 'install', source);

  await stage.start({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}` }, [
    join(folder, 'node_modules/.bin/rookery'),
  ]);
  const [table, onThePage] = await stage.games(2);
  if (!table || !onThePage) throw new Error('No game started');
  const last = await table.play('6 5 5 5', 'e5', 'g4', 'Qh4');
  const replay = await table.white.tap(last, /Replay/);
  assert.equal(await table.result(), '0-1');
  assert.equal(replay.attachments.length, 1, replay.content);
  await tryLiveBoard(onThePage, 'e4');

  // These need files that the build does not make: the engine's WebAssembly and the starter puzzles.
  const puzzle = await table.white.slash(table.channel, 'puzzle');
  assert.equal(puzzle.attachments.length, 1, puzzle.content);
  await table.white.slash(table.channel, 'computer', { level: 1, color: 'black' });
  await until("the computer's move", () => /\b1\. /.test(table.board.content), 60_000);
  console.log(
    'The installed package played a game, drew its replay, served the live board, set a puzzle and ran its engine',
  );
} catch (error) {
  console.error(stage.output);
  throw error;
} finally {
  await stage.close();
}
