import type { RatingEntry } from '../../db/generated/sqlite/client.js';
import { boldName, lines, smallPrint } from '../../discord/kit/markup.js';
import type { Message, Upload } from '../../discord/kit/message.js';
import type { Services } from '../../discord/services.js';
import type { Player } from '../../game/seat.js';
import { ANONYMOUS } from '../../game/seat.js';
import { drawChart } from '../../render/chart.js';
import { INK } from '../../render/theme.js';
import { tallyText } from '../../words/outcome.js';
import { counted } from '../../words/phrases.js';
import { presentRating, rankOf } from './leaderboard.js';

const GAMES_IN_GRAPH = 100;

export async function profileMessage(
  { db, now }: Services,
  guildId: string,
  player: Player,
  extra: string | undefined,
): Promise<Message> {
  const userId = player.id;
  const row = await db.rating.findUnique({ where: { guildId_userId: { guildId, userId } } });
  if (!row) return { content: lines(`${boldName(player)} has no rated game in this server yet.`, extra) };

  const where = { guildId, userId, counts: true };
  const scored = (score: number): Promise<number> => db.ratingEntry.count({ where: { ...where, score } });
  const record = { wins: await scored(1), draws: await scored(0.5), losses: await scored(0) };
  const best = await db.ratingEntry.findFirst({
    where: { ...where, score: 1 },
    orderBy: { opponentRating: 'desc' },
  });
  const beaten =
    best && (await db.rating.findUnique({ where: { guildId_userId: { guildId, userId: best.opponentId } } }));
  const recent = await db.ratingEntry.findMany({ where, orderBy: { id: 'desc' }, take: GAMES_IN_GRAPH });
  const rating = presentRating(row, now());

  return {
    content: lines(
      `${boldName(player)} · rating **${rating}** · number ${await rankOf(db, row)} in this server`,
      `Rated games: ${tallyText(record)}`,
      best &&
        `Best win: against ${boldName(beaten ?? ANONYMOUS)} (${Math.round(best.opponentRating)}), in game ${best.gameId}`,
      extra,
      rating.endsWith('?') && smallPrint('The rating is provisional: it settles with more games.'),
    ),
    files: recent.length > 0 ? [await graph(recent.reverse(), row.games)] : [],
  };
}

async function graph(entries: readonly RatingEntry[], games: number): Promise<Upload> {
  const values = [entries[0]!.before, ...entries.map(({ after }) => after)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [least, most] = [Math.floor((lowest - 10) / 100) * 100, Math.ceil((highest + 10) / 100) * 100];
  const every = Math.ceil(entries.length / 8);
  const data = await drawChart({
    title: 'Rating, by game',
    values,
    range: [least, most],
    levels: [least, (least + most) / 2, most].map((value) => ({ value, label: String(value) })),
    ticks: values.flatMap((_, index) =>
      index > 0 && index % every === 0 ? { index, label: String(games - entries.length + index) } : [],
    ),
    marks: [{ index: entries.length, color: INK.index, label: '' }],
    isFilled: false,
  });
  const [from, to, low, high] = [values[0]!, values.at(-1)!, lowest, highest].map(Math.round);
  const description = `A graph of the rating over the last ${counted(entries.length, 'game')}: from ${from} to ${to}, with a low of ${low} and a high of ${high}.`;
  return { name: 'rating.png', data, description };
}
