import { boldName, lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message, Upload } from '../../../../discord/kit/message.js';
import type { Player } from '../../../../game/seat.js';
import { drawChart } from '../../../../render/chart.js';
import { INK } from '../../../../render/theme.js';
import { NO_SERVER } from '../../../../support/shards.js';
import { tallyText } from '../../../../text/outcome.js';
import type { Reader } from '../../../../text/reader.js';
import { isPaceKind, type RatingKind } from '../../rating-kind.js';
import type { Profile, RatingRecord } from '../../rating-store.js';
import { kindTitle, presentRating } from './rating.js';

export interface ShownProfile {
  /** The one rating that was asked for, if any was. */
  readonly chosen: RatingKind | undefined;
  readonly isInServer: boolean;
  readonly full: readonly Profile[];
  /** In a server, the ratings for games that belong to none. */
  readonly open: readonly RatingRecord[];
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

/** `further` holds other features' lines. */
export async function profileMessage(
  reader: Reader,
  player: Player,
  { chosen, isInServer, full, brief, open }: ShownProfile,
  further: string,
  now: number,
): Promise<Message> {
  const abroad = open.map(({ kind, rating }) =>
    reader.say('rating-open-rating', { kind, rating: presentRating(rating, now) }),
  );
  const extra = lines(
    abroad.length > 0 && reader.say('rating-open-ratings', { ratings: reader.list(abroad) }),
    further,
  );
  if (full.length === 0) {
    return {
      content: lines(
        chosen
          ? reader.say('rating-player-has-none-of-kind', { player: boldName(player), chosen, isInServer })
          : reader.say('rating-player-has-none', { player: boldName(player), isInServer }),
        extra,
      ),
    };
  }
  const files: Upload[] = [];
  for (const profile of full) if (profile.recent.length > 0) files.push(await graph(reader, profile));
  return {
    content: lines(
      [
        ...full.map((profile) => record(reader, player, profile, now)),
        ...briefRecords(reader, brief, now),
      ].join('\n\n'),
      extra,
      [...full, ...brief, ...open].some(({ rating }) => presentRating(rating, now).endsWith('?')) &&
        smallPrint(reader.say('rating-provisional-note')),
    ),
    files,
  };
}

function record(
  reader: Reader,
  player: Player,
  { kind, rating, tally, bestWin }: Profile,
  now: number,
): string {
  return lines(
    reader.say('rating-profile-heading', {
      among: rating.tier === 'banned' ? 'nobody' : rating.guildId === NO_SERVER ? 'open' : 'server',
      player: boldName(player),
      kind,
      rating: presentRating(rating, now),
      rank: rating.rank,
    }),
    reader.say('rating-rated-games', { tally: tallyText(reader, tally) }),
    bestWin &&
      reader.say('rating-best-win', {
        opponent: boldName(bestWin.opponent),
        opponentRating: Math.round(bestWin.opponentRating),
        gameId: bestWin.gameId,
      }),
  );
}

/** One paragraph, or none. */
function briefRecords(reader: Reader, records: readonly RatingRecord[], now: number): string[] {
  const [first] = records;
  if (!first) return [];
  const rows = records.map(({ kind, rating, tally }) =>
    reader.say('rating-brief-record', {
      isRanked: rating.tier !== 'banned',
      kind: kindTitle(reader, kind),
      rating: presentRating(rating, now),
      rank: rating.rank,
      tally: tallyText(reader, tally),
    }),
  );
  return [lines(...rows, smallPrint(reader.say('rating-how-to-see-graph', { kind: first.kind })))];
}

async function graph(reader: Reader, { kind, recent: entries, rating: { games } }: Profile): Promise<Upload> {
  const values = [entries[0]!.before, ...entries.map(({ after }) => after)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const [least, most] = [Math.floor((lowest - 10) / 100) * 100, Math.ceil((highest + 10) / 100) * 100];
  const every = Math.ceil(entries.length / 8);
  const data = await drawChart({
    title: reader.say('rating-graph-title', { kind: kindTitle(reader, kind) }),
    values,
    range: [least, most],
    levels: [least, (least + most) / 2, most].map((value) => ({ value, label: String(value) })),
    ticks: values.flatMap((_, index) =>
      index > 0 && index % every === 0 ? { index, label: String(games - entries.length + index) } : [],
    ),
    marks: [{ index: entries.length, color: INK.index, label: '' }],
    isFilled: false,
  });
  const [from = 0, to = 0, low = 0, high = 0] = [values[0]!, values.at(-1)!, lowest, highest].map(Math.round);
  const description = reader.say('rating-graph-alt-text', {
    kind,
    entries: entries.length,
    from,
    to,
    low,
    high,
  });
  return { name: `${kind}-rating.png`, data, description };
}
