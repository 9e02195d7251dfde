import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rookery } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/scratch.js';
import { playerLine, trf } from '../tournament/crosstable.js';

const CLUB = [
  '012 Club',
  'XXR 3',
  playerLine(1, '3 w 1', 'Müller, René'),
  playerLine(2, '4 b =', 'Bo'),
  playerLine(3, '1 b 0'),
  playerLine(4, '2 w =, H'),
].join('\r\n');

test('pair prints the boards, the bye and who is left out', async () => {
  expect((await rookery(['pair', '-'], { input: CLUB })).stdout.split('\n')).toEqual([
    'Club: Round 2',
    'Board  No.  White  No.  Black',
    '    1    2  Bo       1  Müller, René',
    'Bye: 3 Player 3',
    'Not paired: 4 Player 4',
    '',
  ]);
});

test.each([
  [CLUB, '{"round":2,"pairs":[[2,1]],"bye":3}\n'],
  [trf(['', '']), '{"round":1,"pairs":[[1,2]],"bye":null}\n'],
])('pair --json prints one line: %#', async (input, stdout) => {
  expect(await rookery(['pair', '-', '--json'], { input })).toEqual({ status: 0, stdout, stderr: '' });
});

test.each(['pair', 'standings'])('%s keeps names inert', async (command) => {
  const input = `012 Club\x07\n${playerLine(1, '', 'Bo\x1B[2J')}`;
  const { stdout } = await rookery([command, '-'], { input });
  expect(stdout).toMatch(/^Club: [ -~\n]*Bo \[2J/);
});

test('pair warns when it matters that the number of rounds is not given', async () => {
  const input = trf([
    '3 w 1, 4 w 1',
    '4 w 1, 3 w 1',
    '1 b 0, 2 b 0',
    '2 b 0, 1 b 0',
    'Z, Z',
    'Z, Z',
    'Z, Z',
    'Z, Z',
  ]);
  expect(await rookery(['pair', '-', '--json'], { input })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('add the line `XXR 3`'),
  });
});

test('standings --json prints a line a player, from the first', async () => {
  const lines = (await rookery(['standings', '-', '--json'], { input: CLUB })).stdout.trim().split('\n');
  expect(lines[1]).toBe(
    '{"player":2,"rank":2,"points":0.5,"buchholzCut1":0,"buchholz":0.5,"sonnebornBerger":0.25}',
  );
  expect(lines.map((line) => JSON.parse(line).rank)).toEqual([1, 2, 2, 4]);
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${CLUB}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLUB, 'latin1')],
])('standings reads a file in %s', async (_, bytes) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'club.trf'), bytes);
  expect((await rookery(['standings', 'club.trf'], { cwd })).stdout.split('\n').slice(0, 3)).toEqual([
    'Club: Standings after 1 round',
    'Rank  No.  Name          Points  Cut 1  Buchholz    SB  Wins',
    '   1    1  Müller, René     1.0    0.0       0.0  0.00     1',
  ]);
});

test.each([
  [['standings', 'missing.trf'], '', /^Cannot read missing\.trf/],
  [['standings', '-'], CLUB.replace('1 b 0', '1 b 1'), /^Line 3: In round 1 player 1 meets player 3/],
  [['pair', '-'], trf(['2 w 1', '1 b 0']), /^Round 2 has no legal pairing/],
  [['pair', '-'], trf(['Z', 'H']), /^Round 1 has nobody to pair/],
])('%j says what is wrong: %#', async (args, input, message) => {
  expect(await rookery(args, { input, cwd: scratchFolder() })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

// Players 3 and 4 have two points each. 4 won their game, and 3 had the stronger opponents.
const LEVEL = [
  '4 w 1, 2 b =, 3 w 0',
  '5 b =, 1 w =, 6 w 0',
  '6 w 1, 4 b 0, 1 b 1',
  '1 b 0, 3 w 1, 5 b 1',
  '2 w =, 6 b =, 4 w 0',
  '3 b 0, 5 w =, 2 b 1',
];

test("standings follows the file's list of tie-breaks, and shows their figures", async () => {
  const { stdout, stderr } = await rookery(['standings', '-'], { input: trf(LEVEL, '202 DE,BH,BWG') });
  const lines = stdout.trim().split('\n');
  expect([stderr, ...lines.slice(1, 4), lines.at(-1)]).toEqual([
    '',
    'Rank  No.  Name      Points  Buchholz  BWG',
    '   1    4  Player 4     2.0       4.5    1',
    '   2    3  Player 3     2.0       5.0    1',
    "Ranked by the file's list: PTS, DE, BH, BWG",
  ]);
});

test('a tie that an unknown tie-break would decide stays a tie, with a warning', async () => {
  const { stdout, stderr } = await rookery(['standings', '-', '--json'], {
    input: trf(LEVEL, '212 PTS,TPR,DE'),
  });
  expect(stderr).toMatch(/^Line 7: The tie-break `TPR` is not supported/);
  expect(stdout.match(/(?<="rank":)\d/g)).toEqual(['1', '1', '3', '3', '5', '5']);
});

const MATCH = `${trf(['3 w 1', 'F', '1 b 0']).trimEnd()}\n092 Team: Round-Robin\n013 Pawns  3\n013 Rooks  1 2`;

test('standings prints the teams above their players', async () => {
  expect((await rookery(['standings', '-'], { input: MATCH })).stdout.split('\n')).toEqual([
    'Standings after 1 round',
    'Rank  No.  Team   Match points  Game points  Wins   SB',
    '   1    2  Rooks             2          2.0     1  0.0',
    '   2    1  Pawns             0          0.0     0  0.0',
    'Ranked by match points, game points, the direct match, wins and SB',
    '',
    'Rank  No.  Name      Team   Points    SB  Wins',
    '   1    1  Player 1  Rooks     1.0  0.00     1',
    '   1    2  Player 2  Rooks     1.0  0.00     1',
    '   3    3  Player 3  Pawns     0.0  0.00     0',
    '',
  ]);
});

test("standings --json has a line a team, and then each player's with their team", async () => {
  const { stdout } = await rookery(['standings', '-', '--json'], { input: MATCH });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line): unknown => JSON.parse(line)),
  ).toMatchObject([
    { team: 2, name: 'Rooks', rank: 1, matchPoints: 2, gamePoints: 2, gamesWon: 1, sonnebornBerger: 0 },
    { team: 1, name: 'Pawns', rank: 2 },
    { player: 1, team: 2, points: 1 },
    { player: 2, team: 2, points: 1 },
    { player: 3, team: 1, points: 0 },
  ]);
});
