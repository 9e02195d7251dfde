// Node's module hooks for the tests' TypeScript. tsx would do, but it hooks every `require` too, and names each closure
// as it is made, which slows the readers of moves.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/rookery-tests/', import.meta.url));
const OPTIONS = {
  loader: 'ts',
  target: 'es2023',
  sourcemap: 'inline',
  sourcesContent: false,
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
};

const hash = (text) => createHash('sha1').update(text).digest('hex');

export async function resolve(specifier, context, next) {
  if (/^\..*\.js$/.test(specifier) && !context.parentURL.includes('/node_modules/')) {
    const url = new URL(specifier.replace(/js$/, 'ts'), context.parentURL);
    if (existsSync(url)) return { url: url.href, shortCircuit: true };
  }
  return next(specifier, context);
}

export async function load(url, context, next) {
  if (!/^file:.*\.ts(\?|$)/.test(url)) return next(url, context);
  return { format: 'module', source: await compiled(fileURLToPath(url)), shortCircuit: true };
}

/** The cache has one entry for each file, which ends in the hash of what it was made from. */
async function compiled(path) {
  const source = readFileSync(path, 'utf8');
  const stamp = `// ${hash(JSON.stringify(OPTIONS) + source)}`;
  const entry = CACHE + hash(path);
  const kept = existsSync(entry) ? readFileSync(entry, 'utf8') : '';
  if (kept.endsWith(stamp)) return kept;
  const { transform } = await import('esbuild');
  const code = (await transform(source, { ...OPTIONS, sourcefile: path })).code + stamp;
  // Another worker may be reading the entry.
  const draft = CACHE + randomUUID();
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(draft, code);
  renameSync(draft, entry);
  return code;
}
