// Spellings of a move, built from parts that each know what they claim. They share nothing with the reader.
import { randomGame, seeded } from '../../sandbox/random-games.js';
import type { Move } from '../../src/chess/move.js';
import type { Language } from '../../src/chess/notation/language.js';
import { disambiguation } from '../../src/chess/notation/san.js';
import type { Position } from '../../src/chess/position.js';
import { ROLES, type Role } from '../../src/chess/role.js';
import { squareName } from '../../src/chess/square.js';
import { chess960Position } from '../../src/chess/variant.js';
import { at } from './chess.js';

type Pick = (bound: number) => number;

/** A move as a spectator would note it. */
export function factsOf(position: Position, move: Move) {
  const castles = position.isCastling(move) && (move.to > move.from ? 'short' : 'long');
  const [from, to] = [squareName(move.from), squareName(move.to)];
  const victim = position.capturedBy(move)?.role;
  // Castling may be told by the rook's square, or by where the king lands.
  const targets = castles ? [to, (castles === 'short' ? 'g' : 'c') + to[1]] : [to];
  return {
    castles,
    from,
    to,
    targets,
    victim,
    color: position.turn,
    role: position.mover(move).role,
    isEnPassant: victim !== undefined && !position.board.at(move.to),
    promotion: move.promotion,
  };
}
export type Facts = ReturnType<typeof factsOf>;

export interface Part {
  text: string;
  holds(facts: Facts): boolean;
  /** The same kind of part, saying something else. */
  changed?: (pick: Pick) => Part;
  /** The piece that a letter or a name stands for. */
  piece?: { role: Role; style: 'letter' | 'name'; of: 'role' | 'victim' | 'promotion' };
}

export const LETTERS: Record<Language, string> = {
  english: 'K Q R B N',
  german: 'K D T L S',
  spanish: 'R D T A C',
  french: 'R D T F C',
  italian: 'R D T A C',
  portuguese: 'R D T B C',
  dutch: 'K D T L P',
  polish: 'K H W G S',
  russian: 'Кр Ф Л С К',
};

const NAMES: Record<Language, string> = {
  english: 'king queen rook bishop knight pawn',
  german: 'König Dame Turm Läufer Springer Bauer',
  spanish: 'rey dama torre alfil caballo peón',
  french: 'roi dame tour fou cavalier pion',
  italian: 're donna torre alfiere cavallo pedone',
  portuguese: 'rei dama torre bispo cavalo peão',
  dutch: 'koning dame toren loper paard pion',
  polish: 'król hetman wieża goniec skoczek pion',
  russian: 'король ферзь ладья слон конь пешка',
};

const RADIO = 'alpha bravo charlie delta echo foxtrot golf hotel'.split(' ');
const NUMBERS = 'zero one two three four five six seven eight'.split(' ');
const STYLES = {
  plain: (name: string) => name,
  spaced: (name: string) => `${name[0]} ${NUMBERS[Number(name[1])]}`,
  radio: (name: string) => `${RADIO[name.charCodeAt(0) - 97]} ${name[1]}`,
  indices: (name: string) => `${8 - Number(name[1])} ${name.charCodeAt(0) - 97}`,
};

const any = <Item>(pick: Pick, items: ArrayLike<Item>) => items[pick(items.length)]!;
export const word = (text: string): Part => ({ text, holds: () => true });
export const takes = (text: string): Part => ({ text, holds: ({ victim }) => victim !== undefined });
export const enPassant: Part = { text: ' e.p.', holds: ({ isEnPassant }) => isEnPassant };
export const side = (color: string): Part => ({ text: `${color} `, holds: (facts) => facts.color === color });

export function piece(
  role: Role,
  style: 'letter' | 'name',
  of: 'role' | 'victim' | 'promotion',
  language: Language,
): Part {
  return {
    text: (style === 'letter' ? LETTERS : NAMES)[language].split(' ')[ROLES.indexOf(role)]!,
    holds: (facts) => facts[of] === role,
    changed: (pick) => piece(ROLES[pick(style === 'letter' ? 5 : 6)]!, style, of, language),
    piece: { role, style, of },
  };
}

function square(name: string, end: 'from' | 'to', style: keyof typeof STYLES = 'plain'): Part {
  return {
    text: STYLES[style](name),
    holds: (facts) => (end === 'from' ? facts.from === name : facts.targets.includes(name)),
    changed: (pick) =>
      square(pick(2) ? any(pick, 'abcdefgh') + name[1] : name[0] + any(pick, '12345678'), end, style),
  };
}

/** A file or a rank that the piece starts on. */
function line(name: string): Part {
  return {
    text: name,
    holds: ({ from }) => from.includes(name),
    // Among lower-case files, b is left out: it can be the bishop, which the examples cover.
    changed: (pick) => line(any(pick, /\d/.test(name) ? '12345678' : 'acdefgh')),
  };
}

function castling(length: 'short' | 'long', short: string, long: string): Part {
  return {
    text: length === 'short' ? short : long,
    holds: ({ castles }) => castles === length,
    changed: () => castling(length === 'short' ? 'long' : 'short', short, long),
  };
}

/** Spellings that say enough to tell this move from every other. */
export function spellingsOf(position: Position, move: Move, language: Language): Part[][] {
  const { castles, from, to, role, victim, promotion, isEnPassant } = factsOf(position, move);
  const promoting = (lead: string, style: 'letter' | 'name') =>
    promotion ? [word(lead), piece(promotion, style, 'promotion', language)] : [];
  const indices = [
    square(from, 'from', 'indices'),
    word(' '),
    square(to, 'to', 'indices'),
    ...promoting(' ', 'letter'),
  ];
  if (castles) {
    const forms = [
      ['O-O', 'O-O-O'],
      ['0-0', '0-0-0'],
      ['castles kingside', 'castle queen side'],
      ['short castle', 'castle long'],
    ];
    return [indices, ...forms.map(([short, long]) => [castling(castles, short!, long!)])];
  }

  const isPawn = role === 'pawn';
  const letter = isPawn ? [] : [piece(role, 'letter', 'role', language)];
  const name = piece(role, 'name', 'role', language);
  const needed = isPawn ? (victim ? from[0]! : '') : disambiguation(position, move);
  const origin = needed.length === 2 ? [square(from, 'from')] : needed ? [line(needed)] : [];
  const link = (quiet: string, capture: string) => (victim ? takes(capture) : word(quiet));
  const spokenOrigin = needed ? [word(' from '), square(from, 'from')] : [];
  return [
    indices,
    [
      ...letter,
      ...origin,
      link('', 'x'),
      square(to, 'to'),
      ...promoting('=', 'letter'),
      ...(isEnPassant ? [enPassant] : []),
    ],
    [...letter, ...origin, link('', ':'), square(to, 'to'), ...promoting('', 'letter')],
    [...letter, square(from, 'from'), link('-', 'x'), square(to, 'to'), ...promoting('/', 'letter')],
    [square(from, 'from'), square(to, 'to'), ...promoting('', 'letter')],
    [
      name,
      ...spokenOrigin,
      link(' to ', ' takes '),
      square(to, 'to'),
      ...promoting(', promotes to a ', 'name'),
    ],
    [name, ...spokenOrigin, word(' '), square(to, 'to', 'radio'), ...promoting(' ', 'name')],
    [
      square(from, 'from', 'spaced'),
      link(' to ', ' takes '),
      square(to, 'to', 'spaced'),
      ...promoting(' equals ', 'name'),
    ],
    ...(victim
      ? [
          [
            name,
            ...spokenOrigin,
            takes(' captures the '),
            piece(victim, 'name', 'victim', language),
            word(' on '),
            square(to, 'to'),
            ...promoting(' ', 'name'),
          ],
        ]
      : []),
  ];
}

export const textOf = (parts: readonly Part[]) => parts.map(({ text }) => text).join('');

const GAMES = Number(process.env.PROPERTY_SCALE ?? 1) * 3;
export const BUSY = 'r3k2r/pP1pqpbP/bn2pnp1/2pPN3/4P3/2N2Q1p/PpPBBPP1/R3K2R w KQkq c6 0 9';

/** Moves from random games: every special one, and a sample of the rest. */
export function* sampleMoves(seed: number) {
  const pick = seeded(seed);
  for (let game = 0; game < GAMES; game++) {
    const start = [at('start'), at(BUSY), chess960Position(pick(960))][game % 3];
    for (const position of randomGame(seed * 1000 + game, 120, start).positions) {
      for (const move of position.legalMoves()) {
        const { castles, promotion, victim, isEnPassant } = factsOf(position, move);
        if (pick(isEnPassant ? 1 : castles || promotion || victim ? 4 : 25) === 0)
          yield { position, move, pick };
      }
    }
  }
}
