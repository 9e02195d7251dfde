import { playerName } from '../../../../discord/kit/markup.js';
import type { Upload } from '../../../../discord/kit/message.js';
import { type Cell, drawCrosstable } from '../../../../render/crosstable.js';
import { drawMatchSheet, type SheetPlayer } from '../../../../render/match-sheet.js';
import type { Reader } from '../../../../text/reader.js';
import { sum } from '../../../../tournament/sum.js';
import { matchPointsOf } from '../../../../tournament/team-standings.js';
import type { Presentation } from '../../channel.js';
import type { EventState, Team } from '../../event.js';
import { markOf } from '../../exports.js';
import { type Fixture, fixturesOf, teamLines } from '../../teams.js';
import { pointsText } from '../../text.js';
import { bestBoardLines, boardLines, duelOf, type SeatedPlayer, scoreText, teamLineText } from './scores.js';

/** The body of an event's last message. */
export interface Ending {
  readonly picture: Upload;
  /** All that the picture says, for the message and for a text file. */
  readonly rows: readonly string[];
  readonly plainRows: readonly string[];
  /** What the message keeps, if it cannot hold `rows`. */
  readonly brief: readonly string[];
}

const bare = ({ name }: { name: string }): string => name;

export async function duelEnding(reader: Reader, { state, positions }: Presentation): Promise<Ending> {
  const { name, terms } = state.event;
  const duel = duelOf(reader, state);
  const [first, second] = duel.sides;
  const sideOf = (
    own: typeof first,
    other: typeof first,
  ): { name: string; handle: string; score: string; isWinner: boolean } => ({
    name: own.name,
    handle: own.handle,
    score: pointsText(own.points),
    isWinner: own.points > other.points,
  });
  const data = await drawMatchSheet(reader, {
    title: name,
    sides: [sideOf(first, second), sideOf(second, first)],
    boards: duel.boards.map(({ pairing: { round, board, gameId }, players }) => ({
      label: terms.isDouble ? `${round}.${board}` : String(board),
      players: [onSheet(players[0]), onSheet(players[1])],
      fen: positions.get(gameId ?? 0),
      variant: terms.variant,
    })),
    footer: [
      terms.isDouble ? reader.say('team-key-round-board') : [],
      duel.boards.some(({ pairing }) => pairing.ruler === 'organiser') ? reader.say('event-key-ruling') : [],
    ].flat(),
  });
  const score = scoreText(reader, duel.sides, bare);
  const rows = boardLines(reader, state, duel).map((line) => `- ${line}`);
  return {
    picture: { name: 'boards.png', data, description: reader.say('team-boards-alt-text', { name, score }) },
    rows,
    plainRows: [score, ...boardLines(reader, state, duel, String)],
    brief: rows,
  };
}

function onSheet({ entrant: { name, handle }, game }: SeatedPlayer): SheetPlayer {
  const { color, outcome, points, pairing } = game;
  const tone = outcome === 'void' ? 'plain' : points === 1 ? 'good' : points === 0 ? 'bad' : 'even';
  return { name, handle, color, tone, mark: `${markOf(game)}${pairing.ruler === 'organiser' ? '*' : ''}` };
}

export async function leagueEnding(reader: Reader, state: EventState): Promise<Ending> {
  const { name } = state.event;
  const [table, fixtures] = [teamLines(state), fixturesOf(state)];
  const of = (team: Team): Fixture[] =>
    fixtures
      .filter(({ teams }) => teams.includes(team))
      .map((one) =>
        one.teams[0] === team
          ? one
          : { ...one, teams: [one.teams[1], one.teams[0]], sides: [one.sides[1], one.sides[0]] },
      );
  const data = await drawCrosstable(reader, {
    title: name,
    totalHeading: reader.say('event-column-points'),
    columns: table.map((_, index) => String(index + 1)),
    rows: table.map(({ team, rank, matchPoints }) => ({
      rank,
      name: team.name,
      handle: reader.say('team-numbered', { number: team.seed! }),
      total: String(matchPoints),
      cells: table.map((other) =>
        other.team === team
          ? { text: '', tone: 'shut' }
          : cellOf(of(team).filter(({ teams }) => teams[1] === other.team)),
      ),
    })),
    footer: [reader.say('team-key-cells'), reader.say('team-key-points')],
  });
  const rowsWith = (fit: typeof playerName): string[] =>
    table.map((line) => {
      const results = of(line.team).map(({ teams, sides }) =>
        reader.say('team-result-against', {
          score: sides.map((side) => pointsText(side.gamePoints)).join('–'),
          other: fit(teams[1]),
        }),
      );
      return `${teamLineText(reader, line, fit)}: ${results.join(', ')}.`;
    });
  const best = bestBoardLines(reader, state);
  const podium = table.filter(({ rank }) => rank <= 3).map((line) => teamLineText(reader, line, bare));
  return {
    picture: {
      name: 'crosstable.png',
      data,
      description: reader.say('event-podium-alt-text', { name, podium: podium.join('; ') }),
    },
    rows: [...rowsWith(playerName), ...best],
    plainRows: [...rowsWith(bare), ...bestBoardLines(reader, state, String)],
    brief: [...table.map((line) => teamLineText(reader, line)), ...best],
  };
}

/** The first side's game points, over both matches if there were two. */
function cellOf(matches: readonly Fixture[]): Cell | undefined {
  if (matches.length === 0) return undefined;
  const lead = sum(
    matches.map(({ sides }) => matchPointsOf(sides[0], sides[1]) - matchPointsOf(sides[1], sides[0])),
  );
  return {
    text: pointsText(sum(matches.map(({ sides }) => sides[0].gamePoints))),
    tone: lead > 0 ? 'good' : lead < 0 ? 'bad' : 'even',
  };
}
