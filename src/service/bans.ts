import type { Transaction } from '../db/database.js';

export interface BanRefusal {
  readonly code: 'banned';
  /** Absent for a ban with no end. */
  readonly until: number | undefined;
}

/** Whether a member is kept from challenges, events and votes in a server just now. */
export async function whyBanned(
  tx: Transaction,
  { guildId, memberId }: { guildId: string; memberId: string },
  now: number,
): Promise<BanRefusal | undefined> {
  const ban = await tx.ban.findUnique({ where: { guildId_bannedId: { guildId, bannedId: memberId } } });
  if (!ban || (ban.until !== null && ban.until <= now)) return undefined;
  return { code: 'banned', until: ban.until === null ? undefined : Number(ban.until) };
}

export async function bannedIn(tx: Transaction, guildId: string, now: number): Promise<string[]> {
  const bans = await tx.ban.findMany({ where: { guildId, OR: [{ until: null }, { until: { gt: now } }] } });
  return bans.map(({ bannedId }) => bannedId);
}

/** The entries of the log that say why a member is banned: in each server that bans them, the last ban. */
export async function rulingsBehindBans(
  tx: Transaction,
  bannedId: string,
): Promise<{ id: number; guildId: string }[]> {
  const bans = await tx.ban.findMany({ where: { bannedId } });
  const last = await tx.ruling.groupBy({
    by: ['guildId'],
    where: {
      subjectId: bannedId,
      guildId: { in: bans.map(({ guildId }) => guildId) },
      decision: { contains: '"kind":"ban"' },
    },
    _max: { id: true },
  });
  return last.map(({ guildId, _max }) => ({ guildId, id: _max.id! }));
}
