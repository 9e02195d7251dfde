import type { Color } from '../../../../chess/color.js';
import type { Ply } from '../../../../chess/history.js';
import { localSan, type Notation, notationFor } from '../../../../chess/notation/language.js';
import { makeSan, moveNumber, numberedSan } from '../../../../chess/notation/san.js';
import type { ShownRatings } from '../../../../discord/board/board-image.js';
import { boardImage, boardStyle, gameScene } from '../../../../discord/board/board-image.js';
import { steppingRows } from '../../../../discord/board/stepping.js';
import { MENU_LIMIT, menuRow } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { GameRecord } from '../../../../service/game-record.js';
import type { MemberSettings } from '../../../../service/settings.js';
import { markText } from '../../../../text/outcome.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';

export const MOVES_STEP = customId('moves-step', {
  game: 'number',
  ply: 'number',
  flipped: 'number',
  slot: 'number',
});
export const MOVES_JUMP = customId('moves-jump', { game: 'number', flipped: 'number' });

/** So many plies fit a message beside the board, in any notation. */
const PLIES_LISTED = 160;

export interface MovesView {
  readonly record: GameRecord;
  readonly ply: number;
  readonly flipped: number;
  readonly side: Color;
  readonly chosen: MemberSettings;
  readonly ratings: ShownRatings;
}

/** The move list, and the board at one point of it. */
export function movesMessage(
  reader: Reader,
  { record: { id, game }, ply, flipped, side, chosen, ratings }: MovesView,
): Message {
  const { history, outcome, players } = game;
  const plies = history.plies();
  const notation = notationFor(chosen.notation);
  const written = (one: Ply): string => localSan(numberedSan(one), notation);
  const shown = plies[ply - 1];
  const style = boardStyle(chosen, side, history.start);
  const jumps = jumpTargets(plies.length).map((to) => ({
    label: written(plies[to - 1]!),
    value: String(to),
  }));
  return {
    content: lines(
      reader.say('archive-moves-heading', {
        id,
        white: playerName(players.white),
        black: playerName(players.black),
        mark: outcome ? ` · ${markText(reader, outcome)}` : '',
      }),
      shown
        ? `**${written(shown)}**${chosen.words ? ` · ${spokenMove(reader, shown)}` : ''}`
        : reader.say('chess-start-position'),
      moveList(plies, ply, notation),
      smallPrint(
        reader.say(!outcome && ply < plies.length ? 'archive-ply-moved-on' : 'chess-ply', {
          ply,
          plies: plies.length,
        }),
      ),
    ),
    files: [
      boardImage(reader, {
        ...gameScene(game, ratings, ply),
        ...style,
        degrees: style.degrees + 180 * flipped,
      }),
    ],
    rows: [
      ...steppingRows(reader, { ply, plies: plies.length, flipped }, (to, slot) =>
        MOVES_STEP.make({ game: id, ...to, slot }),
      ),
      ...(jumps.length > 1
        ? [menuRow(reader.say('archive-go-to-move'), MOVES_JUMP.make({ game: id, flipped }), jumps)]
        : []),
    ],
  };
}

/** The stretch that holds `ply`, with that move in bold. */
function moveList(plies: readonly Ply[], ply: number, notation: Notation): string | false {
  const from = Math.floor(Math.max(0, ply - 1) / PLIES_LISTED) * PLIES_LISTED;
  const words = plies.slice(from, from + PLIES_LISTED).map((one, offset) => {
    // No space after the number: Discord would take that for a list, and could part the two at a line's end.
    const number = offset === 0 || one.before.turn === 'white' ? moveNumber(one.before) : '';
    const san = localSan(makeSan(one.before, one.move), notation);
    return number + (from + offset === ply - 1 ? `**${san}**` : san);
  });
  return (
    words.length > 0 &&
    [...(from > 0 ? ['…'] : []), ...words, ...(from + PLIES_LISTED < plies.length ? ['…'] : [])].join(' ')
  );
}

/** Evenly spread plies, as many as a menu holds. */
function jumpTargets(plies: number): number[] {
  const stride = Math.ceil(plies / MENU_LIMIT);
  return Array.from({ length: Math.ceil(plies / Math.max(1, stride)) }, (_, index) => index * stride + 1);
}
