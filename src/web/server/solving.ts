// What the topics of the solving page do alike.

import { z } from 'zod';
import type { History } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import type { Notation } from '../../chess/notation/language.js';
import { parseUci } from '../../chess/notation/uci.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { PAGE_PATH } from '../ports.js';
import { LONGEST_TEXT, type Refused, type SolveRequest } from '../protocol.js';
import { COUNT } from './messages.js';
import { refused, typedMove } from './replies.js';

export function solveUrl(publicUrl: string, token: string): string {
  return `${publicUrl}${PAGE_PATH}solve#${token}`;
}

export function solveRequests<const Action extends string>(
  actions: readonly Action[],
): z.ZodType<SolveRequest<Action>> {
  const common = { id: COUNT, seen: z.string().max(LONGEST_TEXT) };
  return z.discriminatedUnion('type', [
    z.strictObject({ ...common, type: z.literal('move'), move: z.string().max(5) }),
    z.strictObject({ ...common, type: z.literal('text'), text: z.string().max(LONGEST_TEXT) }),
    z.strictObject({ ...common, type: z.literal('action'), action: z.literal(actions) }),
  ]);
}

/** The legal move that was dragged or typed on this board. */
export function moveOf(
  request: Exclude<SolveRequest, { type: 'action' }>,
  board: History,
  notation: Notation,
): Result<Move, Refused> {
  const move =
    request.type === 'text'
      ? typedMove(board, request.text, notation)
      : (parseUci(board.position, request.move) ?? refused<never>({ code: 'not-legal' }));
  return 'kind' in move ? refuse(move) : ok(move);
}
