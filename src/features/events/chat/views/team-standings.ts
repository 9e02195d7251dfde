import { naming } from '../../../../discord/games/resolver.js';
import { lines, smallPrint } from '../../../../discord/kit/markup.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { EventState } from '../../event.js';
import { fixturesOf, teamLines } from '../../teams.js';
import { fitting } from './phrases.js';
import { bestBoardLines, boardLines, duelOf, fixtureText, scoreText, teamLineText } from './scores.js';

/** For the public message of a match, a league or a simul: what matters most first, and as much as there is room for. */
export function sidesAtAGlance(reader: Reader, state: EventState, room: number): string {
  const all = state.event.terms.format === 'league' ? leagueLines(reader, state) : duelLines(reader, state);
  const more = (count: number): string =>
    smallPrint(reader.say('event-more-in-standings', { count, naming: naming('event', state.event) }));
  const shown = fitting(all, room - more(all.length).length);
  return lines(...shown, shown.length < all.length && more(all.length - shown.length));
}

/** For the private pages, with a league's tie-breaks. */
export function sidesInFull(reader: Reader, state: EventState): { head: string; all: string[] } {
  if (state.event.terms.format !== 'league') {
    const [head = '', ...all] = duelLines(reader, state);
    return { head, all };
  }
  const table = teamLines(state).map((line) =>
    dotted(
      teamLineText(reader, line),
      reader.say('team-tie-break-figures', {
        wins: line.gamesWon,
        sonnebornBerger: String(line.sonnebornBerger),
      }),
    ),
  );
  return {
    head: smallPrint(reader.say('team-tie-breaks')),
    all: [...table, ...bestBoardLines(reader, state)],
  };
}

function duelLines(reader: Reader, state: EventState): string[] {
  const duel = duelOf(reader, state);
  return [scoreText(reader, duel.sides), ...boardLines(reader, state, duel).map((line) => `- ${line}`)];
}

function leagueLines(reader: Reader, state: EventState): string[] {
  const fixtures = fixturesOf(state).filter(({ round, isOver }) => round === state.event.round || !isOver);
  return [
    ...teamLines(state).map((line) => teamLineText(reader, line)),
    ...fixtures.map((fixture) => `- ${fixtureText(reader, fixture)}`),
    ...bestBoardLines(reader, state).map(smallPrint),
  ];
}
