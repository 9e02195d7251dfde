import { AT_ME, type Channel, type Guild, type User } from '../discord/model.js';
import type { World } from '../discord/world.js';
import type { Nameable } from './option-values.js';

/** The demo's servers and people, and who is in which: the double itself lets anyone act anywhere. */
export class Town {
  private readonly members = new Map<string, readonly User[]>();

  /** The double's Manage Server holds in every server, so each moderator is in only one. */
  constructor(readonly world: World) {
    const club = this.addServer('Chess club', 'chess');
    const owls = this.addServer('Night owls', 'general');
    const [player, knight, bishop] = ['Players', 'Knights', 'Bishops'].map(
      (name) => world.addRole(club, name).id,
    );
    const [knights, bishops] = [knight!, bishop!].map((team) => ({ roles: [player!, team] }));
    const arbiters = { roles: [world.addRole(club, 'Arbiters').id] };
    const regulars = { roles: [world.addRole(owls, 'Regulars').id] };
    for (const name of ['Expert', 'Champion']) world.addRole(club, name);
    // The other server shows what is said where the bot lacks the permission.
    club.botManagesRoles = true;
    const ada = world.addUser('Ada', { ...knights, isModerator: true });
    const boris = world.addUser('Boris', { ...bishops, hasInstalled: true });
    const inBoth = [world.addUser('Chen', knights), world.addUser('Dara', bishops)];
    const others = [world.addUser('Emil', knights), world.addUser('Farah', arbiters)];
    const greta = world.addUser('Greta', { isModerator: true });
    const hugo = world.addUser('Hugo', regulars);
    [club.ownerId, owls.ownerId] = [ada.id, greta.id];
    this.members.set(club.id, [ada, boris, ...inBoth, ...others]).set(owls.id, [...inBoth, greta, hugo]);

    for (const user of world.users.values()) if (!user.bot) world.directChannel(user);
    // They share no server, so only Boris's own install lets them play here.
    world.conversation(boris, hugo);
    for (const guild of [club, owls]) world.inviteBot(guild);
  }

  viewersOf(channel: Channel): User[] {
    return this.peopleAround(channel).filter((user) => !user.bot && (!channel.isHidden || user.isModerator));
  }

  /** What an option can name in this channel. */
  nameableIn(channel: Channel): Nameable {
    const { roles, channels, files } = this.world;
    const isHere = (guildId: string): boolean => guildId === channel.guild_id && guildId !== AT_ME;
    return {
      users: new Map(this.peopleAround(channel).map((user) => [user.id, user])),
      roles: new Map([...roles].filter(([, role]) => isHere(role.guildId))),
      channels: new Map([...channels].filter(([, other]) => isHere(other.guild_id))),
      files,
    };
  }

  private peopleAround({ recipientIds, guild_id: guildId }: Channel): User[] {
    const { users, bot } = this.world;
    return recipientIds
      ? recipientIds.flatMap((id) => users.get(id) ?? [])
      : [bot, ...(this.members.get(guildId) ?? [])];
  }

  private addServer(name: string, channelName: string): Guild {
    return Object.assign(this.world.addServerWithoutBot(undefined, { name: channelName }).guild, { name });
  }
}
