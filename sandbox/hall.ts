import type { DiscordDouble } from './discord/double.js';
import { Member } from './discord/member.js';
import type { Channel, Guild, Message } from './discord/model.js';
import { Table } from './table.js';

/** An event's channel with its organiser and its players, who know only what Discord shows them. */
export class Hall {
  readonly channel: Channel;
  readonly organiser: Member;
  readonly players: Member[];
  /** One for each time that two players have been called to a game, in order. */
  readonly tables: Table[] = [];
  private readonly finished = new Set<Table>();
  /** By thread. */
  private readonly latest = new Map<string, { table: Table; game: string | undefined }>();

  constructor(
    private readonly double: DiscordDouble,
    guild: Guild,
    names: readonly string[],
  ) {
    const { world } = double;
    this.channel = world.addChannel(guild, { name: 'events' });
    this.organiser = new Member(double, world.addUser('Organiser'));
    this.players = names.map((name) => new Member(double, world.addUser(name)));
    world.on('message', (message) => this.notice(message));
  }

  /** The games that have no result yet. */
  get live(): Table[] {
    const { channels } = this.double.world;
    return this.tables.filter(
      (table) =>
        !this.finished.has(table) && channels.get(table.channel.id)?.thread_metadata?.locked === false,
    );
  }

  posts(pattern = /^/): Message[] {
    return this.double.world.visible(this.channel).filter(({ content }) => pattern.test(content));
  }

  private notice({ channel_id, content, notified }: Message): void {
    const { channels, users } = this.double.world;
    const thread = channels.get(channel_id);
    if (thread?.parent_id !== this.channel.id) return;
    const game = /Game (\d+) ·/.exec(content)?.[1];
    const latest = this.latest.get(channel_id);
    const isKnown = latest !== undefined && latest.game === game;
    if (isKnown && /^(1-0|0-1|½-½|No result)/m.test(content)) this.finished.add(latest.table);
    if (isKnown || !game || !content.startsWith('Your game ')) return;
    const [mover, other] = notified.map((id) => new Member(this.double, users.get(id)!));
    const isWhitesTurn = /^White: \*\*/m.test(content);
    const table = isWhitesTurn
      ? new Table(this.double, thread, mover, other)
      : new Table(this.double, thread, other, mover);
    table.turn = isWhitesTurn ? 'white' : 'black';
    this.tables.push(table);
    this.latest.set(channel_id, { table, game });
  }
}
