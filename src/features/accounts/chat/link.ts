import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { loadRefusalText } from '../../../discord/kit/load-refusal.js';
import type { Message } from '../../../discord/kit/message.js';
import { choice, flag, text } from '../../../discord/kit/options.js';
import { SITES, type Site } from '../../../sites/site.js';
import { NO_SERVER } from '../../../support/shards.js';
import type { Edge } from '../../edge-parts.js';
import type { Claims } from '../claims.js';
import type { OwnAccount, OwnLinks } from '../own-links.js';
import { readAccountName } from '../typed-name.js';
import { nameLink } from './views/account.js';
import { ACCOUNT, CHECK, CLAIM, UNLINK } from './views/ids.js';
import {
  claimMessage,
  linkRefusalText,
  overviewMessage,
  unlinkQuestion,
  whichSiteMessage,
} from './views/overview.js';

interface Needs extends Edge<'sites' | 'heavy'> {
  readonly claims: Claims;
  readonly ownLinks: OwnLinks;
}

/** A card to show, or the words of a refusal. */
type Shown = Promise<Message | string>;

export function linkCommands({ sites, heavy, claims, ownLinks }: Needs): Handlers {
  const on = SITES.filter((site) => sites.of(site).isOn);

  async function overview(context: Context, news?: string, offered = on): Promise<Message> {
    const { reader, member, guildId } = context;
    return overviewMessage(reader, await ownLinks.overview(member.id), { guildId, sites: offered, news });
  }

  async function linkedOn({ member }: Context, site: Site): Promise<OwnAccount | undefined> {
    return (await ownLinks.overview(member.id)).accounts.find((one) => one.site === site);
  }

  /** Naming an account again checks its code, or reads its ratings. */
  async function named(context: Context, site: Site, name: string): Shown {
    const { reader, member } = context;
    const own = await ownLinks.overview(member.id);
    const isIt = (one: { site: Site; name: string }): boolean =>
      one.site === site && one.name.toLowerCase() === name.toLowerCase();
    const standing = own.claims.find(isIt);
    if (standing) {
      const checked = await claims.check(context, site);
      return checked.ok
        ? overview(context, reader.say('account-linked', { site }))
        : claimMessage(reader, standing, own.accounts);
    }
    if (own.accounts.some((one) => isIt(one) && one.standing !== 'missing')) return refresh(context, site);
    const tooOften = await heavy.take(member.id);
    if (tooOften) return loadRefusalText(reader, tooOften);
    const made = await claims.make(context, site, name);
    return made.ok
      ? claimMessage(reader, made.value, own.accounts)
      : linkRefusalText(reader, made.refusal, name);
  }

  async function check(context: Context, site: Site): Shown {
    const { reader } = context;
    const checked = await claims.check(context, site);
    // The bot's own look, or an earlier tap, may have found the code.
    const isLinked = checked.ok || (checked.refusal.code === 'no-claim' && (await linkedOn(context, site)));
    if (!isLinked) return linkRefusalText(reader, checked.refusal);
    return overview(context, checked.ok ? reader.say('account-linked', { site }) : undefined);
  }

  async function refresh(context: Context, site: Site): Shown {
    const { reader, member } = context;
    const tooOften = await heavy.take(member.id);
    if (tooOften) return loadRefusalText(reader, tooOften);
    const read = await ownLinks.refresh(context, site);
    return read.ok
      ? overview(context, reader.say('account-refreshed', { site }))
      : linkRefusalText(reader, read.refusal);
  }

  async function setShown(
    context: Context,
    chosen: readonly Site[],
    guildId: string,
    isShown: boolean,
  ): Shown {
    const { reader } = context;
    if (isShown && guildId === NO_SERVER) return reader.say('account-show-needs-server');
    for (const site of chosen) {
      const set = await ownLinks.setShown(context, site, guildId, isShown);
      if (!set.ok) return linkRefusalText(reader, set.refusal);
    }
    const news = isShown
      ? 'account-shown'
      : guildId === NO_SERVER
        ? 'account-hidden-everywhere'
        : 'account-hidden';
    return overview(context, chosen.length > 0 ? reader.say(news) : undefined);
  }

  async function remove(context: Context, site: Site): Shown {
    const { reader } = context;
    const removed = await ownLinks.remove(context, site);
    if (!removed.ok) return linkRefusalText(reader, removed.refusal);
    return overview(context, reader.say(`account-${removed.value}`, { site }));
  }

  async function typed(
    context: Context,
    given: {
      site?: Site | undefined;
      name?: string | undefined;
      remove?: boolean | undefined;
      show?: boolean | undefined;
    },
  ): Shown {
    const { reader, member, guildId } = context;
    const read = given.name === undefined ? undefined : readAccountName(given.name);
    if (given.name !== undefined && !read) return reader.say('account-bad-name');
    if (read?.site && given.site && read.site !== given.site)
      return reader.say('account-other-site', { site: read.site });
    const site = given.site ?? read?.site;
    if (given.remove || given.show !== undefined) {
      const own = await ownLinks.overview(member.id);
      const meant = [...own.accounts, ...(given.remove ? own.claims : [])].filter(
        (one) =>
          one.site === (site ?? one.site) && one.name.toLowerCase() === (read ?? one).name.toLowerCase(),
      );
      const chosen = [...new Set(meant.map((one) => one.site))];
      if (chosen.length === 0) return overview(context, reader.say('account-none-meant'));
      if (!given.remove) return setShown(context, chosen, guildId, given.show === true);
      return chosen.length > 1
        ? overview(context, reader.say('account-unlink-which'))
        : remove(context, chosen[0]!);
    }
    if (site && !on.includes(site)) return reader.say('sites-off', { site });
    if (on.length === 0) return overview(context, reader.say('account-sites-off'));
    if (!read) return overview(context, undefined, site ? [site] : on);
    const only = site ?? (on.length === 1 ? on[0] : undefined);
    return only ? named(context, only, read.name) : whichSiteMessage(reader, read.name, on);
  }

  /** A card takes the place of the one that was tapped, and a refusal leaves it. */
  async function answerTap({ reply }: Context, shown: Shown): Promise<void> {
    const answer = await shown;
    await (typeof answer === 'string' ? reply.tell(answer) : reply.update(answer));
  }

  return {
    commands: [
      command({
        name: 'link',
        description: 'account-command',
        guard: 'by-state',
        options: {
          site: choice('account-site-option', SITES),
          name: text('account-name-option'),
          remove: flag('account-remove-option'),
          show: flag('account-show-option'),
        },
        run: async (context, given) => context.reply.tell(await typed(context, given)),
      }),
    ],
    controls: [
      control(CLAIM, (context, { site, name }) => answerTap(context, named(context, site, name))),
      control(CHECK, (context, { site }) => answerTap(context, check(context, site))),
      control(UNLINK, async (context, { site, name }) => {
        const isStill = (await linkedOn(context, site))?.name === name;
        const news = context.reader.say('account-no-longer-linked', { name: nameLink({ site, name }) });
        await answerTap(context, isStill ? remove(context, site) : Promise.resolve(news));
      }),
      control(ACCOUNT, (context, { site, action }) => {
        const { reader, guildId } = context;
        const actions = {
          refresh: () => refresh(context, site),
          show: () => setShown(context, [site], guildId, true),
          hide: () => setShown(context, [site], guildId, false),
          'hide-all': () => setShown(context, [site], NO_SERVER, false),
          async ask(): Shown {
            const account = await linkedOn(context, site);
            return account ? unlinkQuestion(reader, account) : reader.say('account-not-linked', { site });
          },
          keep: () => overview(context),
          async withdraw(): Shown {
            const wasOpen = await ownLinks.withdrawClaim(context, site);
            return overview(context, wasOpen ? reader.say('account-withdrawn', { site }) : undefined);
          },
        };
        return answerTap(context, actions[action]());
      }),
    ],
  };
}
