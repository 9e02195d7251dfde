import type { ChannelView, MessageView, Place, Snapshot, UserView } from './protocol.js';

/** Who is looking at which channel, and what each member has read or dismissed. */
export class Viewpoint {
  snapshot: Snapshot = { botName: '', users: [], roles: [], channels: [], messages: [] };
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

  get channel(): ChannelView | undefined {
    const { channels } = this.snapshot;
    return channels.find(({ id }) => id === this.chosen.channelId) ?? channels[0];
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

  /** Notifications that the member has not looked at, in one channel or in all. */
  unread(memberId: string, channelId?: string): number {
    return this.snapshot.messages.filter(
      (message) =>
        notifies(message, memberId) &&
        (channelId === undefined || message.channelId === channelId) &&
        !this.read.has(`${memberId} ${message.id}`),
    ).length;
  }

  receive(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.changed();
  }

  go(to: Partial<Place>): void {
    this.chosen = { ...this.chosen, ...to };
    this.changed();
  }

  dismiss(message: MessageView): void {
    this.dismissed.add(message.id);
    this.changed();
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
