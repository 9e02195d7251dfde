import type { Database } from '../../src/db/database.js';
import { until } from '../bot-process.js';

const RECOVERY_LIMIT_MS = 120_000;

/** What the events and their games still owe, once the bot has had time to recover. */
export async function workLeftOwed(db: Database): Promise<number> {
  await until('owed work', async () => (await owedWork(db)) === 0, RECOVERY_LIMIT_MS).catch(() => {});
  return owedWork(db);
}

async function owedWork(db: Database): Promise<number> {
  const isSet = { not: null };
  const games = { OR: [{ boardOwedAt: isSet }, { blackBoardOwedAt: isSet }, { resultOwedAt: isSet }] };
  // In the order in which one debt leads to the next, so that none slips between two queries.
  return (
    (await db.game.count({ where: games })) +
    (await db.event.count({ where: { OR: [{ dueAt: isSet }, { showAt: isSet }] } })) +
    (await db.pairing.count({ where: { openAt: isSet } })) +
    (await db.bulletin.count())
  );
}
