import { customId } from '../../../discord/kit/custom-id.js';
import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { pageCount, pagingRows } from '../../../discord/kit/paging.js';
import type { Player } from '../../../game/seat.js';
import { counted } from '../../../words/phrases.js';
import { FEW_GAMES, type Ranked, type Tier } from '../rating-store.js';
import { presentRating } from './rating.js';

export const LEADERBOARD_PAGE = customId('leaderboard', { owner: 'text', page: 'number' });

const HEADINGS: Readonly<Record<Tier, string | false>> = {
  established: false,
  provisional: '**Provisional**',
  new: `**Provisional, with fewer than ${FEW_GAMES} games**`,
};

export interface Leaderboard {
  readonly rows: readonly Ranked[];
  readonly page: number;
  readonly total: number;
  readonly asker: Player;
  readonly own: Ranked | undefined;
  readonly note: string | false;
}

export function leaderboardMessage(
  { rows, page, total, asker, own, note }: Leaderboard,
  now: number,
): Message {
  if (total === 0)
    return { content: 'Nobody has finished a rated game here yet. Start one with `/challenge`.' };
  const pages = pageCount(total);
  return {
    content: lines(
      '**Leaderboard**',
      ...rows.flatMap((row, index) => [
        row.tier !== rows[index - 1]?.tier && heading(row.tier),
        `${row.rank}. ${boldName(row)} · ${presentRating(row, now)} · ${counted(row.games, 'game')}`,
      ]),
      // The blank line ends Discord's list.
      `\n${boldName(asker)}, you ${own ? `are number ${own.rank} of ${total} (${presentRating(own, now)})` : 'have no rated game yet'}.`,
      smallPrint(
        `A question mark means provisional: too few recent games to rank with the rest${pages > 1 ? ` · page ${page} of ${pages}` : ''}`,
      ),
      note,
    ),
    rows: pagingRows(page, pages, (other) => LEADERBOARD_PAGE.make({ owner: asker.id, page: other })),
  };
}

function heading(tier: Tier): string | false {
  return HEADINGS[tier] && `\n${HEADINGS[tier]}`;
}
