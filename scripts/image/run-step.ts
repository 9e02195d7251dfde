// A RUN is never given to a shell: each command is known here, and is kept inside the scratch folder.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Image, NODE_USER } from './image.js';

export type Step = (image: Image, scratch: string) => void;

const PATH = '([\\w./-]+)';
const COMMANDS: [string, (image: Image, scratch: string, ...words: string[]) => void][] = [
  [
    'npm ((?:ci|prune)(?: --omit=dev| --ignore-scripts)*)',
    (image, scratch, words) => npm(image, scratch, words),
  ],
  ['apt-get update', (image, scratch) => apt(image, scratch, scratch, 'update')],
  ['apt-get install -y --no-install-recommends (\\w[\\w.+-]*(?: \\w[\\w.+-]*)*)', unpack],
  [`mkdir ${PATH}`, (image, _, path) => mkdirSync(image.path(path))],
  [`rm -rf ${PATH}`, (image, _, path) => rmSync(image.path(path), { recursive: true, force: true })],
  [`chmod ([0-7]{3}) ${PATH}`, (image, _, mode, path) => chmodSync(image.path(path), mode)],
  [
    `chown node ${PATH}`,
    (image, _, path) => NODE_USER && chownSync(image.path(path), NODE_USER.uid, NODE_USER.gid),
  ],
  [
    `ln -s (/[\\w./-]+) ${PATH}`,
    (image, _, target, path) => symlinkSync(image.path(target), image.path(path)),
  ],
];

/** Undefined for a command that is not known. */
export function runStep(command: string): Step | undefined {
  for (const [pattern, run] of COMMANDS) {
    const match = new RegExp(`^${pattern}$`).exec(command);
    if (match) return (image, scratch) => run(image, scratch, ...match.slice(1));
  }
  return undefined;
}

function npm(image: Image, scratch: string, words: string): void {
  const home = join(scratch, 'home');
  mkdirSync(home, { recursive: true });
  execFileSync('npm', [...words.split(' '), '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: image.path('.'),
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      // The machine's registry is used, but not its cache.
      npm_config_userconfig: join(homedir(), '.npmrc'),
      ...process.env,
      npm_config_cache: join(home, '.npm'),
      HOME: home,
      TMPDIR: home,
      XDG_CACHE_HOME: home,
      XDG_CONFIG_HOME: home,
      CHECKPOINT_DISABLE: '1',
    },
  });
}

/** With the machine's sources, but the image's lists, and none of the hooks that would tidy the machine. */
function apt(image: Image, scratch: string, cwd: string, ...args: string[]): void {
  const lists = image.path('/var/lib/apt/lists');
  for (const folder of [join(lists, 'partial'), join(scratch, 'apt/archives/partial')])
    mkdirSync(folder, { recursive: true });
  const config = join(scratch, 'apt.conf');
  writeFileSync(
    config,
    `#clear APT::Update;\n#clear Acquire::IndexTargets::deb::DEP-11;\nAcquire::Languages "none";\nDir::State::Lists "${lists}";\nDir::Cache "${scratch}/apt";\n`,
  );
  execFileSync('apt-get', ['-qq', '-c', config, ...args], { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
}

/** The packages alone: the libraries that they need are the machine's. */
function unpack(image: Image, scratch: string, packages: string): void {
  const downloads = join(scratch, 'debs');
  mkdirSync(downloads);
  apt(image, scratch, downloads, 'download', ...packages.split(' '));
  for (const file of readdirSync(downloads))
    execFileSync('dpkg-deb', ['-x', join(downloads, file), image.root]);
  rmSync(downloads, { recursive: true });
}
