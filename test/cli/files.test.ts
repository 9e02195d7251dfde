import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rookery } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/scratch.js';

test('pgn --json prints a line a game, and fails if one is unreadable', async () => {
  const { stdout, status } = await rookery(['pgn', '-', '--json'], { input: '1. e5 *\n1. e4 *' });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { index: 0, error: expect.stringMatching(/^Game 1: Move 1\. `e5`/) },
    { index: 1, plies: 1, fen: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1' },
  ]);
  expect(status).toBe(1);
});

test('render writes a PNG of a position and a GIF of a game', async () => {
  const cwd = scratchFolder();
  await rookery(['render', '--fen', '7k/8/6K1/8/8/8/8/R7 w', '--out', 'a.png'], { cwd });
  await rookery(['render', '-', '--out', 'b.gif'], { cwd, input: '1. e4 e5' });
  expect([
    readFileSync(join(cwd, 'a.png'), 'latin1').slice(1, 4),
    readFileSync(join(cwd, 'b.gif'), 'latin1').slice(0, 6),
  ]).toEqual(['PNG', 'GIF89a']);
});

test.each([
  [['pgn', 'missing.pgn'], /Cannot read missing\.pgn: there is no such file/],
  [['pgn', '-'], /No chess game/],
  [['render', '--out', 'a.jpg'], /\.png or \.gif/],
  [['render', '--out', 'missing/a.png'], /Cannot write/],
])('%j says what is wrong', async (args, message) => {
  expect(await rookery(args, { cwd: scratchFolder() })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

const STALE = '4k3/8/8/8/8/8/4P3/4K3 w KQkq - bm e4;';

test.each([
  [['pgn', '-', '--json'], /^\{"index":0,"plies":1,"fen":"\S+ b - - 0 1"\}\n$/],
  [['perft', '1', '--fen', STALE], /\n6\n$/],
  [['play', '--fen', STALE], /White to move/],
  [['render', '--fen', STALE, '--out', 'a.png'], /^$/],
])('%j says on standard error which castling rights it dropped', async (args, output) => {
  expect(await rookery(args, { cwd: scratchFolder(), input: `[FEN "${STALE}"] 1. e4` })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(output),
    stderr: expect.stringMatching(/dropped.*White on both sides and Black on both sides/),
  });
});
