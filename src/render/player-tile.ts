import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { recent } from '../support/recent.js';
import { setNameLine } from './name-line.js';
import type { Player } from './scene.js';
import { INK } from './theme.js';
import { baseline, STRIP_HEIGHT, STRIP_PIXELS, type Tile } from './tiles.js';

const MOST_WIDTH = 440;
const MOST_RATING_WIDTH = 100;
const GAP = 12;
/** Widths go in steps, so that the blank tiles beside them are of few kinds. */
const WIDTH_STEP = 40;

const ruler = createCanvas(1, 1).getContext('2d');
const naturalWidths = recent<string, number>(8000);

/** A name and a rating, no wider than `room`. `standIn` replaces a name of which nothing can be drawn. */
export function playerTile({ name, rating = '' }: Player, standIn: string, room: number): Tile {
  const key = JSON.stringify([name, rating, standIn]);
  const natural = naturalWidths.get(key) ?? setLines(ruler, { name, rating }, standIn, MOST_WIDTH).width;
  naturalWidths.set(key, natural);
  // A short name keeps one tile however the room changes.
  const width = WIDTH_STEP * Math.min(Math.ceil(natural / WIDTH_STEP), Math.floor(room / WIDTH_STEP));
  return {
    key: key + width,
    width,
    height: STRIP_HEIGHT,
    isPersonal: true,
    ink: 'label',
    // The two are drawn apart, so that no name can reorder or cover the rating.
    paint(context) {
      const y = baseline(STRIP_HEIGHT, STRIP_PIXELS);
      const { text, ratingAt } = setLines(context, { name, rating }, standIn, width);
      context.textAlign = 'left';
      context.save();
      context.beginPath();
      context.rect(0, 0, ratingAt - 2, STRIP_HEIGHT);
      context.clip();
      context.fillStyle = INK.label;
      context.fillText(text, 0, y);
      context.restore();
      context.fillStyle = INK.faintLabel;
      context.fillText(setNameLine(context, rating, STRIP_PIXELS, MOST_RATING_WIDTH).text, ratingAt, y);
    },
  };
}

/** Shares out the room, and leaves the context set for the name. */
function setLines(
  context: SKRSContext2D,
  { name, rating = '' }: Player,
  standIn: string,
  room: number,
): { text: string; ratingAt: number; width: number } {
  const ratingWidth = rating
    ? Math.ceil(setNameLine(context, rating, STRIP_PIXELS, MOST_RATING_WIDTH).width) + GAP
    : 0;
  const nameRoom = room - GAP - ratingWidth;
  const own = setNameLine(context, name, STRIP_PIXELS, nameRoom);
  const isLost = own.lacksLetters ? /^[? …]*$/.test(own.text) : !own.text;
  const { text, width } = isLost ? setNameLine(context, standIn, STRIP_PIXELS, nameRoom) : own;
  const ratingAt = Math.ceil(width) + GAP;
  return { text, ratingAt, width: ratingAt + ratingWidth };
}
