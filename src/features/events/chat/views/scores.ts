// The score of a match or a simul, which has two sides, and the table of a league.

import { COLORS, type Color, opposite } from '../../../../chess/color.js';
import { boldName, playerName, shortName } from '../../../../discord/kit/markup.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { sum } from '../../../../tournament/sum.js';
import { type Entrant, type EventState, fieldOf, isHost, isUnfinished, type Pairing } from '../../event.js';
import { type Encounter, encountersOf } from '../../formats/format.js';
import { bestOfEachBoard, type Fixture, seededTeams, type TeamLine, teamLines } from '../../teams.js';
import { ordinal, pointsPhrase, pointsText } from '../../text.js';
import { encounterText } from './phrases.js';

export interface Side {
  readonly name: string;
  readonly handle: string;
  readonly points: number;
}

export interface SeatedPlayer {
  readonly entrant: Entrant;
  readonly game: Encounter;
}

export interface Duel {
  readonly sides: readonly [Side, Side];
  /** The first side's player comes first. */
  readonly boards: readonly {
    readonly pairing: Pairing;
    readonly players: readonly [SeatedPlayer, SeatedPlayer];
  }[];
}

/** A simul's host is the first side, and so is the team of the server in which a match is shown. */
export function duelOf(reader: Reader, state: EventState): Duel {
  const { event, pairings } = state;
  const [field, encounters] = [fieldOf(state), encountersOf(state)];
  const teams = event.outlet === 'rival' ? seededTeams(state).toReversed() : seededTeams(state);
  const isFirst = (entrant: Entrant): boolean =>
    teams[0] ? entrant.teamId === teams[0].id : isHost(entrant);
  // A round may have been paired since the event was read.
  const paired = pairings.filter(({ round }) => round <= event.round);
  const boards = paired.map((pairing) => {
    const seated = (color: Color): SeatedPlayer => ({
      entrant: field.find(({ id }) => id === pairing[color])!,
      game: encounters.get(pairing[color]!)!.find((game) => game.pairing === pairing)!,
    });
    const color = COLORS.find((one) => isFirst(seated(one).entrant))!;
    return { pairing, players: [seated(color), seated(opposite(color))] as const };
  });
  const guests = reader.say('team-guests');
  const sideOf = (index: 0 | 1): Side => {
    const team = teams[index];
    const { name, handle } = team
      ? { name: team.name, handle: reader.say('team-numbered', { number: index + 1 }) }
      : index === 0
        ? field.find(isHost)!
        : { name: guests, handle: guests };
    return { name, handle, points: sum(boards.map(({ players }) => players[index].game.points)) };
  };
  return { sides: [sideOf(0), sideOf(1)], boards };
}

export function scoreText(
  reader: Reader,
  [first, second]: readonly Omit<Side, 'handle'>[],
  name = playerName,
): string {
  return reader.say('team-score', {
    first: name(first!),
    second: name(second!),
    score: `${pointsText(first!.points)}–${pointsText(second!.points)}`,
  });
}

/** `name` makes a name fit for where it is shown. In a simul, each is told from the guest's side. */
export function boardLines(
  reader: Reader,
  { event }: EventState,
  { boards }: Duel,
  name: (name: string) => string = shortName,
): string[] {
  return boards.map(({ pairing: { round, board = 0 }, players }) => {
    const { entrant, game } = players[event.terms.format === 'simul' ? 1 : 0];
    const values = {
      board,
      name: name(entrant.name),
      encounter: encounterText(reader, event, game, name),
      color: game.color,
    };
    return event.terms.isDouble
      ? reader.say('team-board-in-round', { ...values, round })
      : reader.say('team-board-line', values);
  });
}

export function fixtureText(reader: Reader, { teams, sides, boards }: Fixture): string {
  const left = boards.filter(isUnfinished).length;
  return dotted(
    scoreText(
      reader,
      teams.map(({ name }, index) => ({ name, points: sides[index]!.gamePoints })),
    ),
    left > 0 && reader.say('team-to-finish', { games: left }),
  );
}

export function teamLineText(
  reader: Reader,
  { rank, team, matchPoints, gamePoints }: TeamLine,
  name = playerName,
): string {
  return reader.say('team-line', {
    ordinal: ordinal(reader, rank),
    team: name(team),
    matchPoints,
    shown: pointsText(gamePoints),
    gamePoints: Math.ceil(gamePoints),
  });
}

export function bestBoardLines(
  reader: Reader,
  state: EventState,
  name: (name: string) => string = shortName,
): string[] {
  return bestOfEachBoard(state).map(({ board, entrants, points, games }) =>
    reader.say('team-best-on-board', {
      board,
      names:
        entrants.length > 3
          ? reader.count(entrants.length, 'player')
          : reader.list(entrants.map((one) => name(one.name))),
      score: pointsPhrase(reader, points),
      games,
    }),
  );
}

/** How a match, a league or a simul has ended. */
export function outcomeOfSides(reader: Reader, state: EventState): string {
  const event = boldName(state.event);
  if (state.event.terms.format === 'simul')
    return reader.say('team-simul-over', { event, score: scoreText(reader, duelOf(reader, state).sides) });
  const all = teamLines(state);
  const winners = all.filter(({ rank, gamePoints }) => rank === 1 && gamePoints > 0);
  if (winners.length === 0) return reader.say('event-over-no-winner', { event });
  const who = reader.list(winners.map(({ team }) => playerName(team)));
  if (state.event.terms.format === 'league')
    return winners.length > 1
      ? reader.say('event-share-first-place', { who, event })
      : reader.say('team-wins-league', { who, event });
  const score = all.map(({ gamePoints }) => pointsText(gamePoints)).join('–');
  return winners.length > 1
    ? reader.say('team-match-tied', { who, event, score })
    : reader.say('team-wins-match', { who, event, score, other: playerName(all[1]!.team) });
}
