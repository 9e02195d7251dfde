// Installs the package outside the checkout and plays a game on it: `npm run check:package [-- git]`.
// By default it installs the tarball of `npm pack`; with `git`, the last commit through a git+file:// URL.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Stage } from '../sandbox/stage.js';

const npm = (cwd: string, ...args: string[]): string =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

const stage = await Stage.prepare();
try {
  const { folder } = stage;
  const packed = (): string =>
    join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1) ?? '');
  const source = process.argv[2] === 'git' ? `git+${pathToFileURL('.').href}` : packed();
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  npm(folder, 'install', source);

  await stage.start({}, [join(folder, 'node_modules/.bin/rookery')]);
  const [table] = await stage.games(1);
  if (!table) throw new Error('No game started');
  const last = await table.play('6 5 5 5', 'e5', 'g4', 'Qh4');
  const replay = await table.white.tap(last, /Replay/);
  if ((await table.result()) !== '0-1' || replay.attachments.length !== 1)
    throw new Error(`The installed bot went wrong: ${stage.output}`);
  console.log('The installed package played a game and drew its replay');
} finally {
  await stage.close();
}
