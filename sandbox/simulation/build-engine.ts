import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageFile } from '../../src/support/package-file.js';

/** Makes `quick-engine.ts` a program in this folder, for `ENGINE_PATH`. A real engine would take most of a run's time. */
export async function buildQuickEngine(folder: string): Promise<string> {
  const outfile = join(folder, 'quick-engine.cjs');
  await build({
    entryPoints: [packageFile('sandbox/simulation/quick-engine.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    banner: { js: `#!${process.execPath}` },
  });
  chmodSync(outfile, 0o755);
  return outfile;
}
