import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const BELOW_DISCORD = ['service', 'work', 'game', 'chess', 'render', 'text', 'db', 'sites'];
const DISCORD = ['discord/kit', 'discord/delivery', 'discord/board', 'discord/games'];

/** Every room may also use `support`. */
const MAY_IMPORT: Record<string, string[]> = {
  chess: [],
  support: [],
  game: ['chess'],
  tournament: ['chess'],
  render: ['chess', 'text'],
  human: ['chess'],
  engine: ['human', 'game', 'chess'],
  db: [],
  text: ['game', 'chess', 'tournament'],
  work: ['db'],
  sites: ['db', 'chess'],
  service: ['work', 'game', 'chess', 'db'],
  'discord/kit': ['text'],
  'discord/delivery': ['text', 'discord/kit', 'work'],
  'discord/board': ['discord/kit', 'discord/delivery', ...BELOW_DISCORD],
  'discord/games': [...DISCORD, ...BELOW_DISCORD],
  'web/protocol.ts': ['chess'],
  'web/ports.ts': ['service'],
  'web/page': ['web/protocol.js', 'features', 'game', 'chess', 'text'],
  'web/server': ['web/protocol.js', 'web/ports.js', ...BELOW_DISCORD],
  features: [
    'web/protocol.js',
    'web/ports.js',
    'web/server',
    'engine',
    'human',
    'tournament',
    ...DISCORD,
    ...BELOW_DISCORD,
  ],
};

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.includes('generated/'))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    const names = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1]!);
    const imports = names.map((name) =>
      name.startsWith('.') ? posix.join(posix.dirname(path), name) : `npm:${name}`,
    );
    return { path, text, imports };
  });

type Source = (typeof sources)[number];

const roomOf = (path: string) =>
  path
    .split('/')
    .slice(0, /^(discord|web)\//.test(path) ? 2 : 1)
    .join('/');

const offenders = (where: RegExp, offends: (source: Source) => boolean) => {
  const examined = sources.filter(({ path }) => where.test(path));
  expect(examined).not.toEqual([]);
  return examined.filter(offends).map(({ path }) => path);
};

test('each room imports only those below it', () => {
  const breaches = sources
    .filter(({ path }) => !/^(app|cli|operations)\//.test(path))
    .flatMap(({ path, imports }) => {
      const allowed = [roomOf(path), 'support', ...MAY_IMPORT[roomOf(path)]!];
      return imports
        .filter((name) => !name.startsWith('npm:') && !allowed.includes(roomOf(name)))
        .map((name) => `${path} imports ${name}`);
    });
  expect(sources.length).toBeGreaterThan(50);
  expect(breaches).toEqual([]);
});

test('the rules, the game and the pairings use no package, clock, chance or environment', () => {
  const isPure = (name: string) =>
    /^(chess|game|tournament)\/|^support\/(result|time|visible-text)\.js/.test(name);
  expect(
    offenders(
      /^(chess|game|tournament)\/|^support\/(result|time)\.ts/,
      ({ text, imports }) =>
        !imports.every(isPure) || /Date\.now|new Date\(\)|Math\.random|process\./.test(text),
    ),
  ).toEqual([]);
});

test('no feature imports one that imports it, however far round', () => {
  const featureOf = (path: string) => /^features\/(\w+)\//.exec(path)?.[1];
  const uses = new Map<string, Set<string>>();
  for (const { path, imports } of sources) {
    const own = featureOf(path);
    const others = imports.flatMap((name) => featureOf(name) ?? []).filter((other) => other !== own);
    if (own) uses.set(own, new Set([...(uses.get(own) ?? []), ...others]));
  }
  const cyclesFrom = (trail: string[]): string[] =>
    [...uses.get(trail.at(-1)!)!].flatMap((next) =>
      trail.includes(next) ? [...trail, next].join(' > ') : cyclesFrom([...trail, next]),
    );
  expect(uses.get('homework')).toContain('study');
  expect([...uses.keys()].flatMap((feature) => cyclesFrom([feature]))).toEqual([]);
});

test('the wiring hands no feature one that is made after it, which would hide a cycle in a closure', () => {
  const { text } = sources.find(({ path }) => path === 'app/features.ts')!;
  const wiring = text.slice(text.indexOf('export function featuresOf'));
  const made = [...wiring.matchAll(/^ {2}const (\w+)\b/gm)];
  const usedEarly = made.filter(({ 1: name, index }) =>
    new RegExp(`(?<![.\\w])${name}\\.\\w`).test(wiring.slice(0, index)),
  );
  expect(made.length).toBeGreaterThan(10);
  expect(usedEarly.map(([, name]) => name)).toEqual([]);
});

test("every command and button is handled in a feature's chat folder, and not in its views", () => {
  expect(
    offenders(/^(?!features\/\w+\/chat\/(?!views)|discord\/kit\/command\.ts)/, ({ text }) =>
      /\b(command\(\{|control\()/.test(text),
    ),
  ).toEqual([]);
});

/** What is not a feature's use cases and their store. Chat and the page share `text.ts` and `source.ts`. */
const EDGES = String.raw`features/(feature\.|edge-parts\.|link-message\.|\w+/(index\.|text\.|(streak/)?source\.|chat/|live/))`;
const USE_CASES = new RegExp(String.raw`^(?!${EDGES})(features|service|engine|work|sites)/`);

test('use cases, the service and the engine know nothing of Discord, the web or a reader', () => {
  const edges = new RegExp(String.raw`^((npm:)?discord|web/|text/(reader|english|language)\.|${EDGES})`);
  expect(offenders(USE_CASES, ({ imports }) => imports.some((name) => edges.test(name)))).toEqual([]);
});

test('use cases refuse with a value, and never with a sentence', () => {
  expect(
    offenders(USE_CASES, ({ text }) => /Result<.*, string>|refuse\(\s*[`'"][^`'"]* /.test(text)),
  ).toEqual([]);
});

test("the live server's side of a feature makes no sentence, but for what it posts in the channel", () => {
  expect(
    offenders(
      /^features\/\w+\/live\//,
      ({ text, imports }) => /\.say\(/.test(text) || imports.includes('text/english.js'),
    ),
  ).toEqual([]);
});

test('the page takes from a feature only its plain values, its protocol and its wording', () => {
  const isOpenToPage = (name: string) =>
    !name.startsWith('features/') || /^features\/\w+\/(values|text|live\/protocol)\.js/.test(name);
  expect(offenders(/^web\/page\//, ({ imports }) => !imports.every(isOpenToPage))).toEqual([]);
});

test("a feature's front ends and wiring make no query", () => {
  expect(
    offenders(/^features\/\w+\/(index\.|chat\/|live\/)/, ({ text }) => /\b(db|tx)\.[\w$]/.test(text)),
  ).toEqual([]);
});

test('only the service reads the games, so that none gets round the rule for hidden ones', () => {
  expect(
    offenders(
      /^(features|discord|web)\//,
      ({ text, imports }) =>
        /\b(db|tx)\.game\b|"Game"/.test(text) || imports.includes('service/game-store.js'),
    ),
  ).toEqual([]);
});

test('nothing gets round the door for rows about members, by SQL or by a cast', () => {
  const personal = [
    ...readFileSync('prisma/sqlite/schema.prisma', 'utf8').matchAll(/^model (\w+) \{([^}]*)/gm),
  ]
    .filter(([, , fields]) => /^ +(userId|ownerId|challengerId|whiteId) /m.test(fields!))
    .map(([, name]) => name);
  const bypass = new RegExp(`INSERT INTO "(${personal.join('|')})"|as PersonalTransaction`);
  expect(personal).toContain('Rating');
  expect(offenders(/^(?!service\/member-data)/, ({ text }) => bypass.test(text))).toEqual([]);
});
