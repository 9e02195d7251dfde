import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Upload } from '../../../discord/kit/message.js';
import type { Player } from '../../../game/seat.js';
import { drawChart } from '../../../render/chart.js';
import { INK } from '../../../render/theme.js';
import { tallyText } from '../../../words/outcome.js';
import { counted } from '../../../words/phrases.js';
import type { Profile } from '../rating-store.js';
import { KIND_TITLES, presentRating } from './rating.js';

/** `extra` holds further lines. */
export async function profileMessage(
  player: Player,
  profiles: readonly Profile[],
  extra: string,
  now: number,
): Promise<Message> {
  if (profiles.length === 0)
    return { content: lines(`${boldName(player)} has no rated game in this server yet.`, extra) };
  const files: Upload[] = [];
  for (const profile of profiles) if (profile.recent.length > 0) files.push(await graph(profile));
  return {
    content: lines(
      profiles.map((profile) => record(player, profile, now)).join('\n\n'),
      extra,
      profiles.some(({ rating }) => presentRating(rating, now).endsWith('?')) &&
        smallPrint(
          'A rating with a question mark is provisional: it ranks below the established ones, and settles with more games.',
        ),
    ),
    files,
  };
}

function record(player: Player, { kind, rating, tally, bestWin }: Profile, now: number): string {
  return lines(
    `${boldName(player)} · ${kind} rating **${presentRating(rating, now)}** · number ${rating.rank} in this server`,
    `Rated games: ${tallyText(tally)}`,
    bestWin &&
      `Best win: against ${boldName(bestWin.opponent)} (${Math.round(bestWin.opponentRating)}), in game ${bestWin.gameId}`,
  );
}

async function graph({ kind, recent: entries, rating: { games } }: Profile): Promise<Upload> {
  const values = [entries[0]!.before, ...entries.map(({ after }) => after)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [least, most] = [Math.floor((lowest - 10) / 100) * 100, Math.ceil((highest + 10) / 100) * 100];
  const every = Math.ceil(entries.length / 8);
  const data = await drawChart({
    title: `${KIND_TITLES[kind]} rating, by game`,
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
  const description = `A graph of the ${kind} rating over the last ${counted(entries.length, 'game')}: from ${from} to ${to}, with a low of ${low} and a high of ${high}.`;
  return { name: `${kind}-rating.png`, data, description };
}
