import { localSan } from '../../../chess/notation/language.js';
import { makeSan, withoutCheckMark } from '../../../chess/notation/san.js';
import { restoreHistory, restoreMove, restoreStart } from '../../../chess/notation/stored-history.js';
import { type CommonRefusal, commonRefusals } from '../../../text/common-refusal.js';
import { describe, notUnderstoodText } from '../../../text/describe.js';
import { offerText } from '../../../text/move-offer.js';
import { MOVE_REFUSALS } from '../../../text/move-refusal.js';
import { spokenWithoutCheck } from '../../../text/spoken-move.js';
import type { Wording } from '../../../text/wording.js';
import type { Answered, Choices, Question, SharedRefusal } from '../../protocol.js';
import { reader } from '../reader.js';

/** An answer as the page shows it. Each of `moves` is a button that sends that move. */
export type Answer = Answered<
  | { readonly kind: 'done'; readonly node?: number | undefined }
  | { readonly kind: 'proposed'; readonly move: string }
  | Telling
>;

export interface Telling {
  readonly kind: 'refused' | 'told';
  readonly text: string;
  readonly moves: readonly { readonly move: string; readonly label: string }[];
}

export const SHARED_REFUSALS: Wording<SharedRefusal | CommonRefusal> = {
  ...MOVE_REFUSALS,
  ...commonRefusals((wait) => reader.say('game-in', { duration: reader.duration(wait) })),
  'being-erased': 'chat-ended-being-erased',
  'erased-since': 'chat-ended-erased-since',
  'other-being-erased': 'chat-ended-other-being-erased',
  'link-withdrawn': 'chat-ended-link-withdrawn',
  'not-legal': 'page-not-legal',
  failed: 'page-failed',
};

export function told(text: string, choices?: Choices): Telling {
  return { kind: 'told', text, moves: choices ? buttonsOf(choices) : [] };
}

/** With the likeliest moves, to tap or to type. */
export function refusalTold(cause: string, likely: Choices | undefined): Telling {
  const offer =
    likely &&
    offerText(reader, restoreStart(likely.position), likely.moves.map(restoreMove), likely.notation);
  return { ...told(offer ? `${cause}\n${offer}` : cause, likely), kind: 'refused' };
}

export function questionTold({ history, question, isOver, side }: Question): Telling {
  return told(
    describe(reader, restoreHistory(history), question, isOver, side) ??
      notUnderstoodText(reader, question.trim()),
  );
}

function buttonsOf({ position, moves, notation }: Choices): Telling['moves'] {
  const before = restoreStart(position);
  // An engine may report one first move twice while it is changing its mind.
  return [...new Set(moves)].map((coordinates) => {
    const move = restoreMove(coordinates);
    const san = localSan(withoutCheckMark(makeSan(before, move)), notation);
    return { move: coordinates, label: `${san} · ${spokenWithoutCheck(reader, { before, move })}` };
  });
}
