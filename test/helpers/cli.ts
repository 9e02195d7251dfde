import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { inject, onTestFinished } from 'vitest';
import { BotProcess } from '../../sandbox/bot-process.js';
import { NO_SITES } from '../../sandbox/sites/off.js';
import { packageFile } from '../../src/support/package-file.js';
import { scratchFolder } from './scratch.js';

declare module 'vitest' {
  interface ProvidedContext {
    joinedBuild?: string;
  }
}

/** Node's arguments for `rookery`. A process that lives for a second gains nothing by optimising Prisma's compiler. */
export const ROOKERY = [
  '--liftoff-only',
  '--min-semi-space-size=16',
  inject('joinedBuild') ?? packageFile('dist/cli/main.js'),
];

/** Runs the built command line, with no settings but those given, and with no chess site unless they name one. */
export async function rookery(args: string[], { input = '', env = {}, cwd = tmpdir() } = {}) {
  const child = spawn(process.execPath, [...ROOKERY, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...NO_SITES, ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ]);
  return { status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
}

/** `rookery start` in its own process, which is killed when the test ends. */
export function launch(settings: Record<string, string>, folder = scratchFolder(), main = ROOKERY) {
  const bot = new BotProcess(folder, settings, [process.execPath, ...main]);
  onTestFinished(() => bot.kill().then(() => {}));
  return bot;
}
