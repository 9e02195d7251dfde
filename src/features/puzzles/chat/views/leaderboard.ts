import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { pagingRows } from '../../../../discord/kit/paging.js';
import type { Player } from '../../../../game/seat.js';
import { ratingText } from '../../../../support/glicko.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Leader, Leaders } from '../../leaderboard.js';
import { PUZZLE_MODES, type PuzzleMode } from '../../values.js';

export const PUZZLE_LEADERS = customId('puzzle-leaders', { owner: 'text', page: 'number' });

export function leadersMessage(
  reader: Reader,
  lists: readonly Leaders[],
  { asker, page, pages }: { asker: Player; page: number; pages: number },
): Message {
  if (lists.every(({ total }) => total === 0)) return { content: reader.say('puzzlescore-none-yet') };
  return {
    content: lines(
      reader.say('puzzlescore-heading'),
      ...lists.filter(({ rows }) => rows.length > 0).map((list) => listText(reader, list, asker)),
      smallPrint(reader.say('puzzlescore-footer', { page, pages })),
    ),
    rows: pagingRows(reader, page, pages, (other) => PUZZLE_LEADERS.make({ owner: asker.id, page: other })),
  };
}

/** For `/profile`. */
export function bestsLine(reader: Reader, bests: Record<PuzzleMode, number>): string {
  return dotted(
    ...PUZZLE_MODES.map(
      (mode) => bests[mode] && reader.say(`puzzlescore-best-${mode}`, { score: bests[mode] }),
    ),
  );
}

function listText(reader: Reader, { list, rows, own }: Leaders, asker: Player): string {
  const row = ({ name, rank, value, deviation }: Leader): string =>
    reader.say('puzzlescore-row', {
      rank,
      name: playerName({ name }),
      value: list === 'rating' ? ratingText({ rating: value, deviation }) : String(value),
    });
  const isOwnShown = rows.some(({ name, rank }) => name === own?.name && rank === own.rank);
  return lines(
    `\n${reader.say(`puzzlescore-list-${list}`)}`,
    ...rows.map(row),
    own && !isOwnShown && row({ ...own, name: asker.name }),
  );
}
