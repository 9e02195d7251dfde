import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Color, opposite } from '../chess/color.js';
import type { MaterialLead } from '../chess/material.js';
import { pieceOf } from '../chess/pieces/index.js';
import type { Reader } from '../text/reader.js';
import { font, ICON_SIZE, SQUARE_SIZE } from './art.js';
import { playerTile } from './player-tile.js';
import type { Player, Scene } from './scene.js';
import { INK, type TextInk } from './theme.js';
import {
  baseline,
  blankTile,
  capturedTile,
  labelTile,
  MARGIN,
  STRIP_HEIGHT,
  STRIP_PIXELS,
  type Tile,
  widthOf,
} from './tiles.js';

export interface Side {
  readonly color: Color;
  readonly player: Player | undefined;
  readonly toMove: boolean;
  readonly result: Scene['result'];
  readonly lead: MaterialLead;
}

const WIDTHS = {
  side: 3 * SQUARE_SIZE,
  leastName: 280,
  sign: 144,
  lead: 84,
  edge: 8,
};

/** One side's line above or below the board: who it is on the left, and how it stands on the right. */
export function sideStrip(reader: Reader, side: Side, width: number): Tile[] {
  const { color, player, toMove, lead } = side;
  const result = resultTile(reader, side);
  const spread = (left: Tile[], right: Tile[]): Tile[] => {
    const gap = width - widthOf([...left, ...right]);
    return [...left, ...(gap > 0 ? [blankTile(gap, STRIP_HEIGHT)] : []), ...right];
  };
  if (!player) {
    const margin = blankTile(MARGIN, STRIP_HEIGHT);
    const left = [margin, sideTile(reader, color, toMove)];
    const signs = result ? [result] : [];
    const room = width - widthOf([...left, ...signs, margin]);
    return spread(left, [...signs, ...materialTiles(color, lead, room), margin]);
  }

  // The sign's room is kept while there is none, so that a name is not cut anew at every move.
  const room = width - MARGIN - WIDTHS.sign - WIDTHS.edge;
  const material = materialTiles(color, lead, room - WIDTHS.leastName);
  const sign = result ?? (toMove ? signTile(reader.say('picture-to-move'), 'label') : undefined);
  return spread(
    [discTile(color), playerTile(player, reader.side(color), room - widthOf(material))],
    [...(sign ? [sign] : []), ...material, blankTile(WIDTHS.edge, STRIP_HEIGHT)],
  );
}

/** The lead in pawns, and the best of the captured pieces that there is room for. */
function materialTiles(color: Color, { surplus, points }: MaterialLead, room: number): Tile[] {
  const lead = points > 0 ? [labelTile(`+${points}`, 'label', STRIP_PIXELS, WIDTHS.lead, STRIP_HEIGHT)] : [];
  const shown = surplus.slice(0, Math.floor((room - widthOf(lead)) / ICON_SIZE));
  return [...lead, ...shown.map((role) => capturedTile(pieceOf(opposite(color), role)))];
}

function resultTile(reader: Reader, { color, result = '*' }: Side): Tile | undefined {
  if (result === '*') return undefined;
  if (result === '1/2-1/2') return signTile(reader.say('picture-draw'), 'label');
  const score = result.replace('-', '–');
  const hasWon = (result === '1-0') === (color === 'white');
  return hasWon
    ? signTile(reader.say('picture-won', { score }), 'index')
    : signTile(reader.say('picture-lost', { score }), 'muted');
}

/** Dark words on a light plate. */
function signTile(text: string, ink: TextInk): Tile {
  const plate = WIDTHS.sign - WIDTHS.edge;
  return {
    key: `[${text}]`,
    width: WIDTHS.sign,
    height: STRIP_HEIGHT,
    ink,
    paint(context) {
      context.beginPath();
      context.roundRect(0, 6, plate, STRIP_HEIGHT - 12, 6);
      context.fillStyle = INK[ink];
      context.fill();
      Object.assign(context, { font: font(STRIP_PIXELS), fillStyle: INK.frame, textAlign: 'center' });
      context.fillText(text, plate / 2, baseline(STRIP_HEIGHT, STRIP_PIXELS) - 1, plate);
    },
  };
}

function discTile(color: Color): Tile {
  return {
    key: `(${color})`,
    width: MARGIN,
    height: STRIP_HEIGHT,
    paint: (context) => paintDisc(context, color, MARGIN / 2, INK.label),
  };
}

/** A disc in the side's colour, and the colour's name. */
function sideTile(reader: Reader, color: Color, toMove: boolean): Tile {
  const ink = toMove ? INK.label : INK.muted;
  const label = toMove ? reader.say('picture-side-to-move', { color }) : reader.side(color);
  return {
    key: `${color}: ${label}`,
    width: WIDTHS.side,
    height: STRIP_HEIGHT,
    paint(context) {
      paintDisc(context, color, 15, ink);
      Object.assign(context, { font: font(STRIP_PIXELS), fillStyle: ink, textAlign: 'left' });
      context.fillText(label, 38, baseline(STRIP_HEIGHT, STRIP_PIXELS), WIDTHS.side - 38);
    },
  };
}

function paintDisc(context: SKRSContext2D, color: Color, x: number, rim: string): void {
  context.beginPath();
  context.arc(x, STRIP_HEIGHT / 2, 12, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: INK[color], strokeStyle: rim, lineWidth: 2 });
  context.fill();
  context.stroke();
}
