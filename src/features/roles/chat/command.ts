import { command, control, type Handlers } from '../../../discord/kit/command.js';
import { customId } from '../../../discord/kit/custom-id.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines, roleMention, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { choice, flag, integer, role } from '../../../discord/kit/options.js';
import { paged, pagingRows } from '../../../discord/kit/paging.js';
import { isModerator } from '../../../discord/kit/preconditions.js';
import type { Reader } from '../../../text/reader.js';
import type { LinkedAccounts } from '../../accounts/accounts.js';
import { flaggedLine, siteRatingText } from '../../accounts/chat/views/account.js';
import { isSiteRating, partsOf } from '../../accounts/site-ratings.js';
import type { Edge } from '../../edge-parts.js';
import { MOST_RULES, ROLE_RATINGS, type RoleRules, type Rule } from '../rules.js';
import { faultOfRole } from './giver.js';
import { managesRoles, whyNotGiven } from './naming.js';

const HIGHEST_RATING = 4000;
const ROLES_PAGE = customId('rolespage', { page: 'number' });

interface Needs extends Edge<'roles' | 'settings' | 'arbiters' | 'browsing' | 'sites'> {
  readonly rules: RoleRules;
  readonly accounts: LinkedAccounts;
}

export function roleCommands(needs: Needs): Handlers {
  const { rules, accounts, arbiters, sites, browsing } = needs;
  const conditions = { requires: arbiters.required, queue: browsing };

  /** The rules, each with what keeps it from working, and then the accounts that have lost their roles. */
  async function list(context: Context, wanted: number): Promise<Message> {
    const { reader, guildId } = context;
    const [all, flagged] = [await rules.of(guildId), await accounts.flaggedIn(guildId)];
    const rows: string[] = [];
    for (const rule of all) {
      const fault = await faultOfRole(needs, guildId, rule.roleId);
      rows.push(lines(ruleText(reader, rule), fault && smallPrint(reader.say('roles-not-given', { fault }))));
    }
    const { items, page, pages } = paged(
      [...rows, ...flagged.map((one) => flaggedLine(reader, one))],
      wanted,
    );
    return {
      content: lines(
        all.length > 0 && !managesRoles(context) && reader.say('roles-needs-permission'),
        reader.say(all.length > 0 ? 'roles-heading' : 'roles-none'),
        ...items,
      ),
      rows: pagingRows(reader, page, pages, (to) => ROLES_PAGE.make({ page: to })),
    };
  }

  return {
    commands: [
      command({
        ...conditions,
        name: 'club roles',
        description: 'roles-command',
        options: {
          role: role('roles-role-option'),
          rating: choice('roles-rating-option', ROLE_RATINGS),
          from: integer('roles-from-option', 0, HIGHEST_RATING),
          to: integer('roles-to-option', 0, HIGHEST_RATING),
          remove: flag('roles-remove-option'),
        },
        async run(context, { role: chosen, rating, from, to, remove }) {
          const { reader, guildId, reply } = context;
          if (!chosen) {
            if (remove || (rating ?? from ?? to) !== undefined)
              return reply.tell(reader.say('roles-needs-role'));
            await rules.hurry(guildId);
            return reply.tell(await list(context, 1));
          }
          if (!isModerator(context)) return reply.tell(reader.say('roles-needs-moderator'));
          const values = { role: roleMention(chosen.id), most: MOST_RULES };
          if (remove) {
            // Else a moderator could strip members of a role that ranks above their own.
            if (needs.roles.ranksAbove(context, chosen.id))
              return reply.tell(reader.say('roles-above-you', values));
            const removed = await rules.remove(guildId, chosen.id, rating);
            return removed.ok
              ? reply.confirm(reader.say(`roles-removed-${removed.value}`, values))
              : reply.tell(reader.say(`roles-${removed.refusal.code}`, values));
          }
          const refusal = await whyNotGiven(needs, context, chosen.id);
          if (refusal) return reply.tell(refusal);
          if (!rating) return reply.tell(reader.say('roles-needs-rating'));
          const site = isSiteRating(rating) && partsOf(rating).site;
          if (site && !sites.of(site).isOn) return reply.tell(reader.say('sites-off', { site }));
          const rule = { roleId: chosen.id, basis: rating, least: from ?? null, most: to ?? null };
          const set = await rules.set(guildId, rule);
          if (!set.ok) return reply.tell(reader.say(`roles-${set.refusal.code}`, values));
          await reply.confirm(
            lines(
              ruleText(reader, rule),
              smallPrint(reader.say(site ? 'roles-site-note' : 'roles-own-note')),
            ),
          );
        },
      }),
    ],
    controls: [
      control(
        ROLES_PAGE,
        async (context, { page }) => context.reply.update(await list(context, page)),
        conditions,
      ),
    ],
  };
}

function ruleText(reader: Reader, { roleId, basis, least, most }: Rule): string {
  const role = roleMention(roleId);
  if (basis === 'winner') return reader.say('roles-for-winner', { role });
  return reader.say('roles-for-rating', {
    role,
    rating: isSiteRating(basis) ? siteRatingText(reader, basis) : reader.noun(basis),
    range: least === null ? (most === null ? 'any' : 'to') : most === null ? 'from' : 'between',
    least: least ?? 0,
    most: most ?? 0,
  });
}
