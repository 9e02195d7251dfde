import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { addressOf, type ChessLink, isChessLink, linksIn } from '../../src/sites/links.js';

const game = (more = {}) => ({ kind: 'game', site: 'lichess', id: 'aB3dE6gH', ...more });
const study = (more = {}) => ({ kind: 'study', site: 'lichess', id: 'St4dy1d0', ...more });
const onChesscom = (id: string, more = {}) => ({ kind: 'game', site: 'chesscom', id, ...more });

const FORMS: readonly (readonly [string, object])[] = [
  ['lichess.org/aB3dE6gH', game()],
  ['lichess.org/aB3dE6gH/', game()],
  ['lichess.org/aB3dE6gHx_9Z', game()],
  ['lichess.org/aB3dE6gH/black', game({ side: 'black' })],
  ['lichess.org/aB3dE6gH/white#12', game({ side: 'white', ply: 12 })],
  ['lichess.org/aB3dE6gHwxyz#0', game({ ply: 0 })],
  ['lichess.org/aB3dE6gH?utm_source=app#7', game({ ply: 7 })],
  ['lichess.org/embed/game/aB3dE6gH?theme=auto&bg=auto', game()],
  ['lichess.org/game/export/aB3dE6gH.pgn', game()],
  ['lichess1.org/game/export/gif/black/aB3dE6gH.gif', game({ side: 'black' })],
  ['lichess.org/study/St4dy1d0', study()],
  ['lichess.org/study/St4dy1d0/ChApTeR1#4', study({ chapter: 'ChApTeR1', ply: 4 })],
  ['lichess.org/study/embed/St4dy1d0/ChApTeR1', study({ chapter: 'ChApTeR1' })],
  ['lichess.org/api/study/St4dy1d0.pgn', study()],
  ['lichess.org/analysis/pgn/e4_e5_Nf3', { kind: 'moves', site: 'lichess', pgn: 'e4 e5 Nf3' }],
  ['chess.com/game/live/123456789', onChesscom('live/123456789')],
  ['chess.com/game/123456789', onChesscom('live/123456789')],
  ['chess.com/live/game/123456789', onChesscom('live/123456789')],
  ['chess.com/live#g=123456789', onChesscom('live/123456789')],
  ['chess.com/game/daily/42', onChesscom('daily/42')],
  ['chess.com/daily/game/42', onChesscom('daily/42')],
  ['chess.com/echess/game?id=42', onChesscom('daily/42')],
  ['chess.com/es/game/live/7?username=Ada_1', onChesscom('live/7', { name: 'Ada_1' })],
  ['chess.com/game/live/7?username=..%2Fother', onChesscom('live/7')],
  ['chess.com/analysis/game/live/7?tab=review&move=9', onChesscom('live/7', { ply: 10 })],
  ['chess.com/analysis/game/daily/7/review?flip=true', onChesscom('daily/7', { side: 'black' })],
];
const STARTS = ['', 'www.', 'https://', 'http://', 'https://www.', 'HTTPS://WWW.'];
const WRAPS = [
  '%',
  '<%>',
  '(%)',
  '[my game](%)',
  '[%](%)',
  '[this](<%>)',
  '||%||',
  '**%**',
  '`%`',
  '"%"',
  '“%”',
  '__%__',
  '[%]',
];
const BEFORE = ['', 'look: ', 'see this:', 'gg\n', '> '];
const AFTER = ['', '.', '!', '?', ', what now', '...', '\nthanks', ' :)'];

function* pasted(seed: number, address: () => string): Generator<string> {
  const pick = seeded(seed);
  const one = (some: readonly string[]) => some[pick(some.length)]!;
  for (let count = 0; count < 150; count++)
    yield `${one(BEFORE)}${one(WRAPS).replaceAll('%', one(STARTS) + address())}${one(AFTER)}`;
}

test.each(FORMS)(
  '%s is read however it is pasted, and has a short address that reads the same',
  (address, link) => {
    for (const text of pasted(address.length, () => address)) expect(linksIn(text), text).toEqual([link]);
    expect(linksIn(addressOf(link as ChessLink))).toEqual([link]);
  },
);

test.each([
  'lichess.org.example.com/aB3dE6gH',
  'lichess.org@example.com/aB3dE6gH',
  'ada@lichess.org/aB3dE6gH',
  'lichess.org:8080/aB3dE6gH',
  'notlichess.org/aB3dE6gH',
  'not-lichess.org/aB3dE6gH',
  'lichess.orgs/aB3dE6gH',
  'lichess.com/aB3dE6gH',
  'lichess-org/aB3dE6gH',
  'liсhess.org/aB3dE6gH',
  'example.com/lichess.org/aB3dE6gH',
  'example.com/?next=lichess.org/aB3dE6gH',
  'example.com/?next=https://lichess.org/aB3dE6gH',
  'mychess.com/game/live/7',
  'échess.com/game/live/7',
  'chess.com.example.com/game/live/7',
  'chess.community/game/live/7',
])('%s is no link to either site', (address) => {
  for (const text of pasted(1, () => address)) expect(linksIn(text), text).toEqual([]);
});

test.each([
  'lichess.org',
  'lichess.org/training',
  'lichess.org/analysis',
  'lichess.org/@/AdaPlays',
  'lichess.org/tournament/aB3dE6gH',
  'lichess.org/aB3dE6g',
  'lichess.org/aB3dE6gH/../../api/account',
  'chess.com/member/ada',
  'chess.com/game/computer/7',
  'chess.com/game/live/7x',
])('%s is a page, and names nothing to fetch', (address) => {
  expect(linksIn(address).map(({ kind }) => kind)).toEqual(['page']);
});

test('two links to one game are one, and links to two are two', () => {
  expect(linksIn('lichess.org/aB3dE6gH#3 lichess.org/aB3dE6gH/black')).toEqual([
    game({ ply: 3, side: 'black' }),
  ]);
  expect(linksIn('lichess.org/aB3dE6gH,chess.com/game/7')).toEqual([game(), onChesscom('live/7')]);
});

test('whatever is garbled, an id has only letters, digits and its kind', () => {
  const pick = seeded(7);
  const signs = String.raw`/\.%?#&=@:[] _-aZ9é`;
  const ids = Array.from({ length: 5000 }, () => {
    const letters = FORMS[pick(FORMS.length)]![0].split('');
    for (let edits = 1 + pick(3); edits > 0; edits--)
      letters.splice(pick(letters.length), pick(2), signs[pick(signs.length)]!);
    return linksIn(letters.join('')).filter(isChessLink);
  }).flatMap((links) => links.flatMap((link) => ('id' in link ? link.id : [])));
  expect(ids.length).toBeGreaterThan(200);
  expect(ids.filter((id) => !/^([a-zA-Z\d]{8}|(live|daily)\/\d+)$/.test(id))).toEqual([]);
});
