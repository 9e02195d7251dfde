import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Upload } from '../../../discord/kit/message.js';
import type { Player } from '../../../game/seat.js';
import { drawChart } from '../../../render/chart.js';
import { INK } from '../../../render/theme.js';
import { tallyText } from '../../../text/outcome.js';
import { counted } from '../../../text/phrases.js';
import { isPaceKind, type RatingKind } from '../rating-kind.js';
import type { Profile, RatingRecord } from '../rating-store.js';
import { kindName, kindTitle, presentRating } from './rating.js';

export interface ShownProfile {
  /** The one rating that was asked for, if any was. */
  readonly chosen: RatingKind | undefined;
  readonly full: readonly Profile[];
  /** These get a line each, since all nine ratings in full would not fit in a message. */
  readonly brief: readonly RatingRecord[];
}

/** Those to show in full: the standard ratings, or with none of them the most played variant. */
export function leadingRecords(records: readonly RatingRecord[]): RatingRecord[] {
  const standard = records.filter(({ kind }) => isPaceKind(kind));
  return standard.length > 0
    ? standard
    : records.toSorted((a, b) => b.rating.games - a.rating.games).slice(0, 1);
}

/** `extra` holds further lines. */
export async function profileMessage(
  player: Player,
  { chosen, full, brief }: ShownProfile,
  extra: string,
  now: number,
): Promise<Message> {
  if (full.length === 0) {
    const game = chosen ? `rated ${kindName(chosen)} game` : 'rated game';
    return { content: lines(`${boldName(player)} has no ${game} in this server yet.`, extra) };
  }
  const files: Upload[] = [];
  for (const profile of full) if (profile.recent.length > 0) files.push(await graph(profile));
  return {
    content: lines(
      [...full.map((profile) => record(player, profile, now)), ...briefRecords(brief, now)].join('\n\n'),
      extra,
      [...full, ...brief].some(({ rating }) => presentRating(rating, now).endsWith('?')) &&
        smallPrint(
          'A rating with a question mark is provisional: it ranks below the established ones, and settles with more games.',
        ),
    ),
    files,
  };
}

function record(player: Player, { kind, rating, tally, bestWin }: Profile, now: number): string {
  return lines(
    `${boldName(player)} · ${kindName(kind)} rating **${presentRating(rating, now)}** · number ${rating.rank} in this server`,
    `Rated games: ${tallyText(tally)}`,
    bestWin &&
      `Best win: against ${boldName(bestWin.opponent)} (${Math.round(bestWin.opponentRating)}), in game ${bestWin.gameId}`,
  );
}

/** One paragraph, or none. */
function briefRecords(records: readonly RatingRecord[], now: number): string[] {
  const [first] = records;
  if (!first) return [];
  const rows = records.map(
    ({ kind, rating, tally }) =>
      `${kindTitle(kind)} **${presentRating(rating, now)}** · number ${rating.rank} · ${tallyText(tally)}`,
  );
  return [lines(...rows, smallPrint(`For a graph, add \`rating:${first.kind}\`.`))];
}

async function graph({ kind, recent: entries, rating: { games } }: Profile): Promise<Upload> {
  const values = [entries[0]!.before, ...entries.map(({ after }) => after)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [least, most] = [Math.floor((lowest - 10) / 100) * 100, Math.ceil((highest + 10) / 100) * 100];
  const every = Math.ceil(entries.length / 8);
  const data = await drawChart({
    title: `${kindTitle(kind)} rating, by game`,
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
  const description = `A graph of the ${kindName(kind)} rating over the last ${counted(entries.length, 'game')}: from ${from} to ${to}, with a low of ${low} and a high of ${high}.`;
  return { name: `${kind}-rating.png`, data, description };
}
