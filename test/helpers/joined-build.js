// Vitest's global set-up. Tests start `rookery` hundreds of times, and most of a start goes on finding and reading a
// thousand modules. So the built command line and its packages are joined into a few files, once for a run.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A module looks for files beside itself, so it goes on believing that it is where it was. */
const keepPlaces = {
  name: 'keep-places',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.[cm]?js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href))
        .replace(/(?<![.'"\w]|(?:var|const|let) )__dirname\b/g, JSON.stringify(dirname(path))),
    })),
};

export async function setup(project) {
  // From here the packages that stay outside are found.
  const cache = inPackage('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outdir = mkdtempSync(join(cache, 'rookery-joined-'));
  await build({
    entryPoints: [inPackage('dist/cli/main.js')],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    format: 'esm',
    platform: 'node',
    // These load native code, or start threads from files of their own.
    external: ['@napi-rs/canvas', 'libsql', 'piscina', 'pg'],
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    plugins: [keepPlaces],
    logLevel: 'error',
  });
  project.provide('joinedBuild', join(outdir, 'main.mjs'));
  return () => rmSync(outdir, { recursive: true, force: true });
}
