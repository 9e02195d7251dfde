import type { DiscordDouble } from '../discord/double.js';
import { Member } from '../discord/member.js';
import type { Channel, Guild, Role } from '../discord/model.js';

/** It is typed only in hidden channels, so whoever else reads it has been told a secret. */
export const SECRET = 'hush';

/** The club's people and places. */
export class Cast {
  readonly arbiterRole: Role;
  readonly juniors: Role;
  readonly moderator: Member;
  /** These go into the hidden channel too. */
  readonly insiders: readonly Member[];
  readonly outsiders: readonly Member[];
  /** An arbiter who is an outsider. */
  readonly arbiter: Member;
  readonly open: readonly Channel[];
  readonly hidden: Channel;
  private foreign: Channel | undefined;
  private readonly hiddenThreadIds = new Set<string>();

  constructor(
    private readonly double: DiscordDouble,
    guild: Guild,
  ) {
    const { world } = double;
    const member = (...person: Parameters<typeof world.addUser>): Member =>
      new Member(double, world.addUser(...person));
    guild.botManagesRoles = true;
    this.arbiterRole = world.addRole(guild, 'Arbiters');
    this.juniors = world.addRole(guild, 'Jun\u202eiors');
    const [arbiters, juniors] = [{ roles: [this.arbiterRole.id] }, { roles: [this.juniors.id] }];
    this.moderator = member('Mona', { isModerator: true });
    this.arbiter = member('Arlo', arbiters);
    this.insiders = [this.moderator, member('Ines', arbiters), member('Ivo', juniors), member('I\u202eris')];
    this.outsiders = [
      this.arbiter,
      member('Olga', juniors),
      member('@everyone **O**', juniors),
      member('=Ot\u2067\u200bto', { locale: 'de' }),
    ];
    this.open = [world.addChannel(guild), world.addChannel(guild)];
    this.hidden = world.addChannel(guild, { isHidden: true });
  }

  get everyone(): Member[] {
    return [...this.insiders, ...this.outsiders];
  }

  /** A channel of another server, which has the same members. It is made when it is first wanted. */
  get abroad(): Channel {
    const { world } = this.double;
    this.foreign ??= world.addChannel(world.addGuild());
    return this.foreign;
  }

  /** With the threads that it has had. */
  get hiddenIds(): string[] {
    for (const { id } of this.double.world.threadsOf(this.hidden)) this.hiddenThreadIds.add(id);
    return [this.hidden.id, ...this.hiddenThreadIds];
  }

  isHidden({ id, parent_id }: Channel): boolean {
    return (parent_id ?? id) === this.hidden.id;
  }

  /** Those who can be there. */
  at(channel: Channel): readonly Member[] {
    return this.isHidden(channel) ? this.insiders : this.everyone;
  }
}
