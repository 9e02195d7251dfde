import { LRUCache } from 'lru-cache';
import type { Color } from '../../chess/color.js';
import type { MemberRequest } from '../../service/member-data.js';
import { ROWS_A_STEP } from '../../service/personal-data.js';
import { COLOR } from '../../service/stored-values.js';
import { backgroundStep, inBackground } from '../../support/background-step.js';
import { chunks } from '../../support/chunks.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { shortened } from '../../support/shortened.js';
import type { Core } from '../core-parts.js';
import { Book } from './book.js';
import { type Content, type PositionKey, REPERTOIRE_LIMITS } from './content.js';

export interface Repertoire {
  readonly id: number;
  readonly name: string;
  readonly color: Color;
  readonly size: number;
}

export type AddRefusal =
  | { readonly code: 'too-many-moves' | 'too-many-repertoires' }
  | { readonly code: 'already-added'; readonly name: string };

const HEAD = { id: true, name: true, color: true, size: true } as const;
const POSITIONS_KEPT = 100_000;

/** Members' own openings. They hold in every server, and nobody else is ever shown them. */
export class Repertoires {
  /** By the ids of their repertoires, which never change. */
  private readonly books = new LRUCache<string, Book>({
    maxSize: POSITIONS_KEPT,
    sizeCalculation: ({ size }) => size + 1,
  });

  constructor(private readonly parts: Core<'db' | 'memberData'>) {}

  /** Oldest first. */
  async of(userId: string): Promise<Repertoire[]> {
    const rows = await this.parts.db.repertoire.findMany({
      where: { userId },
      select: HEAD,
      orderBy: { id: 'asc' },
    });
    return rows.map((row) => ({ ...row, color: COLOR.parse(row.color) }));
  }

  add(
    request: MemberRequest,
    color: Color,
    name: string,
    moves: Content,
  ): Promise<Result<Repertoire, AddRefusal>> {
    const own = { userId: request.member.id };
    const [content, size] = [JSON.stringify(moves), moves.moves.length];
    return this.parts.memberData.storeFor(request, async (tx) => {
      const same = await tx.repertoire.findFirst({ where: { ...own, color, size, content }, select: HEAD });
      if (same) return refuse({ code: 'already-added', name: same.name });
      const kept = await tx.repertoire.findMany({ where: own, select: HEAD });
      if (kept.length >= REPERTOIRE_LIMITS.repertoires) return refuse({ code: 'too-many-repertoires' });
      if (kept.reduce((sum, one) => sum + one.size, size) > REPERTOIRE_LIMITS.moves)
        return refuse({ code: 'too-many-moves' });
      const data = { ...own, color, name: shortened(name, REPERTOIRE_LIMITS.nameLength), size, content };
      return ok({ ...(await tx.repertoire.create({ data, select: HEAD })), color });
    });
  }

  /** With it goes what the member knew of the positions that no other has. A card that a crash leaves is never asked. */
  async remove(userId: string, { id, color }: Repertoire): Promise<void> {
    const { db } = this.parts;
    await db.repertoire.deleteMany({ where: { id, userId } });
    const kept = new Set((await this.book(userId, color)).positions);
    const unused = [...(await this.dueDates(userId, color)).keys()].filter((key) => !kept.has(key));
    for (const some of chunks(unused, ROWS_A_STEP))
      await backgroundStep(() =>
        db.repertoireCard.deleteMany({ where: { userId, color, position: { in: some } } }),
      );
  }

  async book(userId: string, color: Color): Promise<Book> {
    const ids = (await this.of(userId)).filter((one) => one.color === color).map(({ id }) => id);
    const key = `${color} ${ids.join()}`;
    const known = this.books.get(key);
    if (known) return known;
    const contents: Content[] = [];
    for (const id of ids) contents.push(await this.contentOf(id));
    const book = await inBackground(Book.of(color, contents));
    this.books.set(key, book);
    return book;
  }

  /** Empty if it has been removed. */
  contentOf(id: number): Promise<Content> {
    return backgroundStep(async () => {
      const row = await this.parts.db.repertoire.findUnique({ where: { id }, select: { content: true } });
      return row ? (JSON.parse(row.content) as Content) : { starts: [], moves: [] };
    });
  }

  /** Of each position that has been asked. */
  dueDates(userId: string, color: Color): Promise<Map<PositionKey, number>> {
    return backgroundStep(async () => {
      const rows = await this.parts.db.$plain.select<{ position: string; dueAt: unknown }>(
        'SELECT "position", "dueAt" FROM "RepertoireCard" WHERE "userId" = ? AND "color" = ?',
        userId,
        color,
      );
      return new Map(rows.map(({ position, dueAt }) => [position, Number(dueAt)]));
    });
  }

  forgetAll(): void {
    this.books.clear();
  }
}
