import { COLORS, type Color } from '../../chess/color.js';
import { restoreHistory } from '../../chess/notation/stored-history.js';
import { isAgainstComputer } from '../../game/game.js';
import type { Core } from '../core-parts.js';
import type { Book } from './book.js';
import { keyOf, type PositionKey } from './content.js';
import type { Repertoires } from './repertoires.js';

export interface Question {
  readonly color: Color;
  readonly position: PositionKey;
}

/** What a member has to drill. */
export interface Agenda {
  /** What may be asked now, White's first and a line at a time. */
  readonly due: readonly (Question & { readonly isNew: boolean; readonly place: number })[];
  /** The place that a question would have among those. */
  placeOf(question: Question): number;
  /** How many more are due, and wait for a game. */
  readonly waiting: number;
  /** When the first of the rest is due. */
  readonly nextAt: number | undefined;
  readonly total: number;
}

export interface AgendaParts extends Core<'ownGames' | 'now'> {
  readonly repertoires: Repertoires;
}

export async function agendaOf(parts: AgendaParts, userId: string): Promise<Agenda> {
  const { repertoires, now } = parts;
  const due: Agenda['due'][number][] = [];
  const books: Book[] = [];
  let [place, waiting, nextAt] = [0, 0, Number.POSITIVE_INFINITY];
  for (const color of COLORS) {
    const book = await repertoires.book(userId, color);
    books.push(book);
    if (book.size === 0) continue;
    const [dates, withheld] = [
      await repertoires.dueDates(userId, color),
      await withheldIn(parts, userId, book),
    ];
    const moment = now();
    for (const position of book.positions) {
      const dueAt = dates.get(position);
      if (dueAt !== undefined && dueAt > moment) nextAt = Math.min(nextAt, dueAt);
      else if (withheld.has(position)) waiting++;
      else due.push({ color, position, isNew: dueAt === undefined, place });
      place++;
    }
  }
  const placeOf = ({ color, position }: Question): number =>
    books
      .flatMap((book) => book.positions.map((key) => book.color === color && key === position))
      .indexOf(true);
  return { due, placeOf, waiting, nextAt: Number.isFinite(nextAt) ? nextAt : undefined, total: place };
}

export interface DueCounts {
  readonly reviews: number;
  readonly unseen: number;
}

export function countsOf({ due }: Agenda): DueCounts {
  const unseen = due.filter(({ isNew }) => isNew).length;
  return { reviews: due.length - unseen, unseen };
}

/**
 * Reviews come before new moves. Within each it goes on from `after`, so that a line is gone through in order, and
 * first among the positions `ahead` of the move that the member chose there.
 */
export function nextQuestion(
  agenda: Agenda,
  after?: Question,
  ahead?: ReadonlySet<PositionKey>,
): Question | undefined {
  const from = after ? agenda.placeOf(after) : -1;
  const others = agenda.due.filter(({ place }) => place !== from);
  const reviews = others.filter(({ isNew }) => !isNew);
  const pool = reviews.length > 0 ? reviews : others;
  const onLine = pool.filter(({ color, position }) => color === after?.color && ahead?.has(position));
  const nearest = onLine.length > 0 ? onLine : pool;
  return nearest.find(({ place }) => place > from) ?? nearest[0] ?? agenda.due[0];
}

/** A repertoire gives no help in a game against a person: all that follows from its position waits until it has gone by. */
export async function withheldIn(
  { ownGames }: Core<'ownGames'>,
  userId: string,
  book: Book,
): Promise<Set<PositionKey>> {
  const games = await ownGames.ongoing(userId);
  return book.following(
    games
      .filter((game) => game.players[book.color].id === userId && !isAgainstComputer(game))
      .map(({ history }) => keyOf(restoreHistory(history).position)),
  );
}
