import type { APIButtonComponent } from 'discord.js';
import { type Color, opposite } from '../../../chess/color.js';
import type { History } from '../../../chess/history.js';
import { makeFen } from '../../../chess/notation/fen.js';
import { localSan } from '../../../chess/notation/language.js';
import { lineSan, makeSan, numberedSan } from '../../../chess/notation/san.js';
import { restoreMove } from '../../../chess/notation/stored-history.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { MOVES } from '../../../discord/board/ids.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, mention, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import { pageCount } from '../../../discord/kit/paging.js';
import type { MemberSettings } from '../../../service/settings.js';
import { shortened } from '../../../support/shortened.js';
import { dotted } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { variantLabel } from '../../../text/variant.js';
import { caveatLines, resultsText } from '../text.js';
import { type Trail, writeTrail } from '../trail.js';
import { type Explored, NO_GAME, type PlayedMove } from '../values.js';

/** `player` is a side's first letter and a member's id, or empty for the whole server. */
export const WALK = customId('openings', { trail: 'text', player: 'text', page: 'number' });

export interface Seat {
  readonly playerId: string;
  readonly side: Color;
}

export interface OpeningsView {
  readonly line: History;
  readonly explored: Explored;
  readonly seat: Seat | undefined;
  /** Without one there are no buttons. */
  readonly trail: Trail | undefined;
  readonly page: number;
  readonly chosen: MemberSettings;
  readonly note: string | undefined;
}

const MOVES_A_PAGE = 8;
const PLIES_OF_CONTEXT = 6;
const LONGEST_NAME = 60;

export function seatIn(player: string): Seat | undefined {
  return player === ''
    ? undefined
    : { playerId: player.slice(1), side: player.startsWith('w') ? 'white' : 'black' };
}

export function openingsMessage(reader: Reader, view: OpeningsView): Message {
  const { line, explored, seat, chosen } = view;
  const { position, lastPly } = line;
  const pages = pageCount(explored.moves.length, MOVES_A_PAGE);
  const page = view.page >= 1 && view.page <= pages ? view.page : 1;
  const listed = explored.moves.slice((page - 1) * MOVES_A_PAGE, page * MOVES_A_PAGE);
  const games = explored.moves.reduce((sum, move) => sum + move.games, 0);
  const heading = seat
    ? reader.say('openings-of-player', { member: mention(seat.playerId), color: seat.side, games })
    : reader.say('openings-of-server', { games });
  return {
    content: lines(
      heading,
      dotted(wayText(reader, line), explored.name, variantLabel(reader, position.rules.name)),
      ...listed.map((played) => moveLine(reader, line, played)),
      ...caveatLines(reader, explored),
      view.note,
      smallPrint(dotted(pages > 1 && reader.say('chat-page', { page, pages }), `\`${makeFen(position)}\``)),
    ),
    files: [
      boardImage(reader, { position, lastPly, ...boardStyle(chosen, seat?.side ?? 'white', position) }),
    ],
    rows: view.trail ? rowsOf(reader, { ...view, trail: view.trail, page }, listed, pages) : [],
  };
}

function wayText(reader: Reader, line: History): string {
  if (line.length === 0) return reader.say('openings-first-position', { color: line.position.turn });
  const moves = localSan(lineSan(line.plies().slice(-PLIES_OF_CONTEXT)), reader.notation);
  return reader.say('openings-after', { moves: line.length > PLIES_OF_CONTEXT ? `… ${moves}` : moves });
}

function moveLine(reader: Reader, { position }: History, played: PlayedMove): string {
  const ply = { before: position, move: restoreMove(played.move) };
  return dotted(
    `**${localSan(numberedSan(ply), reader.notation)}**`,
    reader.words && spokenMove(reader, ply),
    played.name && shortened(played.name, LONGEST_NAME),
    resultsText(reader, played),
  );
}

function rowsOf(
  reader: Reader,
  { trail, seat, page }: OpeningsView & { readonly trail: Trail },
  listed: readonly PlayedMove[],
  pages: number,
): Row[] {
  const { origin, line } = trail;
  const idOf = (to: History, toPage = 1, side = seat?.side): string =>
    WALK.make({
      trail: writeTrail({ origin, line: to }),
      player: seat && side ? side.charAt(0) + seat.playerId : '',
      page: toPage,
    });
  const sanOf = ({ move }: PlayedMove): string =>
    localSan(makeSan(line.position, restoreMove(move)), reader.notation);
  const about: APIButtonComponent[] = [];
  if (line.length > 0) about.push(button(reader.say('board-back-button'), idOf(line.upTo(line.length - 1))));
  if (line.length > 1) about.push(button(reader.say('board-start-button'), idOf(line.upTo(0))));
  if (pages > 1)
    about.push(
      button(
        reader.say(page < pages ? 'openings-more-button' : 'openings-first-button'),
        idOf(line, (page % pages) + 1),
      ),
    );
  if (seat) {
    const color = opposite(seat.side);
    about.push(button(reader.say('openings-side-button', { color }), idOf(line, 1, color)));
  }
  return [
    ...buttonRows(
      listed.map((played) => button(sanOf(played), idOf(line.play(restoreMove(played.move))), 'primary')),
    ),
    ...buttonRows(about),
    ...buttonRows(
      listed
        .filter(({ gameId }) => gameId !== NO_GAME)
        .map((played) =>
          button(
            reader.say('openings-game-button', { id: played.gameId, move: sanOf(played) }),
            MOVES.make({ game: played.gameId }),
          ),
        ),
    ),
  ];
}
