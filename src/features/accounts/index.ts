import type { Context } from '../../discord/kit/invocation.js';
import { lines } from '../../discord/kit/markup.js';
import { SITES } from '../../sites/site.js';
import { NO_SERVER } from '../../support/shards.js';
import type { Edge } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import type { Writer } from '../outbox/chat/sender.js';
import { linkCommands } from './chat/link.js';
import { accountLine, flaggedLine } from './chat/views/account.js';
import { type ClaimParts, Claims } from './claims.js';
import { OwnLinks } from './own-links.js';
import { accountData } from './personal-data.js';
import { Refresher } from './refresh.js';

export interface Linking extends Feature {
  /** They tell a member that the bot has found their code by itself, or another's in the account that was theirs. */
  readonly writers: Record<'linked' | 'displaced', Writer>;
  /** What everybody reads in a member's `/profile`, and what an arbiter who asked is told besides. */
  inProfile(context: Context, userId: string): Promise<{ forAll: string; forArbiter: string }>;
}

/** Members' accounts on Lichess and Chess.com. */
export function linking(needs: ClaimParts & Edge<'heavy' | 'arbiters'>): Linking {
  const { db, accounts, arbiters } = needs;
  const claims = new Claims(needs);
  const ownLinks = new OwnLinks({ ...needs, claims });
  return {
    ...linkCommands({ ...needs, claims, ownLinks }),
    topic: { name: 'ratings', notes: ['account-note'] },
    debts: [claims.debt, new Refresher(needs).debt],
    personalData: accountData(db),
    writers: {
      linked: {
        async write(reader, { userId, aboutId }) {
          const account = (await accounts.of(userId)).find(({ site }) => site === SITES[aboutId]);
          return (
            account && { content: lines(reader.say('account-linked', account), accountLine(reader, account)) }
          );
        },
      },
      displaced: {
        write: async (reader, { aboutId }) => ({
          content: reader.say('account-displaced', { site: SITES[aboutId]! }),
        }),
      },
    },
    async inProfile(context, userId) {
      const { reader, guildId, member } = context;
      const isOwnInPrivate = guildId === NO_SERVER && userId === member.id && !context.guestOf;
      const shown = await (isOwnInPrivate ? accounts.of(userId) : accounts.shownIn(guildId, userId));
      const flagged = shown.filter(({ standing }) => standing !== 'good');
      const isTold = flagged.length > 0 && (await arbiters.includes(context));
      return {
        forAll: lines(
          ...shown.filter((one) => !flagged.includes(one)).map((one) => accountLine(reader, one)),
        ),
        forArbiter: isTold ? lines(...flagged.map((one) => flaggedLine(reader, one))) : '',
      };
    },
  };
}
