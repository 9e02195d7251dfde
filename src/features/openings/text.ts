// Wording that chat and the page share.

import type { HelpRefusal } from '../../game/fair-play.js';
import type { Reader } from '../../text/reader.js';
import { COUNTED_PLIES, type Explored, type PlayedMove } from './values.js';

export function resultsText(reader: Reader, { games, results }: PlayedMove): string {
  return reader.say('openings-results', {
    games,
    whiteWins: results.white,
    draws: results.draw,
    blackWins: results.black,
  });
}

/** Why there is no move to show, and whether more may come. */
export function caveatLines(reader: Reader, { moves, isComplete }: Explored): string[] {
  return [
    ...(moves.length === 0 ? [reader.say('openings-none', { limit: COUNTED_PLIES / 2 })] : []),
    ...(isComplete ? [] : [reader.say('openings-incomplete')]),
  ];
}

export function withheldText(reader: Reader, refusal: HelpRefusal): string {
  if (refusal.code === 'homework-help')
    return reader.say('openings-near-homework', { position: refusal.position });
  if (refusal.code === 'site-game-help') return reader.say('openings-near-site-game', { site: refusal.site });
  return reader.say(refusal.whose === 'own' ? 'openings-near-own-game' : 'openings-near-others-game');
}
