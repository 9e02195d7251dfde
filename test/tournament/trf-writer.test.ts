import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { randomField, randomSwiss } from '../../sandbox/random-tournaments.js';
import { unwrap } from '../../src/support/result.js';
import { firstRounds, roundsPaired, type Tournament } from '../../src/tournament/tournament.js';
import { readTrf } from '../../src/tournament/trf/reader.js';
import { writeTrf } from '../../src/tournament/trf/writer.js';
import { crosstable } from './crosstable.js';

const EVENTS = Number(process.env.PROPERTY_SCALE ?? 1) * 40;

test('every field is in its columns, and the points leave out a bye marked ahead', () => {
  const tournament = crosstable(['2 w =, 3 b, H', '1 b =', 'U, 1 w'], '012 Club', 'XXR 5');
  const players = tournament.players.map((card) => ({
    ...card,
    rating: card.number === 1 ? 1834.6 : undefined,
  }));
  expect(writeTrf({ ...tournament, players }).split('\n')).toEqual([
    '012 Club',
    '062 3',
    '092 Individual: Swiss-System',
    'XXR 5',
    'XXC white1',
    '001    1      Player 1                          1835                             0.5    3     2 w =     3 b    0000 - H',
    '001    2      Player 2                                                           0.5    2     1 b =  0000 - Z',
    '001    3      Player 3                                                           1.0    1  0000 - U     1 w  ',
    '',
  ]);
});

test.each([
  ['Zoë Łukasz-Straße', 'Zoe Lukasz-Strasse'],
  ['two\r\n001 lines\u2028\t', 'two 001 lines'],
  ['🐴 𝕂night 👨‍👩‍👧', 'Knight'],
  ['Bo 王', 'Bo ?'],
  ['Борис', 'Player 1'],
  ['', 'Player 1'],
  ['Engine 2.0', 'Engine 2.0'],
  ['x'.repeat(100), 'x'.repeat(33)],
])('the name %j is written in ASCII, within its field', (name, written) => {
  const tournament = crosstable(['2 w 1', '1 b 0']);
  const text = writeTrf({
    ...tournament,
    name,
    players: tournament.players.with(0, { ...tournament.players[0]!, name }),
  });
  expect(text.split('\n').filter((line) => /^001[ -~]{96}$/.test(line))).toHaveLength(2);
  expect(unwrap(readTrf(text)).players[0]).toEqual({ ...tournament.players[0], name: written });
});

test('what is written is read back', () => {
  for (let seed = 0; seed < EVENTS; seed++) {
    const tournament: Tournament = {
      ...randomSwiss(seed, randomField(seed, 20)),
      system: seed % 4 === 0 ? 'round-robin' : 'swiss',
    };
    expect(unwrap(readTrf(writeTrf(tournament))), `seed ${seed}`).toEqual(tournament);
  }
});

/** All that the points and an opponent's line vouch for. A forfeit needs no colour, and `U` and `F` are both a point. */
function gist({ players }: Tournament): string {
  const results = players.map((card) => firstRounds(card, roundsPaired(players)));
  return JSON.stringify(results, (_, value) =>
    value?.kind === 'forfeit' ? { ...value, color: undefined } : value,
  ).replaceAll('"full"', '"pairing"');
}

test('a character that is changed, lost or added in a player’s line is refused, or does no harm', {
  timeout: 1000 * EVENTS,
}, () => {
  for (let seed = 0; seed < EVENTS; seed++) {
    const pick = seeded(seed);
    const tournament = randomSwiss(seed, { players: 11, rounds: 4, forfeits: 10, absences: 10 });
    const text = writeTrf(tournament);
    const start = text.indexOf('001');
    for (let slip = 0; slip < 40; slip++) {
      const at = start + pick(text.length - start);
      const damaged = text.slice(0, at) + ' 0125=+-wbHZ.\t\n'.charAt(pick(18)) + text.slice(at + pick(2));
      const read = readTrf(damaged);
      expect(gist(read.ok ? read.value : tournament), damaged).toBe(gist(tournament));
    }
  }
});
