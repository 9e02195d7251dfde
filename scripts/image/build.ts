import { copyFileSync, cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { DockerfileParser } from 'dockerfile-ast';
import { Image } from './image.js';
import { runStep, type Step } from './run-step.js';

interface BuildStage {
  readonly name: string | undefined;
  readonly steps: Step[];
}

/** Carries out a folder's Dockerfile under `scratch`. It reads all of it first, and throws at anything unknown. */
export function buildImage(context: string, scratch: string): Image {
  const stages: BuildStage[] = [];
  const built = new Map<string | undefined, Image>();
  for (const instruction of DockerfileParser.parse(
    readFileSync(join(context, 'Dockerfile'), 'utf8'),
  ).getInstructions()) {
    const line = instruction.getTextContent().replace(/\s*\\\r?\n\s*/g, ' ');
    const base = /^FROM node:\d+-bookworm-slim(?: AS (\w+))?$/.exec(line);
    const step = stepOf(line, context, built);
    const stage = stages.at(-1);
    if (base) stages.push({ name: base[1], steps: [] });
    else if (step && stage) stage.steps.push(step);
    else
      throw new Error(`Dockerfile, line ${instruction.getRange().start.line + 1}: cannot follow "${line}"`);
  }

  const images = stages.map(({ name, steps }, index) => {
    const image = new Image(join(scratch, `stage-${index}`));
    mkdirSync(image.path('/usr/local/bin'), { recursive: true });
    copyFileSync(process.execPath, image.path('/usr/local/bin/node'));
    for (const step of steps) step(image, scratch);
    built.set(name, image);
    return image;
  });
  const last = images.at(-1);
  if (!last) throw new Error('The Dockerfile has no FROM');
  return last;
}

function stepOf(
  line: string,
  context: string,
  built: ReadonlyMap<string | undefined, Image>,
): Step | undefined {
  const [, keyword, rest = ''] = /^(\w+) (.*)$/.exec(line) ?? [];
  const when = (pattern: RegExp, step: Step): Step | undefined => (pattern.test(rest) ? step : undefined);
  const list = (): string[] => JSON.parse(rest.slice(rest.indexOf('['))) as string[];
  switch (keyword ?? '') {
    case 'WORKDIR':
      return when(/^\/[\w./-]*$/, (image) => {
        image.workdir = rest;
        mkdirSync(image.path('.'), { recursive: true });
      });
    case 'COPY':
      return when(/^(--from=\w+ )?[\w./][\w./-]*( [\w./][\w./-]*)+$/, (image) =>
        copy(rest.split(' '), image, context, built),
      );
    case 'RUN':
      return run(rest.split(' && '));
    case 'USER':
      return when(/^node$/, (image) => Object.assign(image, { user: rest }));
    case 'ENV':
      return when(/^\w+=[\w.:/-]*( \w+=[\w.:/-]*)*$/, (image) =>
        Object.assign(image.env, Object.fromEntries(rest.split(' ').map((pair) => pair.split('=')))),
      );
    case 'VOLUME':
      return when(/^\/[\w./-]+$/, (image) => image.volumes.push(rest));
    case 'HEALTHCHECK':
      return when(/^(--(interval|timeout|start-period|retries)=\w+ )*CMD \[.*\]$/, (image) =>
        Object.assign(image, { healthcheck: list() }),
      );
    case 'ENTRYPOINT':
      return when(/^\[.*\]$/, (image) => Object.assign(image, { entrypoint: list() }));
    case 'CMD':
      return when(/^\[.*\]$/, (image) => Object.assign(image, { cmd: list() }));
    default:
      return undefined;
  }
}

function run(commands: readonly string[]): Step | undefined {
  const steps = commands.map(runStep);
  if (!steps.every((step) => step !== undefined)) return undefined;
  return (image, scratch) => {
    if (image.user !== 'root') throw new Error('Dockerfile: cannot follow a RUN that comes after USER');
    for (const step of steps) step(image, scratch);
  };
}

function copy(
  words: string[],
  image: Image,
  context: string,
  built: ReadonlyMap<string | undefined, Image>,
): void {
  const from = words[0]?.startsWith('--from=') ? words.shift()?.slice('--from='.length) : undefined;
  const origin = from === undefined ? new Image(resolve(context)) : built.get(from);
  if (!origin) throw new Error(`Dockerfile: there is no stage ${from}`);
  const ignored = dockerignore
    .default()
    .add(from ? '' : readFileSync(join(context, '.dockerignore'), 'utf8'));
  const target = words.pop() ?? '';
  for (const word of words) {
    const source = join(origin.root, resolve('/', word));
    const isIntoFolder = statSync(source).isFile() && /(^\.|\/)$/.test(target);
    cpSync(source, image.path(isIntoFolder ? join(target, basename(source)) : target), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) =>
        from !== undefined || path === source || !ignored.ignores(relative(origin.root, path)),
    });
  }
}
