import type { Database } from '../../db/database.js';
import { firstToFindRows, type PersonalData } from '../../service/personal-data.js';
import { accountOf } from './accounts.js';

export function accountData(db: Database): PersonalData {
  return {
    async export(userId) {
      const where = { userId };
      const shown = await db.shownAccount.findMany({ where });
      const accounts = (await db.linkedAccount.findMany({ where })).map(accountOf);
      return {
        linkedAccounts: accounts.map(({ userId: _userId, etags: _etags, ...account }) => ({
          ...account,
          shownIn: shown.filter(({ site }) => site === account.site).map(({ guildId }) => guildId),
        })),
        accountsToProve: await db.accountClaim.findMany({
          where,
          select: { site: true, name: true, code: true, guildId: true, expiresAt: true },
        }),
      };
    },
    eraseSome: (tx, userId) =>
      firstToFindRows(
        () => tx.accountClaim.deleteMany({ where: { userId } }),
        () => tx.shownAccount.deleteMany({ where: { userId } }),
        () => tx.linkedAccount.deleteMany({ where: { userId } }),
      ),
  };
}
