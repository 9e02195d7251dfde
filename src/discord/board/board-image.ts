import { type ByColor, byColor, COLORS, type Color } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import type { Position } from '../../chess/position.js';
import type { Game } from '../../game/game.js';
import { resultOf } from '../../game/outcome.js';
import { boardPng } from '../../render/board-png.js';
import { degreesFor, type Scene } from '../../render/scene.js';
import { themeNamed } from '../../render/theme.js';
import type { GameRecord } from '../../service/game-record.js';
import { DEFAULT_MEMBER_SETTINGS, type MemberSettings, sideAtBottom } from '../../service/settings.js';
import { resultText } from '../../text/outcome.js';
import { positionLines } from '../../text/position.js';
import type { Reader } from '../../text/reader.js';
import type { Upload } from '../kit/message.js';

/** How a member who sits on `side` has chosen to see boards. */
export function boardStyle(
  chosen: MemberSettings,
  side: Color,
  position: Position,
): Pick<Scene, 'degrees' | 'theme' | 'hidesIndices'> {
  return {
    degrees: degreesFor(sideAtBottom(chosen, side, position)),
    theme: themeNamed(chosen.theme),
    hidesIndices: !chosen.indices,
  };
}

/** Each side's rating as it is written, if it has one. */
export type ShownRatings = ByColor<string | undefined>;

export type RatingsShown = (record: GameRecord) => Promise<ShownRatings>;

/** A game as it stands, or as it stood after so many plies. */
export function gameScene(
  { history, players, outcome }: Game,
  ratings: ShownRatings | undefined,
  plies = history.length,
): Omit<Scene, 'degrees' | 'theme'> {
  const isAtEnd = plies >= history.length;
  const { position, lastPly } = isAtEnd ? history : history.upTo(plies);
  return {
    position,
    lastPly,
    players: byColor((color) => ({ name: players[color].name, rating: ratings?.[color] })),
    ...(isAtEnd && outcome && { isOver: true, result: resultOf(outcome) }),
  };
}

/** The picture, with all that it shows as alt text. */
export function boardImage(
  reader: Reader,
  scene: Scene,
  data: Buffer = boardPng(reader, scene),
): Required<Upload> {
  const description = [
    reader.say('board-alt-text'),
    ...positionLines(reader, scene.position, scene.lastPly, scene.isOver),
    ...captionLines(reader, scene),
  ].join(' ');
  return { name: 'board.png', data, description };
}

/** A position that is posted for all to solve, from the side of whoever is to move. */
export function exerciseImage(reader: Reader, { position, lastPly }: History, indices = true): Upload {
  return boardImage(reader, {
    position,
    lastPly,
    ...boardStyle({ ...DEFAULT_MEMBER_SETTINGS, indices }, position.turn, position),
  });
}

function captionLines(reader: Reader, { players, result = '*' }: Scene): string[] {
  if (!players) return [];
  const seats = COLORS.map((color) => {
    const { name, rating } = players[color];
    return reader.say('board-caption-seat', { name, rating: rating ? ` (${rating})` : '', color });
  });
  return [
    `${reader.list(seats)}.`,
    ...(result === '*' ? [] : [reader.say('board-result', { result: resultText(reader, result) })]),
  ];
}
