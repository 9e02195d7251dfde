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
