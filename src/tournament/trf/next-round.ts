import { ok, type Result, refuse } from '../../support/result.js';
import { MOST_PLAYERS } from '../swiss/pair.js';
import { roundsPaired, type Tournament } from '../tournament.js';
import type { TrfFault } from './fault.js';
import { readTrfFile, type TrfFile } from './reader.js';

export interface NextRound {
  readonly tournament: Tournament;
  readonly round: number;
}

/** Reads a file as `readTrf` does, and refuses one whose next round is not for `pairSwiss` to pair. */
export function readTrfToPair(text: string): Result<NextRound, TrfFault> {
  const file = readTrfFile(text);
  if (!file.ok) return file;
  const { tournament } = file.value;
  const paired = roundsPaired(tournament.players);
  const fault = checkSystem(file.value) ?? checkProgress(file.value, paired);
  return fault ? refuse(fault) : ok({ tournament, round: paired + 1 });
}

function checkSystem({ tournament, settings, players, teams }: TrfFile): TrfFault | undefined {
  if (teams.line) return { code: 'team-event', line: teams.line };
  if (tournament.system === 'round-robin')
    return { code: 'round-robin', line: settings.stated.system?.line ?? 1 };
  const inFileOrder = [...players.values()];
  const isInNumberOrder = inFileOrder.every(
    ({ number }, index) => number === tournament.players[index]?.number,
  );
  const rule = settings.rules.find(({ value }) => value !== 'order-by-rank' || !isInNumberOrder);
  if (rule) return { code: 'unsupported', rule: rule.value, line: rule.line };
  const surplus = inFileOrder[MOST_PLAYERS];
  return surplus && { code: 'too-many-players', most: MOST_PLAYERS, line: surplus.line };
}

function checkProgress({ settings, players }: TrfFile, paired: number): TrfFault | undefined {
  for (const { number, cells, line } of players.values()) {
    for (const [index, cell] of cells.entries()) {
      if (cell?.kind === 'pending')
        return { code: 'result-missing', round: index + 1, player: number, opponent: cell.opponent, line };
    }
  }
  const { rounds } = settings.stated;
  return rounds?.value === paired ? { code: 'all-played', rounds: paired, line: rounds.line } : undefined;
}
