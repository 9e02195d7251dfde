import type { Table } from '../../sandbox/table.js';
import { openClub } from './club.js';

/** A game of one minute each, whose clocks have just begun with White to move. */
export async function running() {
  const club = await openClub();
  const game = await club.game({ time: '1+0' });
  await game.play('e4', 'e5');
  await club.bot.settle();
  return { club, game };
}

/** The seconds that the newest board gives each side. */
export const secondsLeft = (game: Table) =>
  [...game.board.content.matchAll(/(\d+)m (\d+)s/g)].map(
    ([, minutes, seconds]) => Number(minutes) * 60 + Number(seconds),
  );
