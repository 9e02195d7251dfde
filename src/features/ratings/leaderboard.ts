import type { Database } from '../../db/database.js';
import type { Rating } from '../../db/generated/sqlite/client.js';
import { customId } from '../../discord/kit/custom-id.js';
import type { Invocation } from '../../discord/kit/feature.js';
import { boldName, lines, smallPrint } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { PAGE_SIZE, pageCount, pagingRows } from '../../discord/kit/paging.js';
import { clamp } from '../../support/clamp.js';
import { afterIdling, ratingText } from '../../support/glicko.js';
import { counted } from '../../words/phrases.js';

export const LEADERBOARD_PAGE = customId('leaderboard', { owner: 'text', page: 'number' });

export function presentRating(row: Rating, now: number): string {
  return ratingText(afterIdling(row, now - Number(row.ratedAt)));
}

/** From 1, in the leaderboard's order. */
export async function rankOf(db: Database, { guildId, userId, rating }: Rating): Promise<number> {
  return (
    1 +
    (await db.rating.count({
      where: { guildId, OR: [{ rating: { gt: rating } }, { rating, userId: { lt: userId } }] },
    }))
  );
}

export async function leaderboardMessage(
  db: Database,
  { guildId, member }: Invocation,
  wanted: number,
  now: number,
): Promise<Message> {
  const total = await db.rating.count({ where: { guildId } });
  if (total === 0)
    return { content: 'Nobody has finished a rated game here yet. Start one with `/challenge`.' };
  const pages = pageCount(total);
  const page = clamp(wanted, 1, pages);
  const skip = (page - 1) * PAGE_SIZE;
  const rows = await db.rating.findMany({
    where: { guildId },
    orderBy: [{ rating: 'desc' }, { userId: 'asc' }],
    skip,
    take: PAGE_SIZE,
  });
  const own = await db.rating.findUnique({ where: { guildId_userId: { guildId, userId: member.id } } });

  return {
    content: lines(
      '**Leaderboard**',
      ...rows.map(
        (row, index) =>
          `${skip + index + 1}. ${boldName(row)} · ${presentRating(row, now)} · ${counted(row.games, 'game')}`,
      ),
      // The blank line ends Discord's list.
      `\n${boldName(member)}, you ${own ? `are number ${await rankOf(db, own)} of ${total} (${presentRating(own, now)})` : 'have no rated game yet'}.`,
      smallPrint(`A question mark means provisional${pages > 1 ? ` · page ${page} of ${pages}` : ''}`),
    ),
    rows: pagingRows(page, pages, (other) => LEADERBOARD_PAGE.make({ owner: member.id, page: other })),
  };
}
