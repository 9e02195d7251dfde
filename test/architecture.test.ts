import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const PROTOCOLS = ['web/protocol.js', 'web/study-protocol.js'];
const BELOW_DISCORD = ['service', 'work', 'game', 'chess', 'render', 'text', 'db'];
const DISCORD = ['discord/kit', 'discord/delivery', 'discord/board', 'discord/games'];

/** Every room may also use `support`. */
const MAY_IMPORT: Record<string, string[]> = {
  chess: [],
  support: [],
  game: ['chess'],
  tournament: ['chess'],
  render: ['chess', 'text'],
  engine: ['game', 'chess'],
  db: [],
  text: ['game', 'chess', 'tournament'],
  work: ['db'],
  service: ['work', 'game', 'chess', 'db'],
  'discord/kit': ['text'],
  'discord/delivery': ['text', 'discord/kit', 'work'],
  'discord/board': ['discord/kit', 'discord/delivery', ...BELOW_DISCORD],
  'discord/games': [...DISCORD, ...BELOW_DISCORD],
  'web/protocol.ts': ['chess'],
  'web/study-protocol.ts': ['web/protocol.js', 'chess'],
  'web/ports.ts': ['service', 'game', 'chess'],
  'web/page': [...PROTOCOLS, 'chess', 'text'],
  'web/server': [...PROTOCOLS, 'web/ports.js', 'service', 'work', 'game', 'chess', 'render', 'text'],
  features: ['features/feature.js', 'web/ports.js', 'engine', 'tournament', ...DISCORD, ...BELOW_DISCORD],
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
    .slice(0, /^(features|discord|web)\//.test(path) ? 2 : 1)
    .join('/');

const offenders = (where: RegExp, offends: (source: Source) => boolean) => {
  const examined = sources.filter(({ path }) => where.test(path));
  expect(examined).not.toEqual([]);
  return examined.filter(offends).map(({ path }) => path);
};

test('each room imports only those below it, and no feature imports another', () => {
  const breaches = sources
    .filter(({ path }) => !/^(app|cli|operations)\//.test(path))
    .flatMap(({ path, imports }) => {
      const allowed = [
        roomOf(path),
        'support',
        ...MAY_IMPORT[path.startsWith('features/') ? 'features' : roomOf(path)]!,
      ];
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

test("every command and button is handled in a feature's commands", () => {
  expect(
    offenders(/^(?!features\/\w+\/commands|discord\/kit\/command\.ts)/, ({ text }) =>
      /\b(command\(\{|control\()/.test(text),
    ),
  ).toEqual([]);
});

test("a feature's logic, and the service, know nothing of Discord", () => {
  const isDiscords = (name: string) => /^(npm:)?discord|^features\/\w+\/(commands|views)/.test(name);
  expect(
    offenders(/^service\/|^features\/\w+\/(?!index|commands|views)/, ({ imports }) =>
      imports.some(isDiscords),
    ),
  ).toEqual([]);
});

test("a feature's commands, views and wiring make no query", () => {
  expect(
    offenders(/^features\/\w+\/(index|commands|views)/, ({ text }) => /\b(db|tx)\.[\w$]/.test(text)),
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
