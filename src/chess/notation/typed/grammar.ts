import type { Role } from '../../role.js';
import type { Language } from '../language.js';
import type { Claims } from './claims.js';
import {
  claiming,
  followedBy,
  given,
  oneOf,
  optional,
  type Parse,
  parsesOf,
  type Rule,
  repeated,
  sequence,
  token,
} from './rules.js';
import { MoveTokens } from './tokens.js';

/** One way to understand the whole of a text. */
export interface Reading extends Omit<Parse, 'offset'> {
  readonly language: Language;
}

type End = 'from' | 'to';

const [play, article, from, to, on] = [
  token('play'),
  token('article'),
  token('from'),
  token('to'),
  token('on'),
];
const color = token('color', ({ color }) => ({ color }));

function piece(claim: (role: Role) => Claims): Rule {
  return oneOf(
    token('piece', ({ role }) => claim(role)),
    token('piece-letter', ({ role }) => claim(role)),
  );
}

function file(end: End): Rule {
  return token('file', ({ column }) => column < 8 && { [`${end}Column`]: column });
}

/** `e4`, `echo four`, and also `e9`, which is refused later with its cause. */
function square(end: End): Rule {
  const rank = ({ value }: { value: number }): Claims => ({ [`${end}Row`]: 8 - Math.abs(value) });
  return sequence(
    optional(optional(article), token('square')),
    token('file', ({ column }) => ({ [`${end}Column`]: column })),
    oneOf(token('number', rank), token('misheard-rank', rank)),
  );
}

/** `6 4`, `row 6 column 4` or `column 4 row 6`. */
function indices(end: End, kind: 'digit' | 'number'): Rule {
  const row = token(kind, ({ value }) => ({ [`${end}Row`]: value }));
  const column = token(kind, ({ value }) => ({ [`${end}Column`]: value }));
  return oneOf(
    sequence(optional(token('row')), row, optional(token('column')), column),
    sequence(token('column'), column, token('row'), row),
  );
}

/** `N`, `my white knight`, `the e-pawn`. */
const mover = sequence(
  optional(token('with')),
  optional(oneOf(article, token('my'))),
  optional(color),
  oneOf(
    piece((role) => ({ role })),
    sequence(
      file('from'),
      token('piece', ({ role }) => ({ role })),
    ),
  ),
);

const originRank = token('number', ({ value }) => value >= 1 && value <= 8 && { fromRow: 8 - value });
const takes = token('takes', () => ({ takes: true }));
const colon = token('colon', () => ({ takes: true }));

const victim = sequence(
  optional(article),
  optional(token('color', ({ color }) => ({ victimColor: color }))),
  piece((role) => ({ victim: role })),
);

/** What follows the capture sign: `d5`, `on d5`, `the knight`, `knight on d5`. */
const captured = oneOf(
  victim,
  sequence(optional(victim), optional(oneOf(on, to)), square('to')),
  // "takes b8 knight" may name the victim as well as a promotion.
  sequence(
    optional(on),
    square('to'),
    optional(article),
    token('piece', ({ role, text }) => text.length > 1 && { victim: role }),
  ),
);

const spokenTakes = token('takes', ({ text }) => text.length > 1 && { takes: true });
const enPassant = token('en-passant', () => ({ takes: true, isEnPassant: true }));
/** With a capital, `Bxc` would be a bishop's move that has lost its rank. */
const pawnFile = token('file', ({ column, isLoose }) => column < 8 && !isLoose && { fromColumn: column });

const action = sequence(
  optional(play),
  oneOf(sequence(optional(oneOf(to, on)), square('to')), sequence(oneOf(takes, colon), captured)),
);

const promotes = oneOf(
  token('promotes', () => ({ promotes: true })),
  token('underpromotes', () => ({ promotes: true, underpromotes: true })),
);
const newPiece = sequence(
  given(({ promotion }) => promotion === undefined),
  piece((role) => ({ promotes: true, promotion: role })),
);
const promotesTo = sequence(promotes, optional(to), optional(article), newPiece);
/** `a8N` and "a8 to a knight". Straight after "takes", a piece is the one that is taken. */
const bareNewPiece = sequence(
  given(({ toColumn, victim }) => toColumn !== undefined || victim !== undefined),
  optional(to, optional(article)),
  newPiece,
);

const algebraic = sequence(
  oneOf(
    sequence(
      mover,
      optional(optional(oneOf(from, on)), oneOf(square('from'), file('from'), originRank)),
      action,
    ),
    sequence(optional(from), oneOf(square('from'), file('from')), action),
    sequence(optional(to), square('to')),
    sequence(takes, captured),
    // `exd` or `ed`: a pawn's capture, by its two files.
    sequence(
      optional(token('piece', ({ role }) => role === 'pawn' && { role })),
      pawnFile,
      oneOf(
        takes,
        colon,
        followedBy(({ gap, isLoose }) => gap === '' && !isLoose),
      ),
      file('to'),
    ),
    sequence(mover, oneOf(spokenTakes, enPassant)),
    spokenTakes,
    // Alone, `ep` is one key away from `e4`.
    sequence(
      followedBy(({ kind, text }) => kind === 'en-passant' && text.length > 2),
      enPassant,
    ),
    // Dictation hears "to" as "two".
    sequence(
      mover,
      token('number', ({ text }) => /^two$/i.test(text) && {}),
      square('to'),
    ),
    sequence(promotesTo, optional(on, square('to'))),
    token('promotes', ({ text }) => text !== '=' && { promotes: true }),
  ),
  optional(
    followedBy(({ kind }) => kind === 'with'),
    mover,
  ),
  optional(from, square('from')),
);

const drops = token('drops', () => ({ drops: true }));
const landing = sequence(optional(oneOf(on, to)), square('to'));

/** `N@f3`, `@e4`, `drop a knight on f3`, `knight drop f3`. */
const dropped = oneOf(
  sequence(mover, drops, landing),
  // The sign alone is a pawn's, as in SAN. The word alone leaves the piece open.
  sequence(
    token('drops', ({ text }) => ({ drops: true, ...(text === '@' && { role: 'pawn' }) })),
    landing,
  ),
  sequence(drops, mover, optional(drops), landing),
  sequence(mover, landing, drops),
  // "Knight at f3" is how `N@f3` is said, and also a knight's move.
  sequence(
    mover,
    token('on', () => ({ drops: true })),
    square('to'),
  ),
);

const indexed = sequence(
  optional(mover),
  optional(from),
  oneOf(
    ...(['digit', 'number'] as const).map((kind) =>
      sequence(indices('from', kind), optional(oneOf(to, takes)), indices('to', kind)),
    ),
  ),
);

/** `O-O` or `0-0-0`, with `link` for each O after the first. */
function ohs(link: Rule): Rule {
  const last = (side: 'kingside' | 'queenside'): Rule => sequence(link, claiming({ castles: true, side }));
  return sequence(token('oh'), oneOf(last('kingside'), sequence(link, last('queenside'))));
}

const castles = token('castles', () => ({ castles: true }));
const side = token('side', ({ side }) => ({ side }));
const wing = piece((role) => (role === 'king' || role === 'queen' ? { side: `${role}side` } : { role }));
const spokenCastling = oneOf(
  sequence(side, castles),
  sequence(
    optional(token('piece', ({ role }) => role === 'king' && {})),
    castles,
    optional(optional(oneOf(on, to)), optional(article), oneOf(side, wing)),
  ),
);

const ELLIPSIS = /\. ?\./;
const ellipsis = oneOf(
  followedBy(({ gap }) => !ELLIPSIS.test(gap)),
  sequence(
    followedBy(({ gap }) => ELLIPSIS.test(gap)),
    claiming({ hasEllipsis: true }),
  ),
);
const moveNumber = sequence(
  token('number', ({ text, value }) => /^\d{1,4}$/.test(text) && value > 0 && { moveNumber: value }),
  optional(token('colon')),
  ellipsis,
);
const leadWord = oneOf(sequence(play, optional(token('colon'))), color);
/** All of the grammar is tried after each word, so they are few. */
const lead = optional(leadWord, optional(leadWord, optional(leadWord, optional(leadWord))));

// After a number, loose digits could be indices with one too many or too few, so these need more marks.
const move = oneOf(
  sequence(optional(moveNumber, lead), oneOf(algebraic, dropped, spokenCastling)),
  sequence(
    optional(
      moveNumber,
      followedBy(({ gap }) => gap.includes('.')),
    ),
    indexed,
  ),
  ohs(token('oh')),
  sequence(
    moveNumber,
    followedBy(({ gap, text }) => !gap.includes('-') || text !== '0'),
    ohs(token('oh', ({ gap, text }) => (text !== '0' || gap.includes('-')) && {})),
  ),
);

/** `=` calls a position level, but in `b8=` it is a promotion whose piece is lost, and that need not be a queen. */
const remark = oneOf(
  token('remark', ({ text }) => text !== '=' && {}),
  sequence(
    given(({ role = 'pawn', toRow = 0, promotion, castles }) =>
      Boolean(role !== 'pawn' || toRow % 7 > 0 || promotion || castles),
    ),
    token('remark'),
  ),
);
const afterword = sequence(
  optional(oneOf(token('and'), token('with'))),
  oneOf(
    remark,
    enPassant,
    promotesTo,
    token('promotes', ({ text }) => text !== '=' && { promotes: true }),
    token('underpromotes', () => ({ promotes: true, underpromotes: true })),
  ),
);
const tail = repeated(
  oneOf(
    afterword,
    bareNewPiece,
    token('colon', ({ gap }) => gap === '' && { takes: true }),
  ),
);

const wholeText = sequence(ellipsis, lead, move, tail);

const openingPiece = sequence(
  optional(to),
  optional(article),
  optional(color),
  piece(() => ({})),
);

const START: Parse = { offset: 0, claims: {}, isLoose: false, hasCapitalFile: false, hasPawnLetter: false };

/** Whether a text begins by saying more of the move before it, as "check" and "promotes to rook" do. */
export function beginsWithAfterword(text: string, language: Language): boolean {
  return parsesOf(afterword, START, new MoveTokens(text, language)).length > 0;
}

/** Whether a text begins with a piece, which may close one move as well as open the next. */
export function beginsWithPiece(text: string, language: Language): boolean {
  return parsesOf(openingPiece, START, new MoveTokens(text, language)).length > 0;
}

/** A text that is refused is read several times over, in every language. */
const lastRead = new Map<Language, { readonly text: string; readonly readings: readonly Reading[] }>();

/** Every way to read a text in which each of its tokens has a part. */
export function readingsOf(text: string, language: Language): Reading[] {
  const last = lastRead.get(language);
  const readings = last?.text === text ? last.readings : read(text, language);
  lastRead.set(language, { text, readings });
  return [...readings];
}

function read(text: string, language: Language): Reading[] {
  const tokens = new MoveTokens(text, language);
  const parses = parsesOf(wholeText, START, tokens).filter(({ offset }) => tokens.isEnd(offset));
  // `1. 0-0-0` holds four digits, and is still castling.
  const isCastling = parses.some(({ claims }) => claims.castles);
  return parses.flatMap(({ claims, offset: _offset, ...forgiven }) => {
    const whole = isCastling ? claims.castles && claims : withImpliedPawn(claims);
    // Before an `@` a letter can only be a piece, whatever its case, and a pawn has one.
    const isLoose = forgiven.isLoose && !text.includes('@');
    return whole ? { ...forgiven, isLoose, claims: whole, language } : [];
  });
}

/** As in SAN, no piece means a pawn, and no file means that it goes straight ahead. */
function withImpliedPawn(claims: Claims): Claims | undefined {
  const { role, fromRow, fromColumn, toColumn, takes } = claims;
  if (claims.drops) return fromColumn === undefined ? claims : undefined;
  if (role || fromRow !== undefined || (takes && fromColumn === undefined)) return claims;
  if (takes || toColumn === undefined) return { ...claims, role: 'pawn' };
  // A push never repeats its file: `Bb4` and `Cc3` are some other piece's moves.
  return fromColumn === toColumn
    ? undefined
    : { ...claims, role: 'pawn', fromColumn: fromColumn ?? toColumn };
}
