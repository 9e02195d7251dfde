import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageFile } from '../../src/support/package-file.js';

let program: Promise<string> | undefined;

/** Makes `quick-engine.ts` a program in this folder, for `ENGINE_PATH`. A real engine would take most of a run's time. */
export async function buildQuickEngine(folder: string): Promise<string> {
  program ??= build({
    entryPoints: [packageFile('sandbox/simulation/quick-engine.ts')],
    write: false,
    bundle: true,
    platform: 'node',
    banner: { js: `#!${process.execPath}` },
  }).then(({ outputFiles }) => outputFiles[0]!.text);
  const path = join(folder, 'quick-engine.cjs');
  writeFileSync(path, await program, { mode: 0o755 });
  return path;
}
