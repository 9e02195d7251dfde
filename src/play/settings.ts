import { LRUCache } from 'lru-cache';
import type { Database } from '../db/database.js';
import type { ClubSettings as ClubRow, MemberSettings as MemberRow } from '../db/generated/sqlite/client.js';

export type MemberSettings = Readonly<Omit<MemberRow, 'userId'>>;
export type ClubSettings = Readonly<Omit<ClubRow, 'guildId'>>;

export const DEFAULT_MEMBER_SETTINGS: MemberSettings = {
  orientation: 'own',
  theme: 'brown',
  words: false,
  notifications: true,
  challenges: true,
};

const DEFAULT_CLUB_SETTINGS: ClubSettings = { alwaysThread: false, keepBoards: false, timeControl: null };

/** A member's settings hold in every server. Nothing is stored until something is changed. */
export class Settings {
  // Read after every move. Only the process that serves a server changes its settings, so this is never stale.
  private readonly clubs = new LRUCache<string, ClubSettings>({ max: 5000 });

  constructor(private readonly db: Database) {}

  async member(userId: string): Promise<MemberSettings> {
    return (await this.members([userId]))(userId);
  }

  /** Several members in one query. */
  async members(userIds: string[]): Promise<(userId: string) => MemberSettings> {
    const rows = await this.db.memberSettings.findMany({ where: { userId: { in: userIds } } });
    return (userId) => rows.find((row) => row.userId === userId) ?? DEFAULT_MEMBER_SETTINGS;
  }

  changeMember(userId: string, changes: Partial<MemberSettings>): Promise<MemberSettings> {
    return this.db.memberSettings.upsert({
      where: { userId },
      create: { userId, ...changes },
      update: changes,
    });
  }

  async club(guildId: string): Promise<ClubSettings> {
    const known = this.clubs.get(guildId);
    if (known) return known;
    const stored = (await this.db.clubSettings.findUnique({ where: { guildId } })) ?? DEFAULT_CLUB_SETTINGS;
    // A change may have finished during the read.
    if (!this.clubs.has(guildId)) this.clubs.set(guildId, stored);
    return stored;
  }

  async changeClub(guildId: string, changes: Partial<ClubSettings>): Promise<ClubSettings> {
    this.clubs.delete(guildId);
    const changed = await this.db.clubSettings.upsert({
      where: { guildId },
      create: { guildId, ...changes },
      update: changes,
    });
    this.clubs.set(guildId, changed);
    return changed;
  }
}
