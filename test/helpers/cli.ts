import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { packageFile } from '../../src/support/package-file.js';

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
