import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { trfFaultText } from '../../src/cli/trf-fault.js';
import { unwrap } from '../../src/support/result.js';
import { readTrfToPair } from '../../src/tournament/trf/next-round.js';
import { readTrf, readTrfFile } from '../../src/tournament/trf/reader.js';
import { writeTrf } from '../../src/tournament/trf/writer.js';
import { SCALE } from '../helpers/scale.js';
import { trf } from './crosstable.js';
import { randomLeague } from './leagues.js';

const MATCH = ['3 w 1', '4 b =', '1 b 0', '2 w ='];
const TEAMS = [
  { name: 'Rooks 2', players: [1, 2] },
  { name: 'Pawns', players: [3, 4] },
];
const file = (players: string[], ...lines: string[]): string => [trf(players).trimEnd(), ...lines].join('\n');
const teamLine = (name: string, numbers: string): string => `013 ${name.padEnd(32)}${numbers}`;
const LINES = [teamLine('Rooks 2', '   1    2'), teamLine('Pawns', '   3    4')];
const numbered = (number: number, name: string, numbers: string): string =>
  `310   ${number} ${name.padEnd(32)} NICK    1500    2.0    1.5   1  ${numbers}`;

test('a league that is written is read back the same', () => {
  for (let seed = 1; seed <= 200 * SCALE; seed++) {
    const { tournament } = randomLeague(seeded(seed));
    expect(unwrap(readTrf(writeTrf(tournament))), `seed ${seed}`).toEqual(tournament);
  }
});

test('a team event has its header lines, and its teams in their columns', () => {
  const teams = [...TEAMS, { name: 'Ладьи', players: [] }];
  const text = writeTrf({ ...unwrap(readTrf(file(MATCH))), system: 'round-robin', teams });
  expect(text.split('\n').filter((line) => /^(082|092|013)/.test(line))).toEqual([
    '082 3',
    '092 Team: Round-Robin',
    '013 Rooks 2                            1    2',
    '013 Pawns                              3    4',
    '013 Team 3                          0000',
  ]);
  expect(unwrap(readTrf(text)).teams).toEqual([...TEAMS, { name: 'Team 3', players: [] }]);
});

test.each([
  ['in columns', LINES],
  ['with zeros and an empty board', [teamLine('Rooks 2', '0001 0000 0002'), LINES[1]!]],
  ['padded by bytes', ['013 Rooks 2                       1    2', LINES[1]!]],
  ['typed by eye', ['013 Rooks 2  1 2', '013 Pawns 3 4']],
  ['of 2026', [numbered(2, 'Pawns', '   3    4'), numbered(1, 'Rooks 2', '   1    2'), '362 TW 2.0 TD 1.0']],
  ['of both kinds', [...LINES, numbered(1, 'Rooks 2', '   1    2'), numbered(2, 'Pawns', '   3    4')]],
])('team lines %s', (_, lines) => {
  expect(unwrap(readTrf(file(MATCH, ...lines))).teams).toEqual(TEAMS);
});

test.each([
  [[LINES[0]!, teamLine('Pawns', '   3    9')], /^Line 6: It names player 9, who has no/],
  [[LINES[0]!, teamLine('Pawns', '   3    2')], /^Line 6: It lists player 2, .* on line 5/],
  [['013 Rooks 2 1 2'], /^Line 5: It lists player 2, .* on line 5/],
  [['310 1 Rooks 1500 2.0 1.5 1 1 2'], /^Line 5: The team cannot be read/],
])('%j is refused', (lines, message) => {
  const read = readTrf(file(MATCH, ...lines));
  expect(!read.ok && trfFaultText(read.refusal)).toMatch(message);
});

test.each([
  [MATCH, ['013 A  1 2', '013 B  3', '013 C  4'], /^Line 5: In round 1 .* more than one team/, true],
  [MATCH, ['013 A  1 3', '013 B  2 4'], /^Line 5: In round 1 .* meet each other/, true],
  [MATCH, ['013 A  1 2', '013 B  3'], /^Line 4: Player 4 .* in no team/, true],
  [[...MATCH, 'U', 'U'], [...LINES, '013 C  5 6'], /^Line 9: In round 1 the team has points but no/, false],
  [MATCH, [...LINES, '362 TW 3.0 TD 1.0 TL 0.0'], /^Line 7: Only matches of games/, false],
])(
  'teams that cannot be ranked are passed over, with the reason: %#',
  (players, lines, reason, canBePaired) => {
    const text = file(players, ...lines);
    const { tournament, teams } = unwrap(readTrfFile(text));
    expect(tournament).toEqual(unwrap(readTrf(file(players))));
    expect(trfFaultText(teams.passedOver!)).toMatch(reason);
    expect(readTrfToPair(text).ok).toBe(canBePaired);
  },
);

test.each([[MATCH], [['', '', '', '']]])(
  'a team event is not paired, unless it says it is none: %j',
  (players) => {
    expect(readTrfToPair(file(players, ...LINES))).toEqual({
      ok: false,
      refusal: { code: 'team-event', line: 5 },
    });
    const individual = readTrfToPair(file(players, ...LINES, '092 Individual: Swiss-System'));
    expect(unwrap(individual).tournament.teams).toBeUndefined();
  },
);
