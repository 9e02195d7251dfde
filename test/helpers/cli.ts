import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';
import { BotProcess } from '../../sandbox/bot-process.js';
import { packageFile } from '../../src/support/package-file.js';
import { scratchFolder } from './scratch.js';

/** Runs the built command line, with no settings but those given. */
export async function rookery(args: string[], { input = '', env = {}, cwd = tmpdir() } = {}) {
  const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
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
export function launch(settings: Record<string, string>, folder = scratchFolder()) {
  const bot = new BotProcess(folder, settings);
  onTestFinished(() => bot.kill().then(() => {}));
  return bot;
}
