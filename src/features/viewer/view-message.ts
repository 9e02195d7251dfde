import type { APISelectMenuOption } from 'discord.js';
import { localSan, type Notation } from '../../chess/notation/language.js';
import { numberedSan } from '../../chess/notation/san.js';
import { restoreHistory } from '../../chess/notation/stored-history.js';
import { boardImage, boardStyle } from '../../discord/board/board-image.js';
import { button, buttonRows, menuRow } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { boldName, inert, lines, smallPrint } from '../../discord/kit/markup.js';
import type { Message, Row } from '../../discord/kit/message.js';
import type { MemberSettings } from '../../service/settings.js';
import { openingName } from '../../words/opening.js';
import { spokenMove } from '../../words/spoken-move.js';
import { GAMES_IN_A_PAGE, type ShelfPage } from './shelf.js';

// `slot` only keeps two buttons that lead to the same ply from sharing an id.
export const STEP = customId('view', {
  view: 'text',
  game: 'number',
  ply: 'number',
  flipped: 'number',
  slot: 'number',
});
export const PICK_GAME = customId('view-game', { view: 'text', flipped: 'number' });

export interface Place {
  /** From 0. */
  readonly game: number;
  /** Past the end means the end. */
  readonly ply: number;
  readonly flipped: number;
}

export function viewMessage(
  page: ShelfPage,
  place: Place,
  settings: MemberSettings,
  notation: Notation,
): Message {
  const viewed = page.games[place.game - page.first];
  if (!viewed) throw new Error('The page does not hold that game');
  const title = `${boldName({ name: viewed.white })} v ${boldName({ name: viewed.black })}${viewed.details && ` · ${inert(viewed.details)}`}`;
  const inFile = page.gameCount > 1 && `Game ${place.game + 1} of ${page.gameCount}`;
  const menu = page.gameCount > 1 ? [gameMenu(page, place)] : [];
  if (!viewed.history)
    return { content: lines(title, viewed.error, inFile && smallPrint(inFile)), rows: menu };

  const whole = restoreHistory(viewed.history);
  const ply = Math.min(place.ply, whole.length);
  const sofar = whole.upTo(ply);
  const { position, lastPly } = sofar;
  const { degrees, theme } = boardStyle(settings, 'white');
  const steps = [
    ['Start', 0],
    ['Back', Math.max(0, ply - 1)],
    ['Next', Math.min(whole.length, ply + 1)],
    ['End', whole.length],
  ] as const;
  const idOf = (change: Partial<Place>, slot: number): string =>
    STEP.make({ view: page.viewId, ...place, ply, ...change, slot });

  return {
    content: lines(
      title,
      lastPly
        ? `**${localSan(numberedSan(lastPly), notation)}**${settings.words ? ` · ${spokenMove(lastPly)}` : ''}`
        : 'The start position',
      smallPrint([`Ply ${ply} of ${whole.length}`, inFile, openingName(sofar)].filter(Boolean).join(' · ')),
      viewed.note && smallPrint(viewed.note),
    ),
    files: [boardImage({ position, lastPly, theme, degrees: degrees + 180 * place.flipped })],
    rows: [
      ...buttonRows([
        ...steps.map(([label, to], slot) =>
          button(label, idOf({ ply: to }, slot), label === 'Next' ? 'primary' : 'plain', to === ply),
        ),
        button('Flip', idOf({ flipped: place.flipped ? 0 : 1 }, steps.length)),
      ]),
      ...menu,
    ],
  };
}

function gameMenu({ viewId, first, games, gameCount }: ShelfPage, { flipped }: Place): Row {
  const jump = (label: string, to: number): APISelectMenuOption[] =>
    to >= 0 && to < gameCount ? [{ label, value: String(to) }] : [];
  return menuRow('Choose a game', PICK_GAME.make({ view: viewId, flipped }), [
    ...jump('Earlier games…', first - GAMES_IN_A_PAGE),
    ...games.map(({ white, black, details, error }, offset) => ({
      label: `${first + offset + 1}. ${white} v ${black}`,
      value: String(first + offset),
      ...((error || details) && { description: error ? 'Cannot be read' : details }),
    })),
    ...jump('Later games…', first + GAMES_IN_A_PAGE),
  ]);
}
