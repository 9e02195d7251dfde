import { isArbiter } from '../../../discord/games/arbiters.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { matching, type Option, text } from '../../../discord/kit/options.js';
import { rolesOf } from '../../../discord/kit/preconditions.js';
import type { Settings } from '../../../service/settings.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { quoted } from '../../../words/phrases.js';
import type { Homework, HomeworkStore } from '../homework-store.js';
import { HOMEWORK_GONE, notForYouText } from '../views/homework.js';

/** A pupil has its role. Its coach and the arbiters may try it too, and only they see the answers. */
export type Standing = 'pupil' | 'coach';

/** The `homework` option, and who may do what with a homework. */
export class HomeworkChoice {
  constructor(
    private readonly store: HomeworkStore,
    private readonly settings: Settings,
    private readonly suggesting: WorkQueue,
  ) {}

  option(standing: Standing): Option<string | undefined> {
    return text('Which homework (the latest if left out)', async (invocation, typed) => {
      const found = await this.suggesting.run(invocation, () => this.all(invocation, standing));
      const all = found.ok
        ? found.value.map(({ id, name }) => ({ name: `${id} · ${name}`, value: String(id) }))
        : [];
      return matching(typed, all);
    });
  }

  /** Newest first. */
  async all(invocation: Invocation, standing: Standing): Promise<Homework[]> {
    const { guildId, member } = invocation;
    const roleIds = standing === 'pupil' ? [guildId, ...rolesOf(invocation)] : [];
    return this.store.concerning(
      guildId,
      member.id,
      (await isArbiter(this.settings, invocation)) ? undefined : roleIds,
    );
  }

  /** By number, by name, or the latest. A refusal is the text to tell the member. */
  async named(
    invocation: Invocation,
    typed: string | undefined,
    standing: Standing,
  ): Promise<Result<Homework, string>> {
    const id = /^\s*#?(\d{1,9})(?: · .*|\s*)$/.exec(typed ?? '')?.[1];
    if (id) return this.byId(invocation, Number(id), standing);
    const all = await this.all(invocation, standing);
    const found =
      typed === undefined
        ? (all.find(({ ownerId }) => standing === 'coach' && ownerId === invocation.member.id) ?? all[0])
        : all.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
    if (found) return ok(found);
    const whose = standing === 'coach' ? 'that you have set' : 'for you';
    return refuse(
      `There is no homework ${typed ? `${quoted(typed)} ` : ''}${whose}. \`/homework list\` shows what there is.`,
    );
  }

  async byId(invocation: Invocation, id: number, standing: Standing): Promise<Result<Homework, string>> {
    const { guildId, member } = invocation;
    const homework = await this.store.byId(id);
    if (homework?.guildId !== guildId) return refuse(HOMEWORK_GONE);
    const isPupil = standing === 'pupil' && [guildId, ...rolesOf(invocation)].includes(homework.roleId);
    if (isPupil || homework.ownerId === member.id || (await isArbiter(this.settings, invocation)))
      return ok(homework);
    return refuse(
      standing === 'pupil'
        ? notForYouText(homework)
        : 'Only the coach who set that homework, or an arbiter, can do that.',
    );
  }
}
