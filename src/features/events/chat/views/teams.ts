// Who is on the teams.

import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { boldName, lines, playerName, shortName, smallPrint } from '../../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../../discord/kit/message.js';
import { shortened } from '../../../../support/shortened.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { type ClubEvent, type EventState, isIn, isYetToStart, type Team } from '../../event.js';
import { boardsOf, captainOf, rosterOf } from '../../teams.js';
import { JOIN_TEAM } from './ids.js';
import { fitting } from './phrases.js';

/** A line for each team, with as many of its players as there is room for, in board order. */
export function teamsText(reader: Reader, state: EventState, room: number): string {
  const { event, teams } = state;
  if (teams.length === 0)
    return isYetToStart(event) ? reader.say('team-none-yet', { naming: naming('event', event) }) : '';
  const all = teams.map((team) => {
    const roster = rosterOf(state, team);
    const captain = captainOf(state, team);
    const head = reader.say('team-heading', { team: playerName(team), players: roster.length });
    const names = fitting(
      roster.map((one) =>
        one === captain ? reader.say('team-captain', { name: shortName(one.name) }) : shortName(one.name),
      ),
      room / teams.length - head.length - 5,
      ', ',
    );
    return names.length === 0
      ? head
      : `${head}: ${names.join(', ')}${names.length < roster.length ? ', …' : ''}`;
  });
  return lines(...fitting(all, room));
}

/** One team in full. */
export function rosterText(reader: Reader, state: EventState, team: Team): string {
  const { event } = state;
  const captain = captainOf(state, team);
  // Until it starts, a match's boards depend on who else joins.
  const boards =
    event.terms.format === 'match' && isYetToStart(event)
      ? (event.terms.boards ?? Number.POSITIVE_INFINITY)
      : boardsOf(state);
  const all = rosterOf(state, team).map((one, index) => {
    const name = one === captain ? reader.say('team-captain', { name: playerName(one) }) : playerName(one);
    const place =
      index < boards
        ? reader.say('team-on-board', { board: index + 1, name })
        : reader.say('team-in-reserve', { name });
    return `- ${dotted(place, String(one.rating), !isIn(one) && reader.say('event-withdrawn'))}`;
  });
  const head = reader.say('team-of-event', { team: boldName(team), event: boldName(event) });
  const foot = smallPrint(reader.say('team-how-to-order', { naming: naming('event', event) }));
  return lines(head, ...fitting(all, CONTENT_LIMIT - head.length - foot.length - 200), foot);
}

export function teamQuestion(reader: Reader, event: ClubEvent, teams: readonly Team[]): Message {
  const values = { event: boldName(event), naming: naming('event', event) };
  if (teams.length === 0) return { content: reader.say('team-none-to-join', values) };
  return {
    content: lines(
      reader.say('team-which', values),
      event.terms.format === 'league' && isYetToStart(event) && reader.say('team-or-make-one', values),
    ),
    rows: buttonRows(
      teams.map(({ id, name }) => button(shortened(name, 40), JOIN_TEAM.make({ event: event.id, team: id }))),
    ),
  };
}
