import type { Color } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { localSan, type Notation } from '../../chess/notation/language.js';
import { likelyMoves } from '../../chess/notation/likely-moves.js';
import { makeSan, withoutCheckMark } from '../../chess/notation/san.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import { legalMove } from '../../game/apply.js';
import type { Game } from '../../game/game.js';
import type { ServiceRefusal } from '../../service/game-service.js';
import { clocksText } from '../../text/clocks.js';
import { describe, notUnderstoodText } from '../../text/describe.js';
import { english } from '../../text/english.js';
import { offerText } from '../../text/move-offer.js';
import { capitalised } from '../../text/phrases.js';
import { REFUSALS, type Refusal } from '../../text/refusal.js';
import { spokenWithoutCheck } from '../../text/spoken-move.js';
import { type Wording, word } from '../../text/wording.js';
import type { Answer } from '../protocol.js';

type WithoutEnvelope<Message> = Message extends unknown ? Omit<Message, 'type' | 'id'> : never;

export type Reply = WithoutEnvelope<Answer>;
type Telling = Extract<Reply, { text: string }>;

type PageRefusal =
  | Refusal
  | ServiceRefusal
  | {
      readonly code:
        | 'not-legal'
        | 'too-late'
        | 'crossed-takeback'
        | 'no-rematch'
        | 'channel-hidden'
        | 'failed';
    };

export const DONE: Reply = { kind: 'done' };

const STALE = 'The position has changed since then, so that did nothing.';
const WATCHING = 'You are watching this game, and cannot play in it.';

const PAGE_REFUSALS: Wording<PageRefusal> = {
  ...REFUSALS,
  stale: () => STALE,
  'maybe-resent': () => STALE,
  overtaken: () => STALE,
  'not-a-player': () => WATCHING,
  'by-vote': () => WATCHING,
  'own-game': () => WATCHING,
  'no-game': () => 'That game has been deleted.',
  'not-legal': () => 'That is not a legal move.',
  'too-late': () => 'Your time had run out, so that move was not played.',
  'crossed-takeback': () => 'Your opponent has just asked for a takeback. Answer that first.',
  'no-rematch': () => 'This game can have no rematch just now.',
  'channel-hidden': () => "You can no longer see this game's channel, so you cannot start a game there.",
  failed: () => 'Something went wrong at the bot. Look at the board, and try again if it has not changed.',
};

export function refusedWith(text: string): Telling {
  return { kind: 'refused', text, moves: [] };
}

export function refused(refusal: PageRefusal): Telling {
  return refusedWith(word(english, PAGE_REFUSALS, refusal));
}

/** A refusal with the likeliest moves, to tap or to type. */
function withMoves(reply: Telling, position: Position, moves: readonly Move[], notation: Notation): Reply {
  if (moves.length === 0) return reply;
  return {
    ...reply,
    text: `${reply.text}\n${offerText(english, position, moves, notation)}`.trim(),
    moves: moves.map((move) => choiceOf(position, move, notation)),
  };
}

/** What follows the `?`, if the Move field's text is a question. */
export function questionIn(text: string): string | undefined {
  return /^\s*[?？](.*)$/s.exec(text)?.[1];
}

/** The move that a text means, or its refusal with the likeliest moves. */
export function typedMove(history: History, text: string, notation: Notation): Move | Reply {
  const read = legalMove(history, { text, notation });
  if (read.ok) return read.value;
  const { position } = history;
  return withMoves(refused(read.refusal), position, likelyMoves(position, text, notation), notation);
}

export function questionAnswer(game: Game, question: string, side: Color | undefined, now: number): Reply {
  const text = /clock|time/i.test(question)
    ? clocksText(english, game, now)
    : describe(english, game.history, question, Boolean(game.outcome), side);
  return { kind: 'told', text: text ?? notUnderstoodText(english, question.trim()), moves: [] };
}

/** Undefined unless the text names what has a button of its own. */
export function otherCommand(text: string): Reply | undefined {
  const name = /^\W*(resign|draw|takeback|accept|decline|abort|rematch|berserk|help)\W*$/i
    .exec(text)?.[1]
    ?.toLowerCase();
  if (!name) return undefined;
  const advice =
    name === 'help'
      ? 'Type a move such as `e4`, `Nf3` or `knight to f3`, or a question such as `? my pieces` or `? clocks`.'
      : `That is no move: use the ${capitalised(name)} button, when there is one.`;
  return refusedWith(advice);
}

export function choiceOf(position: Position, move: Move, notation: Notation): Telling['moves'][number] {
  const san = localSan(withoutCheckMark(makeSan(position, move)), notation);
  return {
    move: makeCoordinates(move),
    label: `${san} · ${spokenWithoutCheck(english, { before: position, move })}`,
  };
}
