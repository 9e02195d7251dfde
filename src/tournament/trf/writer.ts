import { visibleText } from '../../support/visible-text.js';
import { standings } from '../standings.js';
import {
  type Bye,
  firstRounds,
  type PairingCard,
  type RoundResult,
  roundsPaired,
  type TeamCard,
  type Tournament,
  totalPoints,
} from '../tournament.js';
import { TEAM_NAME_WIDTH } from './team-line.js';

const NAME_WIDTH = 33;
const BYE_CODES: Record<Bye, string> = { pairing: 'U', full: 'F', half: 'H', zero: 'Z' };
/** Latin letters that Unicode does not take apart into a letter and an accent. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** TRF-16, with the `XXR` and `XXC` lines that pairing programs need. */
export function writeTrf(tournament: Tournament): string {
  const { name, system, rounds, firstColor, players, teams } = tournament;
  const paired = roundsPaired(players);
  const places = new Map(standings(tournament).map(({ player }, index) => [player, index + 1]));
  const lines = [
    `012 ${visibleText(name).replace(/\s+/g, ' ').trim()}`,
    `062 ${players.length}`,
    ...(teams ? [`082 ${teams.length}`] : []),
    `092 ${teams ? 'Team' : 'Individual'}: ${system === 'swiss' ? 'Swiss-System' : 'Round-Robin'}`,
    ...(rounds === undefined ? [] : [`XXR ${rounds}`]),
    `XXC ${firstColor}1`,
    ...players.map((card) => playerLine(card, paired, places.get(card.number)!)),
    ...(teams ?? []).map((team, index) => teamLine(team, index + 1)),
  ];
  return lines.map((line) => `${line}\n`).join('');
}

function playerLine(card: PairingCard, paired: number, place: number): string {
  const rating = card.rating === undefined ? '' : Math.min(Math.max(Math.round(card.rating), 0), 9999);
  const points = totalPoints(firstRounds(card, paired)).toFixed(1);
  const cells = firstRounds(card, Math.max(paired, card.rounds.length)).map(
    (result) => `  ${cellOf(result)}`,
  );
  const name = asciiName(card.name, NAME_WIDTH, `Player ${card.number}`).padEnd(NAME_WIDTH);
  return `001 ${field(card.number)}      ${name} ${field(rating)}${points.padStart(32)} ${field(place)}${cells.join('')}`;
}

/** A team with no players has an empty board, or a number at the end of its name could be read as one. */
function teamLine({ name, players }: TeamCard, number: number): string {
  const shown = asciiName(name, TEAM_NAME_WIDTH, `Team ${number}`).padEnd(TEAM_NAME_WIDTH);
  return `013 ${shown}${players.map(field).join(' ') || '0000'}`;
}

function field(value: number | string): string {
  return String(value).padStart(4);
}

function cellOf(result: RoundResult): string {
  if (result.kind === 'bye') return `0000 - ${BYE_CODES[result.bye]}`;
  const game = `${field(result.opponent)} ${result.color?.[0] ?? '-'}`;
  if (result.kind === 'pending') return `${game}  `;
  if (result.kind === 'forfeit') return `${game} ${result.points === 1 ? '+' : '-'}`;
  return `${game} ${result.points === 0.5 ? '=' : result.points}`;
}

/** Some programs count columns in bytes and some in code points. Only in ASCII do they agree. */
function asciiName(name: string, width: number, otherwise: string): string {
  const ascii = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[^ -~]/gu, spelled)
    .replace(/ +/g, ' ')
    .trim()
    .slice(0, width);
  return /[a-z\d]/i.test(ascii) ? ascii : otherwise;
}

function spelled(character: string): string {
  const lower = character.toLowerCase();
  const spelling = SPELLINGS[lower];
  if (!spelling) return /\p{L}/u.test(character) ? '?' : ' ';
  return lower === character ? spelling : spelling.charAt(0).toUpperCase() + spelling.slice(1);
}
