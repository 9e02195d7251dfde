import { expect, test } from 'vitest';
import { randomGame, sansOf, seeded } from '../../../sandbox/random-games.js';
import type { History } from '../../../src/chess/history.js';
import { lineSan } from '../../../src/chess/notation/san.js';
import { at } from '../../helpers/chess.js';
import { paste } from '../../helpers/pasting.js';
import { gamesOf } from '../../helpers/pgn.js';

const TEXTS = Number(process.env.PASTED_TEXTS ?? 160);
const TIMEOUT = TEXTS * 100;
/** Random games from the usual start seldom promote or castle. */
const RACE = at('r3k2r/1P4P1/2n5/8/8/5N2/1p4p1/R3K2R b KQkq - 0 23');
const GAMES = Array.from({ length: TEXTS / 4 }, (_, seed) =>
  randomGame(seed, 1 + (seed % 37), seed % 3 === 0 ? RACE : undefined),
);

const movesOf = (game: History) => sansOf(game).join(' ');
const isError = (read: string) => read.startsWith('Game ');

function pasted(seed: number, withDoubtful: boolean) {
  const pick = seeded(seed);
  const picked = Array.from({ length: 1 + pick(3) }, () => GAMES[pick(GAMES.length)]!);
  // A title that quotes the next game's opening is no game.
  const games = picked.filter(
    (game, index) => !picked.slice(index + 1).some((later) => movesOf(later).startsWith(movesOf(game))),
  );
  const text = paste(games, pick, withDoubtful);
  return { text, written: games.map(movesOf), read: gamesOf(text) };
}

test('games pasted with any mixture of plain habits are read back', { timeout: TIMEOUT }, () => {
  for (let seed = 0; seed < TEXTS; seed++) {
    const { text, written, read } = pasted(seed, false);
    expect(read, text).toEqual(written);
  }
});

test('with doubtful habits too, a game is itself or an error, never another game', {
  timeout: TIMEOUT,
}, () => {
  for (let seed = 0; seed < TEXTS; seed++) {
    const { text, written, read } = pasted(seed, true);
    expect(
      read.map((game, index) => (isError(game) ? written[index] : game)),
      text,
    ).toEqual(written);
  }
});

test('a move that is lost or doubled before the last number is noticed', { timeout: TIMEOUT }, () => {
  const games = GAMES.filter((game) => game.length > 6 && game.start !== RACE);
  for (let seed = 0; seed < TEXTS; seed++) {
    const pick = seeded(seed);
    const turns = lineSan(games[pick(games.length)]!.plies()).split(/ (?=\d+\.)/);
    const index = 1 + pick(turns.length - 2);
    const [number, white, black] = turns[index]!.split(' ');
    turns[index] = ['', `${number} ${white}`, `${number} ${black}`, `${turns[index]} ${turns[index]}`][
      pick(4)
    ]!;
    expect(gamesOf(turns.join(' ')), turns.join(' ')).toEqual([expect.stringMatching(/^Game 1: Move/)]);
  }
});
