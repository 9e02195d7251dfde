import { ok, type Result, refuse } from '../../support/result.js';
import { teamMatches } from '../team-matches.js';
import { type PairingCard, roundsPaired, type TeamCard } from '../tournament.js';
import type { PlayerLines } from './cross-check.js';
import type { TrfFault } from './fault.js';
import type { Settings } from './settings.js';
import type { TeamLine } from './team-line.js';

/** What a file's team lines come to. An individual event may list its players' clubs in them. */
export interface FileTeams {
  /** Only if the games are these teams' matches. */
  readonly teams?: readonly TeamCard[];
  /** The first team line, in a file that is to be taken for a team event. */
  readonly line?: number;
  /** Why the teams cannot be ranked. */
  readonly passedOver?: TrfFault;
}

export function teamsIn(
  all: readonly TeamLine[],
  settings: Settings,
  players: PlayerLines,
  cards: readonly PairingCard[],
): Result<FileTeams, TrfFault> {
  // A file may have both kinds of line, for old programs and new.
  const numbered = all.filter(({ number }) => number !== undefined).sort((a, b) => a.number! - b.number!);
  const lines = numbered.length > 0 ? numbered : all;
  const fault = checkMembers(lines, players);
  if (fault) return refuse(fault);
  const { entrants, teamRule } = settings;
  if (!lines[0] || entrants === 'players') return ok({});

  const teams = lines.map(({ name, players: members }) => ({ name, players: members }));
  const matches = teamMatches(cards, teams);
  const { line } = lines[0];
  if (!matches.ok) {
    const cause = matches.refusal;
    const at = cause.code === 'no-team' ? players.get(cause.player)! : lines[cause.team - 1]!;
    // A team's bye leaves it a team event, and any other fault is what clubs in an individual one look like.
    const isTeamEvent = cause.code === 'team-bye' && looksLikeTeams(teams, cards);
    return ok({ passedOver: { ...cause, line: at.line }, ...(isTeamEvent && { line }) });
  }
  if (!entrants && !looksLikeTeams(teams, cards)) return ok({});
  return ok(teamRule ? { line, passedOver: { code: 'team-rule', line: teamRule } } : { line, teams });
}

function checkMembers(lines: readonly TeamLine[], players: PlayerLines): TrfFault | undefined {
  const listedOn = new Map<number, number>();
  for (const { players: members, line } of lines) {
    for (const player of members) {
      const otherLine = listedOn.get(player);
      if (!players.has(player)) return { code: 'unknown-player', player, line };
      if (otherLine) return { code: 'listed-twice', player, otherLine, line };
      listedOn.set(player, line);
    }
  }
  return undefined;
}

/** Any games at all fit teams of one, and any teams fit a file with no games. */
function looksLikeTeams(teams: readonly TeamCard[], cards: readonly PairingCard[]): boolean {
  const listed = teams.flatMap(({ players }) => players).length;
  return teams.length > 1 && listed > teams.length && (roundsPaired(cards) > 0 || listed === cards.length);
}
