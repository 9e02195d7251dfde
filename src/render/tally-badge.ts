import type { SKRSContext2D } from '@napi-rs/canvas';
import { pieceOf } from '../chess/pieces/index.js';
import { font, ICON_SIZE, sprite } from './art.js';
import { BADGE, type TallyArrow } from './tally-layout.js';
import { INK } from './theme.js';

// About 14 px on a phone.
const COUNT_PIXELS = 32;

/** A move's count, with the piece that it drops or promotes to. The played move's is dark, and has a tick. */
export function paintBadge(context: SKRSContext2D, { badge, vote }: TallyArrow, rim: string): void {
  const { ply, votes, isPlayed } = vote;
  const { x, y, width, height } = badge;
  const [ground, ink] = isPlayed ? [rim, INK.white] : [INK.white, INK.black];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 12);
  Object.assign(context, { fillStyle: ground, strokeStyle: isPlayed ? ink : rim, lineWidth: 3 });
  context.fill();
  context.stroke();

  let [left, right] = [x - width / 2 + BADGE.padding, x + width / 2 - BADGE.padding];
  if (isPlayed) {
    context.beginPath();
    context.moveTo(left + 2, y);
    context.lineTo(left + 11, y + 9);
    context.lineTo(left + 26, y - 10);
    context.lineWidth = 5;
    context.stroke();
    left += BADGE.icon;
  }
  if (ply.move.promotion) {
    right -= BADGE.icon;
    // A white piece shows on either ground.
    context.drawImage(sprite(pieceOf('white', ply.move.promotion), 'icon'), right, y - ICON_SIZE / 2);
  }
  if (ply.move.drop) {
    right -= BADGE.drop;
    // It is in its side's colour, so it needs a light ground.
    context.beginPath();
    context.roundRect(right + 5, y - ICON_SIZE / 2, ICON_SIZE + 2, ICON_SIZE, 9);
    context.fillStyle = INK.white;
    context.fill();
    context.drawImage(sprite(ply.before.mover(ply.move), 'icon'), right + 6, y - ICON_SIZE / 2);
  }
  Object.assign(context, { font: font(COUNT_PIXELS), fillStyle: ink, textAlign: 'center' });
  context.fillText(String(votes), (left + right) / 2, y + 12);
}
