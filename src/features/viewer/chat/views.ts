import type { APISelectMenuOption } from 'discord.js';
import { type ByColor, byColor } from '../../../chess/color.js';
import type { CastlingNote } from '../../../chess/notation/castling-rights.js';
import { makeFen } from '../../../chess/notation/fen.js';
import { localSan, type Notation } from '../../../chess/notation/language.js';
import { numberedSan } from '../../../chess/notation/san.js';
import { Position } from '../../../chess/position.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { steppingRows } from '../../../discord/board/stepping.js';
import { reviewButton } from '../../../discord/games/review-button.js';
import { button, buttonRows, menuRow } from '../../../discord/kit/components.js';
import { CUSTOM_ID_LIMIT, customId } from '../../../discord/kit/custom-id.js';
import { boldName, inert, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import { REVIEW_PLY_LIMIT } from '../../../engine/score.js';
import type { MemberSettings } from '../../../service/settings.js';
import { addressOf, type ChessLink } from '../../../sites/links.js';
import { castlingNoteText } from '../../../text/castling-note.js';
import { pgnFaultText } from '../../../text/pgn-fault.js';
import { dotted } from '../../../text/phrases.js';
import { turnText } from '../../../text/position.js';
import type { Reader } from '../../../text/reader.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { holdingsLines, variantLabel } from '../../../text/variant.js';
import type { Subject } from '../../focus/focus.js';
import { excerptOf } from '../excerpt.js';
import { keyOf } from '../outside-game.js';
import { GAMES_IN_A_PAGE, type PgnFile } from '../pgn-file.js';
import type { MainLineOnly, ViewedGame } from '../stored-page.js';
import { DAYS_KEPT, QUOTA, type UploadPage } from '../uploads.js';
import { GAMES_KEPT_WHOLE } from '../viewed-game.js';

export const STEP = customId('view', {
  view: 'text',
  game: 'number',
  ply: 'number',
  flipped: 'number',
  slot: 'number',
});
export const EXPLORE = customId('view-explore', { view: 'text', game: 'number', ply: 'number' });
export const PICK_GAME = customId('view-game', { view: 'text', flipped: 'number' });
export const PICK_CHESS = customId('view-chess', { poster: 'text', what: 'text' });

const MOST_CHOICES = 10;

/** Where in a file a message stands. */
export interface Cursor {
  /** From 0. */
  readonly game: number;
  /** Past the end means the end. */
  readonly ply: number;
  readonly flipped: number;
}

export function viewMessage(
  reader: Reader,
  page: UploadPage,
  cursor: Cursor,
  settings: MemberSettings,
  notation: Notation,
): Message {
  const viewed = page.games[cursor.game - page.first];
  if (!viewed) throw new Error('The page does not hold that game');
  const names = namesOf(reader, viewed);
  const title = `${reader.say('chess-versus', { white: boldName({ name: names.white }), black: boldName({ name: names.black }) })}${viewed.details && ` · ${inert(viewed.details)}`}`;
  const inFile =
    page.gameCount > 1 &&
    reader.say('viewer-game-of-file', { game: cursor.game + 1, gameCount: page.gameCount });
  const menu = page.gameCount > 1 ? [gameMenu(reader, page, cursor)] : [];
  if (!viewed.history)
    return {
      content: lines(title, unreadableText(reader, cursor.game, viewed), inFile && smallPrint(inFile)),
      rows: menu,
    };

  const { ply, plies, position, lastPly, opening } = excerptOf(
    viewed.history,
    viewed.checkpoints ?? [],
    cursor.ply,
  );
  const style = boardStyle(settings, 'white', position);
  const players = byColor((color) => ({ name: names[color] }));
  return {
    content: lines(
      title,
      lastPly
        ? `**${localSan(numberedSan(lastPly), notation)}**${settings.words ? ` · ${spokenMove(reader, lastPly)}` : ''}`
        : reader.say('chess-start-position'),
      ...holdingsLines(reader, position),
      smallPrint(
        dotted(
          reader.say('chess-ply', { ply, plies }),
          inFile,
          variantLabel(reader, position.rules.name) ?? opening,
        ),
      ),
      viewed.castlingNote && smallPrint(castlingNoteText(reader, viewed.castlingNote)),
    ),
    files: [
      boardImage(reader, {
        position,
        lastPly,
        players,
        ...style,
        degrees: style.degrees + 180 * cursor.flipped,
      }),
    ],
    rows: [
      ...steppingRows(reader, { ply, plies, flipped: cursor.flipped }, (to, slot) =>
        STEP.make({ view: page.viewId, game: cursor.game, ...to, slot }),
      ),
      ...buttonRows([
        ...(plies > 0 && plies <= REVIEW_PLY_LIMIT
          ? [reviewButton(reader, keyOf({ viewId: page.viewId, index: cursor.game }))]
          : []),
        button(
          reader.say('viewer-explore-button'),
          EXPLORE.make({ view: page.viewId, game: cursor.game, ply }),
        ),
      ]),
      ...menu,
    ],
  };
}

/** What `/describe` tells of a view. Nothing, of a game that cannot be read. */
export function viewSubject(page: UploadPage, cursor: Cursor): Subject | null {
  const history = page.games[cursor.game - page.first]?.history;
  if (!history) return null;
  const moves = history.moves.split(' ').filter(Boolean);
  const ply = Math.min(cursor.ply, moves.length);
  return {
    what: { kind: 'viewed-game', ply, plies: moves.length },
    history: { startFen: history.startFen, moves: moves.slice(0, ply).join(' ') },
  };
}

function gameMenu(reader: Reader, { viewId, first, games, gameCount }: UploadPage, { flipped }: Cursor): Row {
  const jump = (label: string, to: number): APISelectMenuOption[] =>
    to >= 0 && to < gameCount ? [{ label, value: String(to) }] : [];
  return menuRow(reader.say('viewer-choose-game'), PICK_GAME.make({ view: viewId, flipped }), [
    ...jump(reader.say('viewer-earlier-games'), first - GAMES_IN_A_PAGE),
    ...games.map((game, offset) => {
      const { white, black } = namesOf(reader, game);
      const description = game.history ? game.details : reader.say('viewer-unreadable');
      return {
        label: `${first + offset + 1}. ${reader.say('chess-versus', { white, black })}`,
        value: String(first + offset),
        ...(description && { description }),
      };
    }),
    ...jump(reader.say('viewer-later-games'), first + GAMES_IN_A_PAGE),
  ]);
}

export const fileGoneText = (reader: Reader): string =>
  reader.say('viewer-file-gone', { files: QUOTA.files, megabytes: QUOTA.megabytes, daysKept: DAYS_KEPT });

export function positionMessage(
  reader: Reader,
  { position, castlingNote }: { position: Position; castlingNote?: CastlingNote | undefined },
  settings: MemberSettings,
  flipped: number,
): Message {
  const style = boardStyle(settings, position.turn, position);
  return {
    content: lines(
      dotted(variantLabel(reader, position.rules.name), turnText(reader, position)),
      ...holdingsLines(reader, position),
      `\`${makeFen(position)}\``,
      castlingNote && castlingNoteText(reader, castlingNote),
    ),
    files: [boardImage(reader, { position, ...style, degrees: style.degrees + 180 * flipped })],
  };
}

/** For a message with several links or FENs. A button holds all that is needed to open one, so a longer one is left out. */
export function whichChessMessage(
  reader: Reader,
  found: readonly (ChessLink | string)[],
  authorId: string,
): Message {
  const choices = found
    .map((one) => {
      const what = typeof one === 'string' ? one : addressOf(one);
      const kind = typeof one === 'string' ? 'position' : one.kind === 'moves' ? 'game' : one.kind;
      return { what, kind, id: PICK_CHESS.make({ what, poster: kind === 'game' ? authorId : '' }) } as const;
    })
    .filter(({ id }) => id.length <= CUSTOM_ID_LIMIT && PICK_CHESS.parse(id))
    .slice(0, MOST_CHOICES);
  return {
    content: lines(
      reader.say('viewer-several'),
      ...choices.map(({ what }, index) => `${index + 1}. \`${what}\``),
      choices.length < found.length && reader.say('viewer-some-unlisted'),
    ),
    rows: buttonRows(
      choices.map(({ kind, id }, index) =>
        button(reader.say('viewer-chess-button', { number: index + 1, kind }), id),
      ),
    ),
  };
}

export function unreadGamesText(
  reader: Reader,
  { errorCount, gameCount, ...file }: Omit<PgnFile, 'pages'>,
): string | false {
  return (
    errorCount > 0 &&
    reader.say('viewer-some-unreadable', { errorCount, gameCount, firstError: firstFaultText(reader, file) })
  );
}

export function noSuchGameText(reader: Reader, gameCount: number): string {
  return reader.say('viewer-no-such-game', { gameCount });
}

export function quotaText(reader: Reader, dropped: number): string {
  return dropped === 1
    ? reader.say('viewer-file-dropped', { files: QUOTA.files, megabytes: QUOTA.megabytes })
    : reader.say('viewer-files-dropped', { dropped, files: QUOTA.files, megabytes: QUOTA.megabytes });
}

export function namesOf(reader: Reader, game: ViewedGame): ByColor<string> {
  return byColor((color) => game[color] || reader.side(color));
}

export function unreadableText(reader: Reader, index: number, { fault }: ViewedGame): string {
  return fault ? pgnFaultText(reader, index, fault) : reader.say('viewer-unreadable');
}

export function firstFaultText(reader: Reader, { firstFault }: Pick<PgnFile, 'firstFault'>): string {
  return firstFault
    ? pgnFaultText(reader, firstFault.index, firstFault.fault)
    : reader.say('pgn-no-game-found');
}

export function mainLineOnlyText(reader: Reader, index: number, why: MainLineOnly): string {
  const annotationFault =
    why === 'late-in-file'
      ? reader.say('viewer-annotations-of-first-games', { limit: GAMES_KEPT_WHOLE })
      : why === 'no-room'
        ? reader.say('viewer-too-many-annotations')
        : pgnFaultText(reader, index, why);
  return reader.say('viewer-only-main-line', { annotationFault });
}
