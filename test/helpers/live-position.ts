import type { Club } from './club.js';

/** Fourteen plies that have left the named openings. White is to move. */
export const OFFBEAT = 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 h3 h6 a3 a6 Nc3 Nge7'.split(' ');

export async function offbeatGame(club: Club) {
  const game = await club.game();
  await game.play(...OFFBEAT);
  return game;
}
