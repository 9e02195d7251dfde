// Builds the live board's page into dist/web/public.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { COLORS } from '../src/chess/color.js';
import { ROLES, roleLetter } from '../src/chess/role.js';
import { packageFile } from '../src/support/package-file.js';

const SOURCE = packageFile('src/web/page');
const OUTPUT = packageFile('dist/web/public');
/** A game's page loads nothing of a study's. */
const ENTRIES = {
  page: ['main.ts', 'styles/page.css'],
  study: ['study/main.ts', 'styles/study-page.css'],
  solve: ['solve/main.ts', 'styles/solve-page.css'],
};
const CREDIT =
  '<!-- By Cburnett and Rfc1394, adapted by shaack. CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/ -->';

export async function buildLivePage(): Promise<void> {
  const files = await livePageFiles();
  mkdirSync(OUTPUT, { recursive: true });
  for (const name of readdirSync(OUTPUT)) if (!files.has(name)) rmSync(join(OUTPUT, name), { force: true });
  for (const [name, text] of files) {
    // Renamed into place, so that a bot that is serving the folder never reads half a file.
    const draft = `${OUTPUT}.${process.pid}.draft`;
    writeFileSync(draft, text);
    renameSync(draft, join(OUTPUT, name));
  }
}

/** The text of each file, by its name. */
export async function livePageFiles(): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: Object.entries(ENTRIES).flatMap(([out, paths]) =>
      paths.map((path) => ({ in: join(SOURCE, path), out })),
    ),
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const pieces = piecePictures();
  const pieceRules = [...pieces.keys()].map(
    (name) => `[data-piece=${name}]{background-image:url(${name}.svg)}`,
  );
  for (const name of ['page.css', 'study.css', 'solve.css'])
    files.set(name, `${files.get(name)}${pieceRules.join('')}`);
  for (const name of ['index.html', 'study.html', 'solve.html'])
    files.set(name, readFileSync(join(SOURCE, name), 'utf8'));
  for (const [name, shapes] of pieces) files.set(`${name}.svg`, svg(shapes));
  files.set(
    'favicon.svg',
    svg(`<rect width="40" height="40" rx="8" fill="#e9b65c"/>${pieces.get('black-rook')}`),
  );
  return files;
}

/** Cuts the sprite sheet into its twelve groups, which alone are indented by one level. */
function piecePictures(): Map<string, string> {
  const sheet = readFileSync(
    createRequire(import.meta.url).resolve('cm-chessboard/assets/pieces/standard.svg'),
    'utf8',
  );
  return new Map(
    COLORS.flatMap((color) =>
      ROLES.map((role) => {
        const id = color.charAt(0) + roleLetter(role).toLowerCase();
        const group = new RegExp(`^ {4}<g id="${id}".*?^ {4}</g>`, 'ms').exec(sheet)?.[0];
        if (!group) throw new Error(`The sprite sheet has no ${color} ${role}`);
        return [`${color}-${role}`, group.replace(/\s+/g, ' ').replace(/ id="[^"]*"/g, '')] as const;
      }),
    ),
  );
}

function svg(shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${CREDIT}${shapes}</svg>`;
}
