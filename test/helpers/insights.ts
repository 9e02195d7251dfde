import type { Table } from '../../sandbox/table.js';
import type { Club } from './club.js';

export const SICILIAN = '1. e4 c5 2. Nf3 d6';
export const FRENCH = '1. e4 e6 2. d4 d5';

let gamesMade = 0;

/** A game as a site exports it. No two are the same game. */
export function pgnGame(White: string, Black: string, result: string, moves = SICILIAN, more = {}) {
  const tags = {
    Event: 'Game',
    Round: ++gamesMade,
    White,
    Black,
    Result: result,
    Termination: 'Normal',
    ...more,
  };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${header.join('')}\n${moves} ${result}\n\n`;
}

export function times(count: number, make: (index: number) => string) {
  return Array.from({ length: count }, (_, index) => make(index)).join('');
}

/** Ada loses only on time, and wins only by resignation. */
export const FLAGGING = times(30, (index) =>
  pgnGame('Ada', `Rival${index}`, index % 2 ? '1-0' : '0-1', SICILIAN, {
    TimeControl: '180+0',
    Termination: index % 2 ? 'Normal' : 'Time forfeit',
  }),
);

export function insightsOfFile(club: Club, { white, channel }: Table, text: string | Buffer, options = {}) {
  return white.slash(channel, 'insights', {
    file: club.world.addFile('games.pgn', Buffer.from(text)),
    ...options,
  });
}
