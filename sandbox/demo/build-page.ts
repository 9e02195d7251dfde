import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** The page's files, by the path that each is served at. */
export type PageFiles = ReadonlyMap<string, { readonly type: string; readonly data: Buffer }>;

const SOURCE = fileURLToPath(new URL('page', import.meta.url));
const TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

export async function buildPage(outDir: string): Promise<PageFiles> {
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  const tsc = join(typescript, 'bin', 'tsc');
  await promisify(execFile)(process.execPath, [tsc, '-p', SOURCE, '--noEmit', 'false', '--outDir', outDir]);

  return new Map(
    [SOURCE, outDir].flatMap((folder) =>
      readdirSync(folder).flatMap((name) => {
        const type = TYPES[extname(name)];
        if (!type) return [];
        const file = { type: `${type}; charset=utf-8`, data: readFileSync(join(folder, name)) };
        return [[name === 'index.html' ? '/' : `/${name}`, file] as const];
      }),
    ),
  );
}
