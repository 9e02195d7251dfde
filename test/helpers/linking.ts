import type { Member } from '../../sandbox/discord/member.js';
import type { Channel, Message } from '../../sandbox/discord/model.js';
import type { AccountTraits } from '../../sandbox/sites/model.js';
import type { SiteDouble } from '../../sandbox/sites/site-double.js';
import type { Site } from '../../src/sites/site.js';
import type { Club } from './club.js';

export const codeIn = ({ content }: Message) => /`(rookery-\w+)`/.exec(content)![1]!;

/** Makes an account on a site's double, and has the member prove it as they would. */
export async function link(
  club: Club,
  member: Member,
  channel: Channel,
  { site = 'lichess', name, ...traits }: AccountTraits & { site?: Site; name?: string } = {},
) {
  const account = club.sites[site].addAccount(name ?? `${member.user.global_name}_${site}`, traits);
  const claim = await member.slash(channel, 'link', { site, name: account.name });
  account.location = codeIn(claim);
  const { content } = await member.tap(claim, /^Check$/);
  if (!content.includes('is linked')) throw new Error(`It was not linked: ${content}`);
  await club.bot.settle();
  return account;
}

/** Keeps a site from answering, until `release`. */
export function holdAnswers(double: SiteDouble) {
  let release = () => {};
  const released = new Promise<undefined>((resolve) => {
    release = () => resolve(undefined);
  });
  const reached = new Promise<void>((resolve) => {
    double.inject = () => {
      resolve();
      return released;
    };
  });
  return { reached, release };
}
