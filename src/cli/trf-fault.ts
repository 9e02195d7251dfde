import { counted } from '../support/counted.js';
import { english } from '../text/english.js';
import { quoted } from '../text/phrases.js';
import { type Wording, word } from '../text/wording.js';
import type { PairingRule, TrfCause, TrfFault } from '../tournament/trf/fault.js';

const RULES: Record<PairingRule, string> = {
  acceleration: 'Accelerated pairings are',
  'forbidden-pairs': 'Forbidden pairs are',
  'order-by-rank': 'Pairing in the order of the lines (`rank`) is',
  'other-system': 'This kind of tournament is',
};

const SETTINGS = {
  count: 'a whole number',
  color: 'a first colour. Write `XXC white1` or `XXC black1`, or `152 W` or `152 B`',
  byes: 'a list of byes, such as `240 H 003 26 47` or `XXZ 26 47`',
};

const DISAGREEMENTS = {
  opponent: 'does not have that game',
  color: 'has the same colour',
  result: 'has a result that does not fit',
};

const TRF_FAULTS: Wording<TrfCause> = {
  'no-players': () =>
    'No player was found from here on. A TRF file has a line for each, which starts with `001`.',
  'bad-start': (_reader, { text }) =>
    `A player's line starts with \`001\`, but this has ${quoted(text)} before it.`,
  'bad-number': () => 'The pairing number, in columns 5-8, must be from 1 to 9999.',
  'bad-columns': () => 'The points and the rank cannot be read. They belong in columns 81-84 and 86-89.',
  'bad-round': (_reader, { round, text }) =>
    `Round ${round}, ${quoted(text)}, cannot be read. Columns ${82 + 10 * round}-${89 + 10 * round} hold the opponent, the colour and the result, as in \`12 w 1\` or \`0000 - H\`.`,
  'too-many-rounds': (_reader, { most }) => `It is longer than the limit of ${most} rounds.`,
  'doubtful-bye': () =>
    'Its rounds are out of their columns and one is missing, so the round of its last bye is in doubt. Write `0000 - Z` for each absence.',
  'repeated-number': (_reader, { player, otherLine }) =>
    `The pairing number ${player} is already on line ${otherLine}.`,
  'unknown-player': (_reader, { player }) => `It names player ${player}, who has no \`001\` line.`,
  'own-opponent': (_reader, { round }) => `In round ${round} the player is their own opponent.`,
  'sides-differ': (_reader, { about, round, player, opponent, otherLine }) =>
    `In round ${round} player ${player} meets player ${opponent}, who on line ${otherLine} ${DISAGREEMENTS[about]}.`,
  'wrong-points': (_reader, { stated, counted: sum }) =>
    `The points column says ${stated}, but the results add up to ${sum}, at 1 for a win or the pairing's bye and 0.5 for a draw.`,
  'wrong-player-count': (_reader, { stated, counted: count }) =>
    `It says ${counted(stated, 'player')}, but the file has ${count}.`,
  'wrong-round-count': (_reader, { stated, counted: count }) =>
    `It says ${counted(stated, 'round')}, but the file has ${count}.`,
  'bad-setting': (_reader, { setting, text }) => `${quoted(text)} is not ${SETTINGS[setting]}.`,
  'settings-differ': (_reader, { otherLine }) => `It contradicts line ${otherLine}.`,
  'bye-differs': (_reader, { player, round, otherLine }) =>
    `It gives player ${player} a bye in round ${round}, for which line ${otherLine} has something else.`,
  'other-points': () => 'Only the usual points are supported: 1 for a win, 0.5 for a draw and 0 for a loss.',
  'bad-team': () =>
    'The team cannot be read. Its number belongs in columns 5-7, its name in 9-40, and its players in 74-77, 79-82 and so on.',
  'listed-twice': (_reader, { player, otherLine }) =>
    `It lists player ${player}, who is already in the team on line ${otherLine}.`,
  'no-team': (_reader, { player, round }) =>
    `Player ${player} has a game in round ${round}, but is in no team.`,
  'own-team': (_reader, { round }) => `In round ${round} two of the team's players meet each other.`,
  'several-teams': (_reader, { round }) => `In round ${round} the team's players meet more than one team.`,
  'team-bye': (_reader, { round }) =>
    `In round ${round} the team has points but no opponent, and a team's bye is not supported.`,
  'team-rule': () => 'Only matches of games are supported, at 2 points for a win and 1 for a tie.',
  'team-event': () =>
    'This is a team event, and only an individual Swiss is paired. If these teams are just clubs, write `092 Individual: Swiss-System`.',
  unsupported: (_reader, { rule }) =>
    `${RULES[rule]} not supported. Rookery pairs an individual Swiss by FIDE's Dutch rules of 2026.`,
  'round-robin': () =>
    'This is a round robin, whose rounds come from the Berger tables. Only a Swiss is paired.',
  'too-many-players': (_reader, { most }) => `This player is past the limit of ${most} players.`,
  'result-missing': (_reader, { round, player, opponent }) =>
    `The game of players ${player} and ${opponent} in round ${round} has no result. Enter it before pairing.`,
  'bye-without-games': (_reader, { round }) =>
    `Round ${round} has the pairing's bye, but no games. Mark a bye ahead with \`F\`, \`H\` or \`Z\`.`,
  'all-played': (_reader, { rounds }) =>
    `All rounds have been played: the tournament has ${rounds}. To pair another, raise this number.`,
};

export function trfFaultText(fault: TrfFault): string {
  return `Line ${fault.line}: ${word<TrfCause>(english, TRF_FAULTS, fault)}`;
}

export function teamsPassedOverText(fault: TrfFault): string {
  return `${trfFaultText(fault)} So the players are ranked, and the teams are not.`;
}

export function noLegalPairingText(round: number): string {
  return `Round ${round} has no legal pairing: each would need a rematch, a second bye or a forbidden colour.`;
}

export function nobodyToPairText(round: number): string {
  return `Round ${round} has nobody to pair: every player is marked as absent from it.`;
}

export function maybeLastRoundText(round: number): string {
  return `The file does not say how many rounds there are. If round ${round} is the last, it is paired differently: add the line \`XXR ${round}\`.`;
}

export function unknownTieBreakText(code: string, line: number): string {
  return `Line ${line}: The tie-break ${quoted(code)} is not supported, so the list is used only up to it. Players who are still level there share a rank.`;
}
