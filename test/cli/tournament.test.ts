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
