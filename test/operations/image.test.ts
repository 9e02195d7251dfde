import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildImage } from '../../scripts/image/build.js';
import { scratchFolder } from '../helpers/scratch.js';

function contextWith(instruction: string) {
  const context = scratchFolder();
  writeFileSync(join(context, 'Dockerfile'), `FROM node:22-bookworm-slim\n${instruction}\n`);
  return context;
}

test.each([
  'ADD a b',
  'FROM alpine',
  'RUN touch a',
  'RUN mkdir a; mkdir b',
  'COPY --chown=node a b',
  'ENV A=$B',
  'CMD start',
])('the image check refuses %j before it does anything', (instruction) => {
  const scratch = scratchFolder();
  expect(() => buildImage(contextWith(instruction), scratch)).toThrow(
    `line 2: cannot follow "${instruction}"`,
  );
  expect(readdirSync(scratch)).toEqual([]);
});

test('the image check copies only what .dockerignore allows, and keeps paths inside its folder', () => {
  const context = contextWith('WORKDIR /app\nCOPY . .\nRUN mkdir ../../up');
  writeFileSync(join(context, '.dockerignore'), '.env\n');
  writeFileSync(join(context, '.env'), '');
  const image = buildImage(context, scratchFolder());
  expect(readdirSync(image.path('/app')).sort()).toEqual(['.dockerignore', 'Dockerfile']);
  expect(existsSync(join(image.root, 'up'))).toBe(true);
});
