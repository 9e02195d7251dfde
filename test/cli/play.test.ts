import { expect, test } from 'vitest';
import { rookery } from '../helpers/cli.js';

const play = (lines: string[], ...args: string[]) =>
  rookery(['play', ...args], { input: lines.join('\r\n') });

test('two people play to mate from a pipe, and a bad move asks the same player again', async () => {
  const { status, stdout } = await play(['6 5 5 5', 'e4', 'e5', 'g4', 'Qh4']);
  expect(stdout).toContain('1 | R N B Q K B N R | 7');
  expect(stdout).toMatch(/Not a valid move\. Your pawn on e7 cannot move to e4[^]*?Black to move/);
  expect(stdout.trim()).toMatch(/0-1 · Black wins by checkmate\.$/);
  expect(status).toBe(0);
});

test("the terminal offers the likeliest move, and reads a chosen language or the system's", async () => {
  expect((await play(['Sf3'])).stdout).toMatch(/German or Polish.*Did you mean `Nf3`\?/);
  expect((await play(['Sf3'], '--notation', 'german')).stdout).toContain('1. Sf3');
  expect((await rookery(['play'], { input: 'Cf3', env: { LANG: 'es_ES.UTF-8' } })).stdout).toContain(
    '1. Nf3',
  );
});

test('rotate turns the board, and adds up', async () => {
  const { stdout } = await play(['rotate -90', 'rotate 45', 'rotate 270']);
  expect(stdout).toMatch(/h \| r p \. \. \. \. P R \| 7[^]*multiple of 90[^]*1 \| R N B K Q B N R \| 7/);
});

test('takeback, a draw by agreement, and a start from a FEN', async () => {
  const { stdout } = await play(
    ['Ra2', 'takeback', 'Ra3', 'Kg8', 'draw', 'Ra4', 'draw'],
    '--fen',
    '7k/8/8/8/8/8/8/R6K w',
  );
  expect(stdout).toMatch(/1\. Ra2[^]*1\. Ra3[^]*Draw by agreement/);
});

test('perft prints the count last, and reads Chess960 castling from the FEN', async () => {
  const { stdout } = await rookery([
    'perft',
    '2',
    '--fen',
    'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9',
  ]);
  expect(stdout.trim().split('\n').at(-1)).toBe('528');
});

test.each([
  [['perft', 'deep'], /whole number/],
  [['play', '--fen', 'chess'], /8 ranks/],
  [['start'], /DISCORD_TOKEN is not set/],
])('%j fails with one clear message', async (args, message) => {
  const { status, stderr } = await rookery(args, { env: { DISCORD_API_URL: 'http://127.0.0.1:1/api' } });
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toMatch(message);
});

test('a variant is played with its rules, its pockets and its own end', async () => {
  const { stdout } = await play(['e4', 'd5', 'exd5', 'a6', 'drop a pawn on e6'], '--variant', 'crazyhouse');
  expect(stdout).toMatch(/Crazyhouse: What you capture[^]*White's pocket: 1 pawn\.[^]*3\. P@e6/);
  expect((await play(['Nf3', 'a6', 'Ne5', 'a5', 'Nxd7'], '--variant', 'atomic')).stdout).toMatch(
    /explosion on d7[^]*1-0 · White wins by blowing up the king/,
  );
  expect((await rookery(['perft', '3', '--variant', 'Racing Kings'])).stdout).toMatch(/\b11264\b/);
});
