import { expect, test } from 'vitest';
import { trfFaultText } from '../../src/cli/trf-fault.js';
import { unwrap } from '../../src/support/result.js';
import { MOST_PLAYERS } from '../../src/tournament/swiss/pair.js';
import { readTrfToPair } from '../../src/tournament/trf/next-round.js';
import { readTrf } from '../../src/tournament/trf/reader.js';
import { crosstable, playerLine, trf } from './crosstable.js';

const CLUB = `012 Winter Open
022 Lyon
062 3
XXR 4
XXC black1
001    1 wWFM Rook, Ada                         2105 FRA    12345678 1990/01/31  2.0    1     2 b 1     3 w +
001    2      Knight, Bo                        1870                             0.5    3     1 w 0         H
001    3      Pawn                                                               1.0    2  0000 - U     1 b -  0000 - H
`;

const GAME = ['2 w 1', '1 b 0'];

function faultOf(result: ReturnType<typeof readTrf | typeof readTrfToPair>): string {
  return result.ok ? 'no fault' : trfFaultText(result.refusal);
}

test('a file gives its settings, players and rounds', () => {
  expect(unwrap(readTrf(CLUB))).toEqual({
    name: 'Winter Open',
    system: 'swiss',
    rounds: 4,
    firstColor: 'black',
    players: [
      {
        number: 1,
        name: 'Rook, Ada',
        rating: 2105,
        rounds: [
          { kind: 'game', opponent: 2, color: 'black', points: 1 },
          { kind: 'forfeit', opponent: 3, color: 'white', points: 1 },
        ],
      },
      {
        number: 2,
        name: 'Knight, Bo',
        rating: 1870,
        rounds: [
          { kind: 'game', opponent: 1, color: 'white', points: 0 },
          { kind: 'bye', bye: 'half' },
        ],
      },
      {
        number: 3,
        name: 'Pawn',
        rating: undefined,
        rounds: [
          { kind: 'bye', bye: 'pairing' },
          { kind: 'forfeit', opponent: 1, color: 'black', points: 0 },
          { kind: 'bye', bye: 'half' },
        ],
      },
    ],
  });
});

test.each<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['bare CR', (text) => text.replaceAll('\n', '\r')],
  ['a BOM, blank lines and trailing spaces', (text) => `\uFEFF${text.replaceAll('\n', '   \n\n')}\x1A`],
  ['indented lines', (text) => text.replace(/^/gm, '  ')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['single spaces', (text) => text.replace('wWFM', 'w WFM').replace(/ +/g, ' ')],
  ['tabs between the fields', (text) => text.replace('wWFM', 'w  WFM').replace(/ {2,}/g, '\t')],
  [
    'tabs at their stops',
    (text) => text.replace(/.{1,8}/g, (stop) => (stop.length < 8 ? stop : stop.replace(/ {2,}$/, '\t'))),
  ],
  ['small letters', (text) => text.replace(/ [UH]\b|XX[RC]/g, (code) => code.toLowerCase())],
  ['unrated games', (text) => text.replace('2 b 1', '2 b W').replace('1 w 0', '1 w L')],
  ['old byes', (text) => text.replace('- U', '- +').replace('- H', '- =')],
  ['decimal commas', (text) => text.replace(/(\d)\.(\d)/g, '$1,$2')],
  ['whole and blank points', (text) => text.replace('2.0', '  2').replace('0.5', '   ')],
  ['points that count a bye marked ahead', (text) => text.replace('1.0', '1.5')],
  [
    'the 2026 codes',
    (text) => text.replace('XXR', '142').replace('XXC black1', '152 B\n192 FIDE_DUTCH_2025'),
  ],
  ['a bye in a 240 line', (text) => `${text.replace('  0000 - H', '')}240 H 003    3`],
  ['the usual points, stated', (text) => `${text}162  W 1.0    D 0.5    L 0.0\nXXS WW=1 PAB=1.0\nBBD 0.5`],
  ['no first colour', (text) => text.replace('XXC black1', '')],
  ['other lines', (text) => `${text}013 Rooks    1    2\n### 001 2 3\nFRA    1      Rook\n1427 was a year`],
  ['players out of order', (text) => text.split('\n').reverse().join('\n')],
])('%s read the same', (_, respelled) => {
  expect(readTrf(respelled(CLUB))).toEqual(readTrf(CLUB));
});

test.each([
  ['padded by its bytes', 'Конев, Борис', 22],
  ['with separate accents', 'Ce\u0301line', 34],
  ['with an emoji', 'Bo 🐴', 34],
  ['too long', 'Knight-Bishop of the Long Diagonal, Bo', 38],
  ['like a score', 'Engine 2.0 1500', 33],
])('a name %s does not move the results', (_, name, width) => {
  const [, player] = unwrap(readTrf(CLUB.replace('Knight, Bo'.padEnd(33), name.padEnd(width)))).players;
  expect(player).toEqual({ ...unwrap(readTrf(CLUB)).players[1], name });
});

test.each(['001\t1\tAda\t0.0\t1\t0000 - H', '001    1 Ada 0.0 1 H', playerLine(1, 'H', 'Engine 2.0')])(
  'the bye in %j is not taken for part of the name',
  (line) => {
    expect(unwrap(readTrf(line)).players[0]?.rounds).toEqual([{ kind: 'bye', bye: 'half' }]);
  },
);

test('a blank round is an absence once it has been paired, and until then is open', () => {
  const { players } = crosstable([', 2 w 1', '-, 1 b 0, , H']);
  expect(players.map(({ rounds }) => rounds.map(({ kind }) => kind))).toEqual([
    ['bye', 'game'],
    ['bye', 'game'],
  ]);
});

test('XXZ leaves players out of the next round', () => {
  expect(crosstable([...GAME, ''], 'XXZ 3').players[2]?.rounds).toEqual(
    Array(2).fill({ kind: 'bye', bye: 'zero' }),
  );
});

test('a file that names no system is a round robin if all have met', () => {
  const players = ['Z, 2 w 1, 3 b 0', '3 w 1, 1 b 0, Z', '2 b 0, Z, 1 w 1'];
  const withByes = players.map((rounds) => rounds.replace('Z', 'U'));
  expect(
    [crosstable(players), crosstable(players, 'XXC white1'), crosstable(withByes)].map(
      ({ system }) => system,
    ),
  ).toEqual(['round-robin', 'swiss', 'swiss']);
});

test.each([
  ['', /^Line 1: No player/],
  [CLUB.replace('001    2', '"001    2'), /^Line 7: .* has `"` before it/],
  [CLUB.replace('001    2', '001    x'), /^Line 7: The pairing number/],
  [CLUB.replace('001    2', '001    1'), /^Line 7: .* 1 is already on line 6/],
  [CLUB.replace('0.5', 'n/a'), /^Line 7: The points and the rank/],
  [CLUB.replace('1 w 0', '1 w X'), /^Line 7: Round 1, `1 w X`, cannot be read. Columns 92-99/],
  [CLUB.replace('1 w 0', '1 - 0'), /^Line 7: Round 1/],
  [CLUB.replace('3 w +', '  w 1'), /^Line 6: Round 2/],
  [CLUB.replace('1 w 0', '9 w 0'), /^Line 7: It names player 9/],
  [CLUB.replace('1 w 0', '2 w 0'), /^Line 7: .* own opponent/],
  [CLUB.replace('1 w 0', '3 w 0'), /^Line 6: .* on line 7 does not have that game/],
  [CLUB.replace('1 w 0', '1 b 0'), /^Line 6: .* on line 7 has the same colour/],
  [CLUB.replace('1 w 0', '1 w ='), /^Line 6: .* on line 7 has a result that does not fit/],
  [CLUB.replace('1 w 0', '1 w -'), /^Line 6: .* does not fit/],
  [CLUB.replace('2 b 1', '2 b 0'), /^Line 6: The points column says 2, but the results add up to 1/],
  [CLUB.replace('062 3', '062 4'), /^Line 3: It says 4 players, but the file has 3/],
  [CLUB.replace('XXR 4', 'XXR 1'), /^Line 4: It says 1 round, but the file has 2/],
  [CLUB.replace('XXR 4', 'XXR four'), /^Line 4: `four` is not a whole number/],
  [CLUB.replace('black1', 'green'), /^Line 5: `green` is not a first colour/],
  [`${CLUB}142 5`, /^Line 9: It contradicts line 4/],
  [`${CLUB}240 H 001 2`, /^Line 9: It gives player 2 a bye in round 1/],
  [`${CLUB}240 X 003 2`, /^Line 9: .* not a list of byes/],
  [`${CLUB}XXZ 7`, /^Line 9: It names player 7/],
  [`${CLUB}162  W 3.0    D 1.0`, /^Line 9: Only the usual points/],
  [`${CLUB}XXS PAB=0.5`, /^Line 9: Only the usual points/],
  [`${CLUB}BBW 3.0`, /^Line 9: Only the usual points/],
  [`${CLUB.replace('062 3', '')}001 4 Late 0.5 4 H`, /^Line 9: .* its last bye is in doubt/],
  ['001 1 Ada 0 1 0000 - H', /^Line 1: The points and the rank/],
  [CLUB.replace('b -  0000', 'b - - 0000'), /^Line 8: Round 3/],
  [playerLine(1, 'Z,'.repeat(1000)), /^Line 1: .* limit of 999 rounds/],
  [trf([...GAME, 'Z, U']), /^Line 3: Round 2 has the pairing's bye, but no games/],
  [trf([...GAME, 'Z, Z, 1'], 'XXR 2'), /^Line 3: Round 3 has the pairing's bye, but no games/],
  [trf(GAME, '202 DE', '212 PTS,BH'), /^Line 4: It contradicts line 3/],
])('a bad file has its line and cause: %#', (text, message) => {
  expect(faultOf(readTrf(text))).toMatch(message);
});

test.each([
  [trf(GAME, 'XXA    1  1.0  0.0'), /^Line 3: Accelerated/],
  [trf(GAME, '250       1.0   1   1    1    2'), /^Line 3: Accelerated/],
  [trf(GAME, '192 FIDE_DUTCH_2025_BAKU'), /^Line 3: Accelerated/],
  [trf(GAME, 'XXP 1 2'), /^Line 3: Forbidden pairs/],
  [trf(GAME, '192 FIDE_DUBOV'), /^Line 3: This kind of tournament/],
  [trf(GAME, '092 Team Swiss System'), /^Line 3: This kind of tournament/],
  [`XXC rank\n${playerLine(2, '')}\n${playerLine(1, '')}`, /^Line 1: Pairing in the order of the lines/],
  [trf(GAME, '092 Individual: Round-Robin'), /^Line 3: This is a round robin/],
  [trf(['2 w', '1 b']), /^Line 1: The game of players 1 and 2 in round 1 has no result/],
  [trf(GAME, 'XXR 1'), /^Line 3: All rounds have been played/],
  [
    trf(Array(MOST_PLAYERS + 1).fill('')),
    new RegExp(`^Line ${MOST_PLAYERS + 1}: .* limit of ${MOST_PLAYERS} players`),
  ],
])('a file that has standings may still not be paired: %#', (text, message) => {
  expect(readTrf(text).ok).toBe(true);
  expect(faultOf(readTrfToPair(text))).toMatch(message);
});

test('settings that change nothing do not stop a pairing', () => {
  const text = trf(GAME, 'XXA    1  0.0  0.0', 'XXC rank white1', 'XXP', '092 Swiss, not accelerated');
  expect(unwrap(readTrfToPair(text)).round).toBe(2);
});
