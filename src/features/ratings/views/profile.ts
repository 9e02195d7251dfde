import type { RatingEntry } from '../../../db/generated/sqlite/client.js';
import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Upload } from '../../../discord/kit/message.js';
import type { Player } from '../../../game/seat.js';
import { drawChart } from '../../../render/chart.js';
import { INK } from '../../../render/theme.js';
import { tallyText } from '../../../words/outcome.js';
import { counted } from '../../../words/phrases.js';
import type { Profile } from '../rating-store.js';
import { presentRating } from './rating.js';

/** `extra` holds further lines. */
export async function profileMessage(
  player: Player,
  profile: Profile | undefined,
  extra: string,
  now: number,
): Promise<Message> {
  if (!profile) return { content: lines(`${boldName(player)} has no rated game in this server yet.`, extra) };
  const { rating: row, tally, bestWin, recent } = profile;
  const rating = presentRating(row, now);
  return {
    content: lines(
      `${boldName(player)} · rating **${rating}** · number ${row.rank} in this server`,
      `Rated games: ${tallyText(tally)}`,
      bestWin &&
        `Best win: against ${boldName(bestWin.opponent)} (${Math.round(bestWin.opponentRating)}), in game ${bestWin.gameId}`,
      extra,
      rating.endsWith('?') &&
        smallPrint(
          'The rating is provisional: it ranks below the established ones, and settles with more games.',
        ),
    ),
    files: recent.length > 0 ? [await graph(recent, row.games)] : [],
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
