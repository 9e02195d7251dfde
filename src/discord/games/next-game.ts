import type { APIButtonComponent } from 'discord.js';
import type { GameSummary } from '../../service/game-summary.js';
import { linkButton } from '../kit/components.js';
import { messageLink } from '../kit/markup.js';

/** A link, so that one tap goes to that board, in whichever server it is. */
export function nextGameButton({ guildId, channelId, boardMessageId }: GameSummary): APIButtonComponent {
  return linkButton('Next game', messageLink(guildId, channelId, boardMessageId));
}
