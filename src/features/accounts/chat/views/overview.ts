import type { APIButtonComponent } from 'discord.js';
import { siteFaultText } from '../../../../discord/games/site-fault.js';
import { button, buttonRows, linkButton } from '../../../../discord/kit/components.js';
import { inert, lines, relativeTime, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message, Row } from '../../../../discord/kit/message.js';
import type { Site } from '../../../../sites/site.js';
import { NO_SERVER } from '../../../../support/shards.js';
import type { Reader } from '../../../../text/reader.js';
import type { Claim, ClaimRefusal } from '../../claims.js';
import type { Overview, OwnAccount, OwnLinkRefusal } from '../../own-links.js';
import { accountLine, nameLink } from './account.js';
import { ACCOUNT, type ACCOUNT_ACTIONS, CHECK, CLAIM, UNLINK } from './ids.js';

const PROFILE_EDITORS = {
  lichess: 'https://lichess.org/account/profile',
  chesscom: 'https://www.chess.com/settings/profile',
} as const;

/** `linked` are the member's accounts. */
export function claimMessage(reader: Reader, claim: Claim, linked: readonly OwnAccount[]): Message {
  const replaced = linked.find((one) => one.site === claim.site);
  const { site, code, expiresAt } = claim;
  return {
    content: lines(
      reader.say('account-put-code', { site, code, name: nameLink(claim) }),
      replaced && reader.say('account-replaces', { name: nameLink(replaced) }),
      smallPrint(reader.say('account-code-note', { site, when: relativeTime(expiresAt) })),
    ),
    rows: buttonRows([
      button(reader.say('account-check-button'), CHECK.make({ site }), 'primary'),
      linkButton(reader.say('account-edit-button'), PROFILE_EDITORS[site]),
      button(reader.say('account-withdraw-button'), ACCOUNT.make({ site, action: 'withdraw' })),
    ]),
  };
}

/** All of a member's links, under the `news`. `sites` are those that are on. */
export function overviewMessage(
  reader: Reader,
  { accounts, claims }: Overview,
  { guildId, sites, news }: { guildId: string; sites: readonly Site[]; news?: string | undefined },
): Message {
  const free = sites.filter((site) => ![...accounts, ...claims].some((one) => one.site === site));
  const isProvisional = accounts.some(({ ratings }) =>
    Object.values(ratings).some((one) => one.isProvisional),
  );
  return {
    content: lines(
      news,
      ...accounts.flatMap((account) => [
        accountLine(reader, account),
        smallPrint(stateText(reader, account, guildId)),
      ]),
      isProvisional && smallPrint(reader.say('account-provisional-note')),
      ...claims.map((claim) => reader.say('account-awaits-code', { ...claim, name: nameLink(claim) })),
      accounts.length + claims.length === 0 && reader.say('account-why-link'),
      ...free.map((site) => reader.say('account-how-to-link', { site })),
    ),
    rows: [
      ...accounts.flatMap((account) => accountRow(reader, account, guildId, accounts.length > 1)),
      ...buttonRows(
        claims.map(({ site }) =>
          button(reader.say('account-check-site-button', { site }), CHECK.make({ site }), 'primary'),
        ),
      ),
    ],
  };
}

function stateText(reader: Reader, { guildIds, confirmedAt }: OwnAccount, guildId: string): string {
  const isHere = guildIds.includes(guildId);
  return reader.say('account-state', {
    here: guildId === NO_SERVER ? 'outside' : isHere ? 'shown' : 'hidden',
    others: guildIds.length - Number(isHere),
    when: relativeTime(confirmedAt),
  });
}

/** A button names its site only where there are two. */
function accountRow(
  reader: Reader,
  { site, guildIds }: OwnAccount,
  guildId: string,
  isNamed: boolean,
): Row[] {
  const isHere = guildIds.includes(guildId);
  const offer = (
    action: Exclude<(typeof ACCOUNT_ACTIONS)[number], 'keep' | 'withdraw'>,
  ): APIButtonComponent =>
    button(
      reader.say(`account-${action}-button`, { site, isNamed }),
      ACCOUNT.make({ site, action }),
      action === 'show' ? 'primary' : 'plain',
    );
  return buttonRows([
    ...(guildId === NO_SERVER ? [] : [offer(isHere ? 'hide' : 'show')]),
    ...(guildIds.length > Number(isHere) ? [offer('hide-all')] : []),
    offer('refresh'),
    offer('ask'),
  ]);
}

export function whichSiteMessage(reader: Reader, name: string, sites: readonly Site[]): Message {
  return {
    content: reader.say('account-which-site', { name: inert(name) }),
    rows: buttonRows(sites.map((site) => button(reader.noun(site), CLAIM.make({ site, name })))),
  };
}

export function unlinkQuestion(reader: Reader, { site, name }: OwnAccount): Message {
  return {
    content: reader.say('account-unlink-question', { site, name: nameLink({ site, name }) }),
    rows: buttonRows([
      button(reader.say('account-unlink-button'), UNLINK.make({ site, name }), 'danger'),
      button(reader.say('account-keep-button'), ACCOUNT.make({ site, action: 'keep' })),
    ]),
  };
}

/** `name` is the one that was asked about. */
export function linkRefusalText(
  reader: Reader,
  refusal: ClaimRefusal | OwnLinkRefusal,
  name?: string,
): string {
  const { code } = refusal;
  if (code === 'no-claim') return reader.say('account-no-claim');
  if (code === 'checked-just-now')
    return reader.say('account-checked-just-now', { when: relativeTime(refusal.retryAt) });
  if (code === 'code-not-seen')
    return reader.say('account-code-not-seen', { ...refusal.claim, name: nameLink(refusal.claim) });
  if (code === 'account-closed' || code === 'site-gone') return reader.say('account-closed', refusal);
  if (code === 'not-linked') return reader.say('account-not-linked', refusal);
  if (code !== 'name-taken-over' && code !== 'site-not-found') return siteFaultText(reader, refusal);
  return name
    ? reader.say('account-no-such-name', { site: refusal.site, name: inert(name) })
    : reader.say('account-name-has-gone', refusal);
}
