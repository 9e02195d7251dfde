import { unwrap } from '../../src/support/result.js';
import { readTrf } from '../../src/tournament/trf/reader.js';

/** A player's line with no points, from rounds such as `2 w 1, H, 3 b -`. An empty round is left blank. */
export function playerLine(number: number, rounds: string, name = `Player ${number}`): string {
  const cells = rounds.split(',').map((text) => {
    const [first = '', color, result = ' '] = text.trim().split(' ');
    return (color ? `${first} ${color} ${result}` : first && `0000 - ${first}`).padStart(10);
  });
  return `001 ${String(number).padStart(4)}      ${name.padEnd(75)}${cells.join('')}`;
}

/** A file whose first lines are the players', in order. */
export function trf(players: readonly string[], ...settings: string[]): string {
  return [...players.map((rounds, index) => playerLine(index + 1, rounds)), ...settings].join('\n');
}

export function crosstable(players: readonly string[], ...settings: string[]) {
  return unwrap(readTrf(trf(players, ...settings)));
}
