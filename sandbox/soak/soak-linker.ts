import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../src/db/database.js';
import { SITES } from '../../src/sites/site.js';
import type { DiscordDouble } from '../discord/double.js';
import { Member } from '../discord/member.js';
import type { Role } from '../discord/model.js';
import type { SiteDoubles } from '../sites/doubles.js';
import type { SiteFault } from '../sites/faults.js';
import type { Table } from '../table.js';
import { answerWithin } from './answers.js';

const SITE_FAULTS: readonly SiteFault[] = [{ status: 500 }, { status: 200, body: 'html' }, { status: 'cut' }];
const CATCHING_UP_MS = 60_000;

/** Members who come one after another and link an account that earns a role. Every third one unlinks it again. */
export class SoakLinker {
  private readonly members: Member[] = [];
  /** Whether each member was last told that they are linked. One whose command got no answer is left out. */
  private readonly told = new Map<string, boolean>();
  private readonly moderator: Member;
  private readonly role: Role;

  constructor(
    private readonly double: DiscordDouble,
    private readonly sites: SiteDoubles,
    private readonly table: Table,
    private readonly pick: (bound: number) => number,
  ) {
    const guild = double.world.guilds.get(table.channel.guild_id)!;
    guild.botManagesRoles = true;
    this.role = double.world.addRole(guild, 'Rated');
    this.moderator = new Member(double, double.world.addUser('Mod', { isModerator: true }));
  }

  async start(): Promise<this> {
    for (const site of SITES) {
      await this.moderator.slash(this.table.channel, 'club roles', {
        role: this.role,
        rating: `${site}-blitz`,
      });
      this.sites[site].inject = () => SITE_FAULTS[this.pick(SITE_FAULTS.length * 8)];
    }
    return this;
  }

  async play(goesOn: () => boolean): Promise<void> {
    while (goesOn()) {
      const member = new Member(this.double, this.double.world.addUser('Linker'));
      const count = this.members.push(member);
      const site = SITES[count % SITES.length]!;
      const account = this.sites[site].addAccount(`linker${count}`, { ratings: { blitz: 1700 } });
      const { name } = account;
      const send = async (options: { name: string } | { remove: true }): Promise<string> => {
        await sleep(200 + this.pick(600));
        return answerWithin(member.send(this.table.channel, 'link', { site, ...options }));
      };
      account.location = /rookery-\w+/.exec(await send({ name }))?.[0];
      if (!account.location || !(await send({ name })).includes('is linked')) continue;
      if (count % 3 > 0) this.told.set(member.id, true);
      else if ((await send({ remove: true })).includes('is unlinked')) this.told.set(member.id, false);
    }
  }

  async audit(db: Database): Promise<Record<'done' | 'failures', Record<string, number>>> {
    let linked: string[] = [];
    let wrongRoles = this.members.length;
    for (const end = Date.now() + CATCHING_UP_MS; wrongRoles > 0 && Date.now() < end; await sleep(1000)) {
      // A role that Discord has refused waits for the next hourly round, which this brings forward.
      await answerWithin(this.moderator.send(this.table.channel, 'club roles'));
      linked = (await db.linkedAccount.findMany()).map(({ userId }) => userId);
      wrongRoles = this.members.filter(
        ({ id, user }) => linked.includes(id) !== (user.roles ?? []).includes(this.role.id),
      ).length;
    }
    return {
      done: { 'accounts linked': linked.length },
      failures: {
        'links lost or kept': [...this.told].filter(([id, isLinked]) => linked.includes(id) !== isLinked)
          .length,
        'roles wrong': wrongRoles,
        "sites' rules broken": this.sites.violations.length,
      },
    };
  }
}
