import type { APISelectMenuOption } from 'discord.js';
import type { PlacedPiece } from '../../chess/board.js';
import type { Color } from '../../chess/color.js';
import { POCKET_ROLES } from '../../chess/extras.js';
import type { History } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import { makeCoordinates, parseCoordinates } from '../../chess/notation/uci.js';
import { castlingSide } from '../../chess/pieces/king.js';
import type { Position } from '../../chess/position.js';
import { ROLES, type Role, roleLetter } from '../../chess/role.js';
import { columnOf, fileName, parseSquare, squareName } from '../../chess/square.js';
import type { GameRecord } from '../../service/game-record.js';
import type { MemberSettings } from '../../service/settings.js';
import { chunks } from '../../support/chunks.js';
import { capitalised } from '../../text/phrases.js';
import type { Reader } from '../../text/reader.js';
import { BUTTONS_IN_A_ROW, button, buttonRows, MENU_LIMIT, menuRow } from '../kit/components.js';
import type { Message, Row } from '../kit/message.js';
import { boardStyle } from './board-image.js';
import { PLAY_MOVE } from './ids.js';
import { byFile, landing, movesFrom, type Origin, reachImage } from './reach.js';

/** Stands for the move in the id of a menu, whose chosen entry then holds the move. */
const MOVE_IN_MENU = 'menu';

const MOST_ROWS = 5;
const FILES_IN_A_MENU = 2;

/** From the king down. */
export function movablePieces(position: Position): PlacedPiece[] {
  return position.board
    .pieces(position.turn)
    .filter(({ square }) => movesFrom(position, square).length > 0)
    .sort((a, b) => ROLES.indexOf(a.piece.role) - ROLES.indexOf(b.piece.role) || byFile(a.square, b.square));
}

export function pieceLabel(reader: Reader, { piece, square }: PlacedPiece): string {
  return `${capitalised(reader.noun(piece.role))} ${squareName(square)}`;
}

/** Menus of the pieces that can move: one, or up to three for a crowded custom position. */
export function pieceMenus(
  reader: Reader,
  position: Position,
  idOfMenu: (index: number) => string,
  prompt = reader.say('board-choose-piece'),
): Row[] {
  const options = movablePieces(position).map((piece) => {
    const targets = movesFrom(position, piece.square).map((move) => landing(position, move));
    const description = reader.say('board-piece-targets', {
      squares: [...new Set(targets.sort(byFile))].map(squareName).join(' '),
    });
    return { label: pieceLabel(reader, piece), value: squareName(piece.square), description };
  });
  return chunks([...dropOptions(reader, position), ...options], MENU_LIMIT).map((some, index) =>
    menuRow(index === 0 ? prompt : reader.say('board-more-pieces'), idOfMenu(index), some),
  );
}

function dropOptions(reader: Reader, position: Position): APISelectMenuOption[] {
  const pocket = position.extras.pockets?.[position.turn];
  return POCKET_ROLES.filter((role) => position.legalMoves().some(({ drop }) => drop === role)).map(
    (role) => ({
      label: reader.say('board-drop', { role }),
      value: pocketValue(role),
      description: reader.say('board-in-pocket', { pocket: pocket![role] }),
    }),
  );
}

function pocketValue(role: Role): string {
  return `${roleLetter(role)}@`;
}

/** What an entry of `pieceMenus` stands for. */
export function chosenOrigin(chosen: string | undefined): Origin | undefined {
  return POCKET_ROLES.find((role) => pocketValue(role) === chosen) ?? parseSquare(chosen ?? '');
}

/** A button for each of a piece's moves. Those that do not fit in `rowLimit` rows go into a menu. */
export function targetRows(
  reader: Reader,
  position: Position,
  origin: Origin,
  idOfMove: (move: string) => string,
  rowLimit = MOST_ROWS,
): Row[] {
  const takes = (move: Move): number => (position.capturedBy(move) ? 1 : 0);
  const moves = movesFrom(position, origin).sort(
    (a, b) => takes(b) - takes(a) || byFile(landing(position, a), landing(position, b)),
  );
  const doAllFit = moves.length <= rowLimit * BUTTONS_IN_A_ROW;
  if (!doAllFit && moves[0]!.drop) return dropMenus(reader, moves, idOfMove);
  const shown = doAllFit ? moves.length : (rowLimit - 1) * BUTTONS_IN_A_ROW;
  // A star is never left to the menu, and keeps its place among the squares.
  const isStar = ({ to }: Move): number => Number(position.extras.stars?.includes(to) ?? false);
  const inMenu = moves.toSorted((a, b) => isStar(b) - isStar(a)).slice(shown);
  const buttons = moves
    .filter((move) => !inMenu.includes(move))
    .map((move) =>
      button(
        targetLabel(reader, position, move),
        idOfMove(makeCoordinates(move)),
        position.capturedBy(move) ? 'primary' : 'plain',
      ),
    );
  const rest = inMenu.map((move) => ({
    label: targetLabel(reader, position, move),
    value: makeCoordinates(move),
  }));
  return [
    ...buttonRows(buttons),
    ...(rest.length > 0 ? [menuRow(reader.say('board-more-squares'), idOfMove(MOVE_IN_MENU), rest)] : []),
  ];
}

/** A drop can have 62 squares, so they are found by file. */
function dropMenus(reader: Reader, drops: readonly Move[], idOfMove: (move: string) => string): Row[] {
  return chunks([0, 1, 2, 3, 4, 5, 6, 7], FILES_IN_A_MENU).flatMap((columns, index) => {
    const options = drops
      .filter(({ to }) => columns.includes(columnOf(to)))
      .map((move) => ({ label: squareName(move.to), value: makeCoordinates(move) }));
    const title = reader.say('board-drop-files', { columns: reader.list(columns.map(fileName), 'or') });
    return options.length > 0 ? menuRow(title, idOfMove(`${MOVE_IN_MENU}${index}`), options) : [];
  });
}

/** An entry of `pieceMenus`, and how whoever chose it sees boards. */
interface Choice {
  readonly chosen: string | undefined;
  readonly settings: MemberSettings;
  /** Where they sit, if not with the side to move. */
  readonly side?: Color;
}

export function targetsMessage(
  reader: Reader,
  { id, positionVersion, game }: GameRecord,
  choice: Choice,
): Message | undefined {
  return targetsPrompt(reader, game.history, choice, (move) =>
    PLAY_MOVE.make({ game: id, seen: positionVersion, move }),
  );
}

/** Shows and asks where the piece goes that was chosen in a menu. Undefined if it has no move. */
export function targetsPrompt(
  reader: Reader,
  { position, lastPly }: History,
  { chosen, settings, side = position.turn }: Choice,
  idOfMove: (move: string) => string,
): Message | undefined {
  const from = chosenOrigin(chosen);
  if (from === undefined || movesFrom(position, from).length === 0) return undefined;
  return {
    content:
      typeof from === 'string'
        ? reader.say('board-where-to-drop', { role: from })
        : reader.say('board-where-to-go', { role: position.board.at(from)!.role, from: squareName(from) }),
    files: [reachImage(reader, { position, lastPly, ...boardStyle(settings, side, position) }, from)],
    rows: targetRows(reader, position, from, idOfMove),
  };
}

/** The move of a button of `targetRows`, or of the entry chosen in its menu. */
export function tappedMove(inId: string, chosen: string | undefined): Move | undefined {
  return parseCoordinates(inId.startsWith(MOVE_IN_MENU) ? (chosen ?? '') : inId);
}

function targetLabel(reader: Reader, position: Position, move: Move): string {
  const square = squareName(landing(position, move));
  if (position.isCastling(move))
    return reader.say('board-castle', { square, side: castlingSide(move.from, move.to) });
  const target = reader.say('board-target', { square, isCapture: Boolean(position.capturedBy(move)) });
  return move.promotion ? `${target} = ${reader.noun(move.promotion)}` : target;
}
