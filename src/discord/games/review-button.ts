import type { APIButtonComponent } from 'discord.js';
import { Reader } from '../../text/reader.js';
import { REVIEW } from '../board/ids.js';
import { button } from '../kit/components.js';

/** On a finished game's board and on a viewed game. `game` is the key of what is reviewed. */
export function reviewButton(reader: Reader, game: string): APIButtonComponent {
  return button(reader.say('review-button'), REVIEW.make({ game, part: 'summary' }));
}
