import type { Transaction } from './database.js';
import type { Prisma } from './generated/sqlite/client.js';

export type Where = Readonly<Record<string, unknown>>;

/** As much as all of Prisma's tables have in common. */
interface Table {
  readonly fields: object;
  findMany(query: { where: Where; select: Where; take: number }): Promise<Record<string, unknown>[]>;
  deleteMany(query: { where: Where; limit: number }): Promise<{ count: number }>;
}

/** For work on every table. */
export function tableOf(tx: Transaction, name: Prisma.ModelName): Table {
  const key = `${name.charAt(0).toLowerCase()}${name.slice(1)}` as Uncapitalize<typeof name>;
  return tx[key] as unknown as Table;
}
