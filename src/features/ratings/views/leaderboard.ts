import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import { pageCount, pagingRows } from '../../../discord/kit/paging.js';
import type { Player } from '../../../game/seat.js';
import { counted } from '../../../text/phrases.js';
import { isPaceKind, RATING_KINDS, type RatingKind } from '../rating-kind.js';
import { FEW_GAMES, type Ranked, type Tier } from '../rating-store.js';
import { kindName, kindTitle, presentRating } from './rating.js';

export const LEADERBOARD_PAGE = customId('leaderboard', {
  owner: 'text',
  page: 'number',
  kind: RATING_KINDS,
});

const HEADINGS: Readonly<Record<Tier, string | false>> = {
  established: false,
  provisional: '**Provisional**',
  new: `**Provisional, with fewer than ${FEW_GAMES} games**`,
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
  { kind, others, rows, page, total, asker, own, note }: Leaderboard,
  now: number,
): Message {
  const pointers = pointersTo(others);
  if (total === 0) {
    const game = others.length > 0 || !isPaceKind(kind) ? `rated ${kindName(kind)} game` : 'rated game';
    return {
      content: lines(`Nobody has finished a ${game} here yet. Start one with \`/challenge\`.`, ...pointers),
      rows: switchRows(others, asker),
    };
  }
  const pages = pageCount(total);
  return {
    content: lines(
      `**Leaderboard** · ${kindName(kind)} ratings`,
      ...rows.flatMap((row, index) => [
        row.tier !== rows[index - 1]?.tier && heading(row.tier),
        `${row.rank}. ${boldName(row)} · ${presentRating(row, now)} · ${counted(row.games, 'game')}`,
      ]),
      // The blank line ends Discord's list.
      `\n${boldName(asker)}, you ${own ? `are number ${own.rank} of ${total} (${presentRating(own, now)})` : `have no rated ${kindName(kind)} game yet`}.`,
      ...pointers,
      smallPrint(
        `A question mark means provisional: too few recent games to rank with the rest${pages > 1 ? ` · page ${page} of ${pages}` : ''}`,
      ),
      note,
    ),
    rows: [
      ...pagingRows(page, pages, (other) => LEADERBOARD_PAGE.make({ owner: asker.id, page: other, kind })),
      ...switchRows(others, asker),
    ],
  };
}

/** The variants share one line, since each has its button. */
function pointersTo(kinds: readonly RatingKind[]): string[] {
  const variant = kinds.find((kind) => !isPaceKind(kind));
  return [
    ...kinds
      .filter(isPaceKind)
      .map((kind) => `${kindTitle(kind)} games have their own leaderboard: \`/leaderboard rating:${kind}\`.`),
    ...(variant ? [`Each variant has its own leaderboard, such as \`/leaderboard rating:${variant}\`.`] : []),
  ];
}

function switchRows(kinds: readonly RatingKind[], asker: Player): Row[] {
  return buttonRows(
    kinds.map((kind) =>
      button(`${kindTitle(kind)} ratings`, LEADERBOARD_PAGE.make({ owner: asker.id, page: 1, kind })),
    ),
  );
}

function heading(tier: Tier): string | false {
  return HEADINGS[tier] && `\n${HEADINGS[tier]}`;
}
