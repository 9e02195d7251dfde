import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { boldName, lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message, Row } from '../../../../discord/kit/message.js';
import { pageCount, pagingRows } from '../../../../discord/kit/paging.js';
import type { Player } from '../../../../game/seat.js';
import type { Phrase, Reader } from '../../../../text/reader.js';
import { isPaceKind, RATING_KINDS, type RatingKind } from '../../rating-kind.js';
import { FEW_GAMES, type Ranked, type Tier } from '../../rating-store.js';
import { kindTitle, presentRating } from './rating.js';

export const LEADERBOARD_PAGE = customId('leaderboard', {
  owner: 'text',
  page: 'number',
  kind: RATING_KINDS,
});

const HEADINGS: Readonly<Record<Tier, Phrase | false>> = {
  established: false,
  provisional: 'rating-heading-provisional',
  new: (reader) => reader.say('rating-heading-new', { fewGames: FEW_GAMES }),
  banned: false,
};

export interface Leaderboard {
  readonly kind: RatingKind;
  /** The other kinds that somebody in the server has. */
  readonly others: readonly RatingKind[];
  readonly rows: readonly Ranked[];
  readonly page: number;
  readonly total: number;
  readonly asker: Player;
  readonly own: Ranked | undefined;
  readonly note: string | false;
}

export function leaderboardMessage(
  reader: Reader,
  { kind, others, rows, page, total, asker, own, note }: Leaderboard,
  now: number,
): Message {
  const pointers = pointersTo(reader, others);
  if (total === 0) {
    return {
      content: lines(
        others.length > 0 || !isPaceKind(kind)
          ? reader.say('rating-none-of-kind-yet', { kind })
          : reader.say('rating-none-yet'),
        ...pointers,
      ),
      rows: switchRows(reader, others, asker),
    };
  }
  const pages = pageCount(total);
  return {
    content: lines(
      reader.say('rating-leaderboard', { kind }),
      ...rows.flatMap((row, index) => [
        row.tier !== rows[index - 1]?.tier && heading(reader, row.tier),
        `${row.rank}. ${boldName(row)} · ${presentRating(row, now)} · ${reader.count(row.games, 'game')}`,
      ]),
      // The blank line ends Discord's list.
      `\n${ownLine(reader, { kind, total, asker, own }, now)}`,
      ...pointers,
      smallPrint(
        pages > 1
          ? reader.say('rating-leaderboard-footer-paged', { page, pages })
          : reader.say('rating-leaderboard-footer'),
      ),
      note,
    ),
    rows: [
      ...pagingRows(reader, page, pages, (other) =>
        LEADERBOARD_PAGE.make({ owner: asker.id, page: other, kind }),
      ),
      ...switchRows(reader, others, asker),
    ],
  };
}

/** All the channel reads it, so it does not speak of a ban. */
function ownLine(
  reader: Reader,
  { kind, total, own, ...rest }: Pick<Leaderboard, 'kind' | 'total' | 'asker' | 'own'>,
  now: number,
): string {
  const asker = boldName(rest.asker);
  if (!own) return reader.say('rating-you-have-none', { asker, kind });
  const rating = presentRating(own, now);
  return own.tier === 'banned'
    ? reader.say('rating-you-are-unranked', { asker, rating })
    : reader.say('rating-your-rank', { asker, rank: own.rank, total, rating });
}

/** The variants share one line, since each has its button. */
function pointersTo(reader: Reader, kinds: readonly RatingKind[]): string[] {
  const variant = kinds.find((kind) => !isPaceKind(kind));
  return [
    ...kinds
      .filter(isPaceKind)
      .map((kind) => reader.say('rating-other-leaderboard', { kindTitle: kindTitle(reader, kind), kind })),
    ...(variant ? [reader.say('rating-variant-leaderboards', { variant })] : []),
  ];
}

function switchRows(reader: Reader, kinds: readonly RatingKind[], asker: Player): Row[] {
  return buttonRows(
    kinds.map((kind) =>
      button(
        reader.say('rating-kind-button', { kind: kindTitle(reader, kind) }),
        LEADERBOARD_PAGE.make({ owner: asker.id, page: 1, kind }),
      ),
    ),
  );
}

function heading(reader: Reader, tier: Tier): string | false {
  const phrase = HEADINGS[tier];
  return phrase && `\n${reader.say(phrase)}`;
}
