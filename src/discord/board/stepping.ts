import type { Reader } from '../../text/reader.js';
import { button, buttonRows } from '../kit/components.js';
import type { Row } from '../kit/message.js';

interface Place {
  readonly ply: number;
  readonly flipped: number;
}

/** The buttons that step through a game. `slot` keeps two that lead to the same ply from sharing an id. */
export function steppingRows(
  reader: Reader,
  { ply, plies, flipped }: Place & { readonly plies: number },
  idOf: (to: Place, slot: number) => string,
): Row[] {
  const steps = [
    [reader.say('board-start-button'), 0],
    [reader.say('board-back-button'), Math.max(0, ply - 1)],
    [reader.say('chat-next-button'), Math.min(plies, ply + 1)],
    [reader.say('board-end-button'), plies],
  ] as const;
  return buttonRows([
    ...steps.map(([label, to], slot) =>
      button(label, idOf({ ply: to, flipped }, slot), label === 'Next' ? 'primary' : 'plain', to === ply),
    ),
    button(reader.say('board-flip-button'), idOf({ ply, flipped: flipped ? 0 : 1 }, steps.length)),
  ]);
}
