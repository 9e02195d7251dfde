import { avatar, button, byId, element } from './dom.js';
import { keyedList } from './keyed-list.js';
import type { ChannelView, UserView } from './protocol.js';
import type { Viewpoint } from './viewpoint.js';

/** The member switch and the channel list. Returns what brings them up to date. */
export function navigation(view: Viewpoint): () => void {
  const badge = (): HTMLElement => element('span', { className: 'badge', role: 'img' });
  const drawMembers = keyedList<UserView>(byId('members', HTMLElement), JSON.stringify, (member) =>
    button(
      'tab member',
      () => view.go({ memberId: member.id }),
      avatar(member.name),
      member.name,
      member.isModerator && element('small', { title: 'Moderator' }, ' mod'),
      badge(),
    ),
  );
  const drawChannels = keyedList<ChannelView>(byId('channels', HTMLElement), JSON.stringify, (channel) =>
    button(
      channel.parentId ? 'tab thread' : 'tab channel',
      () => view.go({ channelId: channel.id }),
      element('span', { className: 'name', title: channel.name }, channel.name),
      badge(),
    ),
  );

  return () => {
    const { memberId, channelId } = view.place;
    const { channels } = view.snapshot;
    // An event makes many threads, of which the newest matter.
    const withThreads = channels
      .filter(({ parentId }) => !parentId)
      .flatMap((parent) => [parent, ...channels.filter(({ parentId }) => parentId === parent.id).reverse()]);
    for (const [{ id }, tab] of drawMembers(view.members)) mark(tab, id === memberId, view.unread(id));
    for (const [{ id }, tab] of drawChannels(withThreads))
      mark(tab, id === channelId, view.unread(memberId, id));
  };
}

function mark(tab: HTMLElement, isCurrent: boolean, unread: number): void {
  tab.ariaCurrent = String(isCurrent);
  const badge = tab.querySelector<HTMLElement>('.badge');
  if (badge)
    Object.assign(badge, { hidden: unread === 0, textContent: unread, ariaLabel: `${unread} unread` });
}
