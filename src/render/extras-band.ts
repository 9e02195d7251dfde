import type { Color } from '../chess/color.js';
import { CHECKS_TO_WIN, type Extras, POCKET_ROLES, type Pocket } from '../chess/extras.js';
import { pieceOf } from '../chess/pieces/index.js';
import type { Piece } from '../chess/pieces/piece.js';
import type { Role } from '../chess/role.js';
import type { Reader } from '../text/reader.js';
import { font, POCKET_SIZE, silhouette, sprite } from './art.js';
import { INK } from './theme.js';
import { baseline, blankTile, MARGIN, STRIP_HEIGHT, STRIP_PIXELS, type Tile, widthOf } from './tiles.js';

const POCKET_HEIGHT = POCKET_SIZE + 4;
// About 16 px when a phone shows the picture 330 px wide.
const COUNT_PIXELS = 38;
const WIDTHS = { pocketCaption: 108, count: 62, checksCaption: 200, check: 48, checkCount: 120 };

/** What `extrasBands` adds above the board, and again below it. */
export function extrasHeight({ pockets, checks }: Extras): number {
  return (pockets ? POCKET_HEIGHT : 0) + (checks ? STRIP_HEIGHT : 0);
}

/** A side's pocket and its checks, where the position has them. In its strip they would crowd out the name. */
export function extrasBands(
  reader: Reader,
  { pockets, checks }: Extras,
  color: Color,
  width: number,
): Tile[][] {
  const rows = [
    pockets && pocketTiles(reader, pockets[color], color),
    checks && checkTiles(reader, checks[color]),
  ];
  return rows
    .filter((tiles) => tiles !== undefined)
    .map((tiles) => {
      const { height } = tiles[0]!;
      return [blankTile(MARGIN, height), ...tiles, blankTile(width - MARGIN - widthOf(tiles), height)];
    });
}

/** Each kind keeps its place, so that nothing jumps about in a replay. */
function pocketTiles(reader: Reader, pocket: Pocket, color: Color): Tile[] {
  return [
    wordsTile(reader.say('picture-pocket'), 'muted', STRIP_PIXELS, WIDTHS.pocketCaption, POCKET_HEIGHT),
    ...POCKET_ROLES.flatMap((role) =>
      pocket[role] > 0
        ? [
            heldTile(pieceOf(color, role)),
            wordsTile(String(pocket[role]), 'label', COUNT_PIXELS, WIDTHS.count, POCKET_HEIGHT, 6),
          ]
        : [vacantTile(role), blankTile(WIDTHS.count, POCKET_HEIGHT)],
    ),
  ];
}

function checkTiles(reader: Reader, given: number): Tile[] {
  return [
    wordsTile(reader.say('picture-checks'), 'muted', STRIP_PIXELS, WIDTHS.checksCaption, STRIP_HEIGHT),
    ...Array.from({ length: CHECKS_TO_WIN }, (_, index) => checkTile(index < given)),
    wordsTile(
      reader.say('picture-checks-of', { given, all: CHECKS_TO_WIN }),
      'label',
      STRIP_PIXELS,
      WIDTHS.checkCount,
      STRIP_HEIGHT,
      8,
    ),
  ];
}

/** On a light ground, where black pieces show too. */
function heldTile(piece: Piece): Tile {
  return slotTile(piece.letter, (context, theme) => {
    context.fillStyle = theme.light;
    context.fillRect(0, 0, POCKET_SIZE, POCKET_SIZE);
    context.drawImage(sprite(piece, 'pocket'), 0, 0);
  });
}

function vacantTile(role: Role): Tile {
  const tile = slotTile(`no ${role}`, (context) => {
    context.globalAlpha = 1 / 2;
    context.drawImage(silhouette(role), 0, 0);
    Object.assign(context, { strokeStyle: INK.muted, lineWidth: 2 });
    context.strokeRect(1, 1, POCKET_SIZE - 2, POCKET_SIZE - 2);
  });
  return { ...tile, ink: 'muted' };
}

function slotTile(name: string, paint: Tile['paint']): Tile {
  return {
    key: `pocket ${name}`,
    width: POCKET_SIZE,
    height: POCKET_HEIGHT,
    paint(context, theme) {
      context.translate(0, (POCKET_HEIGHT - POCKET_SIZE) / 2);
      paint(context, theme);
    },
  };
}

/** A full disc with the sign for check, or an empty ring for one that is still to give. */
function checkTile(isGiven: boolean): Tile {
  const ink = isGiven ? 'index' : 'muted';
  return {
    key: isGiven ? 'check given' : 'check to give',
    width: WIDTHS.check,
    height: STRIP_HEIGHT,
    ink,
    paint(context) {
      context.translate(WIDTHS.check / 2, STRIP_HEIGHT / 2);
      Object.assign(context, { fillStyle: INK[ink], strokeStyle: INK[ink], lineWidth: 3 });
      context.beginPath();
      context.arc(0, 0, 18, 0, 2 * Math.PI);
      context.stroke();
      if (!isGiven) return;
      context.fill();
      context.fillStyle = INK.frame;
      context.fillRect(-12, -3, 24, 6);
      context.fillRect(-3, -12, 6, 24);
    },
  };
}

/** From the left, and squeezed if it is too long. */
function wordsTile(
  text: string,
  ink: 'label' | 'muted',
  pixels: number,
  width: number,
  height: number,
  indent = 0,
): Tile {
  return {
    key: `"${text}"/${ink}/${pixels}/${width}x${height}+${indent}`,
    width,
    height,
    ink,
    paint(context) {
      Object.assign(context, { font: font(pixels), fillStyle: INK[ink], textAlign: 'left' });
      context.fillText(text, indent, baseline(height, pixels), width - 2 * indent);
    },
  };
}
