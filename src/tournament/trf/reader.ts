import { type Color, opposite } from '../../chess/color.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { ABSENT, type PairingCard, roundsPaired, type Tournament, wasEntered } from '../tournament.js';
import { crossCheck, type PlayerLines } from './cross-check.js';
import type { TrfFault } from './fault.js';
import { type PlayerLine, readPlayerLine } from './player-line.js';
import { Settings } from './settings.js';
import { readTeamLine, type TeamLine } from './team-line.js';
import { type FileTeams, teamsIn } from './teams.js';

/** A tournament, with the lines that it came from. */
export interface TrfFile {
  readonly tournament: Tournament;
  readonly settings: Settings;
  readonly players: PlayerLines;
  readonly teams: FileTeams;
}

const TAB_WIDTH = 8;

/** Reads TRF-16, its pairing extensions and the 2026 codes. To pair from a file, use `readTrfToPair`. */
export function readTrf(text: string): Result<Tournament, TrfFault> {
  const file = readTrfFile(text);
  return file.ok ? ok(file.value.tournament) : file;
}

export function readTrfFile(text: string): Result<TrfFile, TrfFault> {
  const settings = new Settings();
  const players = new Map<number, PlayerLine>();
  const teamLines: TeamLine[] = [];
  for (const [index, raw] of text.split(/\r*\n|\r/).entries()) {
    const fault = readLine(tidied(raw), index + 1, settings, players, teamLines);
    if (fault) return refuse(fault);
  }
  if (players.size === 0) return refuse({ code: 'no-players', line: 1 });

  const paired = roundsPaired([...players.values()].map((player) => cardOf(player, Infinity)));
  const fault =
    markListedByes(settings, players, paired) ??
    checkLastRound(players, paired) ??
    crossCheck(players, paired) ??
    checkCounts(settings, players.size, paired);
  if (fault) return refuse(fault);

  const cards = [...players.values()]
    .map((player) => cardOf(player, paired))
    .sort((a, b) => a.number - b.number);
  const listed = teamsIn(teamLines, settings, players, cards);
  if (!listed.ok) return listed;
  const { teams } = listed.value;
  const { name, system, rounds, firstColor } = settings.stated;
  const tournament: Tournament = {
    name: name?.value ?? '',
    system: system?.value ?? (!firstColor && isAllPlayAll(cards) ? 'round-robin' : 'swiss'),
    rounds: rounds?.value,
    firstColor: firstColor?.value ?? firstColorIn(cards) ?? 'white',
    players: cards,
    ...(teams && { teams }),
  };
  return ok({ tournament, settings, players, teams: listed.value });
}

/** With tabs as the spaces that an editor shows, and plain spaces and hyphens for a word processor's. */
function tidied(line: string): string {
  return line
    .split('\t')
    .reduce((left, right) => `${left}${' '.repeat(TAB_WIDTH - (left.length % TAB_WIDTH))}${right}`)
    .replace(/\s/g, ' ')
    .replace(/[‐-—−]/g, '-')
    .trim();
}

function readLine(
  text: string,
  line: number,
  settings: Settings,
  players: Map<number, PlayerLine>,
  teams: TeamLine[],
): TrfFault | undefined {
  const code = text.slice(0, 3).toUpperCase();
  const stray = /^(?![A-Z\d#]{3} |#)(.{1,12}?)001 +\d+ /i.exec(text)?.[1];
  if (stray) return { code: 'bad-start', text: stray, line };
  // A year that starts a remark is no code.
  if (/^\d{4}/.test(text) && code !== '001') return undefined;
  if (/^(013|310) /.test(text)) {
    const team = readTeamLine(text, line);
    if (team) teams.push(team);
    return team ? undefined : { code: 'bad-team', line };
  }
  if (code !== '001') {
    const cause = settings.read(code, text.slice(3).trim(), line);
    return cause && { ...cause, line };
  }
  const player = readPlayerLine(text, line);
  if (!player.ok) return { ...player.refusal, line };
  const { number } = player.value;
  const earlier = players.get(number);
  if (earlier) return { code: 'repeated-number', player: number, otherLine: earlier.line, line };
  players.set(number, player.value);
  return undefined;
}

function markListedByes({ byes }: Settings, players: PlayerLines, paired: number): TrfFault | undefined {
  for (const { value, line } of byes) {
    const { bye, round = paired + 1 } = value;
    for (const player of value.players) {
      const own = players.get(player);
      if (!own) return { code: 'unknown-player', player, line };
      const cell = (own.cells[round - 1] ??= { kind: 'bye', bye });
      const agrees = cell.kind === 'bye' && (cell.bye === bye || value.round === undefined);
      if (!agrees) return { code: 'bye-differs', player, round, otherLine: own.line, line };
    }
  }
  return undefined;
}

/** A `U` that was meant as a bye marked ahead would make a round of it, from which everybody else was absent. */
function checkLastRound(players: PlayerLines, paired: number): TrfFault | undefined {
  const round = [...players.values()].map(({ cells, line }) => ({ cell: cells[paired - 1], line }));
  const bye = round.find(({ cell }) => cell?.kind === 'bye' && cell.bye === 'pairing');
  const isUnpaired =
    round.some(({ cell }) => !cell) && round.every(({ cell }) => !cell || cell.kind === 'bye');
  return bye && isUnpaired ? { code: 'bye-without-games', round: paired, line: bye.line } : undefined;
}

function checkCounts(
  { stated: { players, rounds } }: Settings,
  count: number,
  paired: number,
): TrfFault | undefined {
  if (players && players.value !== count)
    return { code: 'wrong-player-count', stated: players.value, counted: count, line: players.line };
  if (rounds && rounds.value < paired)
    return { code: 'wrong-round-count', stated: rounds.value, counted: paired, line: rounds.line };
  return undefined;
}

/** A blank is an absence in a round that has been paired. In a later one the player is expected, and the card ends. */
function cardOf({ number, name, rating, cells }: PlayerLine, paired: number): PairingCard {
  const end = cells.findIndex((cell, index) => !cell && index >= paired);
  return {
    number,
    name,
    rating,
    rounds: Array.from(cells.slice(0, end < 0 ? undefined : end), (cell) => cell ?? ABSENT),
  };
}

/** Everyone has been paired with everyone else, and nobody was given a point for being the odd one. */
function isAllPlayAll(cards: readonly PairingCard[]): boolean {
  return (
    cards.length > 2 &&
    cards.every(({ rounds }) => {
      const opponents = rounds
        .filter(wasEntered)
        .map((result) => (result.kind === 'bye' ? 0 : result.opponent));
      return !opponents.includes(0) && new Set(opponents).size === cards.length - 1;
    })
  );
}

/** In round 1 the colours alternate down the pairing numbers of those who were entered. */
function firstColorIn(cards: readonly PairingCard[]): Color | undefined {
  const firsts = cards.flatMap(({ rounds }) => rounds.slice(0, 1)).filter(wasEntered);
  for (const [index, result] of firsts.entries()) {
    if (result.kind !== 'bye' && result.color) return index % 2 === 0 ? result.color : opposite(result.color);
  }
  return undefined;
}
