import type { ChannelView, MessageView, Place, ServerView, Snapshot, UserView } from './protocol.js';

/** Who is looking at which channel, and what each member has read or dismissed. */
export class Viewpoint {
  snapshot: Snapshot = {
    botName: '',
    messageCommands: [],
    users: [],
    roles: [],
    servers: [],
    channels: [],
    messages: [],
  };
  private chosen: Partial<Place> = {};
  private readonly read = new Set<string>();
  private readonly dismissed = new Set<string>();

  constructor(private readonly onChange: () => void) {}

  get members(): UserView[] {
    return this.snapshot.users.filter((user) => !user.isBot);
  }

  get member(): UserView | undefined {
    return this.members.find(({ id }) => id === this.chosen.memberId) ?? this.members[0];
  }

  /** All that the member can see, in every server. */
  get channels(): ChannelView[] {
    return this.channelsOf(this.member?.id ?? '');
  }

  get channel(): ChannelView | undefined {
    const { channels } = this;
    // A member who cannot see the last one's channel stays at least in its server, or among direct messages.
    const serverId = this.snapshot.channels.find(({ id }) => id === this.chosen.channelId)?.serverId;
    return (
      channels.find(({ id }) => id === this.chosen.channelId) ??
      channels.find((channel) => channel.serverId === serverId) ??
      channels[0]
    );
  }

  get servers(): ServerView[] {
    const { channels } = this;
    return this.snapshot.servers.filter(({ id }) => channels.some(({ serverId }) => serverId === id));
  }

  /** The member's, in the server that they are looking at. */
  get roleNames(): string[] {
    const { member, channel } = this;
    return this.snapshot.roles
      .filter(({ id, serverId }) => serverId === channel?.serverId && member?.roleIds.includes(id))
      .map(({ name }) => name);
  }

  get place(): Place {
    return { memberId: this.member?.id ?? '', channelId: this.channel?.id ?? '' };
  }

  get messages(): MessageView[] {
    const { memberId, channelId } = this.place;
    return this.snapshot.messages.filter(
      (message) =>
        message.channelId === channelId &&
        (!message.isPrivate || message.askedBy === memberId) &&
        !this.dismissed.has(message.id),
    );
  }

  nameOf(userId: string | undefined): string {
    return this.snapshot.users.find(({ id }) => id === userId)?.name ?? 'unknown-user';
  }

  /** A private channel goes by the name of whoever else is in it. */
  titleOf({ name, recipientIds }: ChannelView): string {
    const others = recipientIds?.filter((id) => id !== this.member?.id);
    return others?.map((id) => this.nameOf(id)).join(', ') ?? name;
  }

  /** With its sign, as in a sentence. */
  labelOf(channelId: string): string {
    const channel = this.channels.find(({ id }) => id === channelId);
    return channel ? `${channel.recipientIds ? '@' : '#'}${this.titleOf(channel)}` : '#No access';
  }

  /** Notifications and direct messages that the member has not looked at, in some of their channels or in all. */
  unread(memberId: string, counts: (channel: ChannelView) => boolean = () => true): number {
    const channelIds = new Set(
      this.channelsOf(memberId)
        .filter(counts)
        .map(({ id }) => id),
    );
    return this.snapshot.messages.filter(
      (message) =>
        channelIds.has(message.channelId) &&
        (notifies(message, memberId) || message.sentTo.includes(memberId)) &&
        !this.read.has(`${memberId} ${message.id}`),
    ).length;
  }

  receive(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.changed();
  }

  go(to: Partial<Place>): void {
    this.chosen = { ...this.place, ...to };
    this.changed();
  }

  /** To its first channel with something unread, or else its first. */
  goToServer(serverId: string): void {
    const there = this.channels.filter((channel) => channel.serverId === serverId);
    const channel =
      there.find((one) => this.unread(this.place.memberId, (other) => other === one) > 0) ?? there[0];
    if (channel) this.go({ channelId: channel.id });
  }

  dismiss(message: MessageView): void {
    this.dismissed.add(message.id);
    this.changed();
  }

  private channelsOf(memberId: string): ChannelView[] {
    return this.snapshot.channels.filter(({ viewerIds }) => viewerIds.includes(memberId));
  }

  private changed(): void {
    const { memberId } = this.place;
    for (const { id } of this.messages) this.read.add(`${memberId} ${id}`);
    this.onChange();
  }
}

export function notifies({ notified }: MessageView, memberId: string): boolean {
  return notified.includes(memberId) || notified.includes('everyone');
}
