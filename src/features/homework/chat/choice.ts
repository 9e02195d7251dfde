import type { Arbiters } from '../../../discord/games/arbiters.js';
import { askerOf } from '../../../discord/games/audiences.js';
import {
  numberIn,
  type Preference,
  resolve,
  type Search,
  suggestionOf,
  whichMessage,
} from '../../../discord/games/resolver.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import type { Message } from '../../../discord/kit/message.js';
import { matching, type Option, text } from '../../../discord/kit/options.js';
import { rolesOf } from '../../../discord/kit/preconditions.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { quoted } from '../../../text/phrases.js';
import type { Homework, HomeworkStore } from '../homework-store.js';
import { seriesIdOf } from '../series.js';
import { homeworkLabel, notForYouText } from './views/homework.js';

/** A pupil has its role. Its coach and the arbiters may try it too, and only they see the answers. */
export type Standing = 'pupil' | 'coach';

export type Found = Result<Homework, Message | string>;

/** The weeks of a series share a name, which means the latest. */
export const isLatestWeek: Preference<Homework> = (homework, all) =>
  !all.some((other) => other.id > homework.id && seriesIdOf(other) === seriesIdOf(homework));

/** The `homework` option, and who may do what with a homework. */
export class HomeworkChoice {
  constructor(
    private readonly store: HomeworkStore,
    private readonly arbiters: Arbiters,
    private readonly suggesting: WorkQueue,
  ) {}

  option(standing: Standing): Option<string | undefined> {
    return text('homework-option', async (invocation, typed) => {
      const found = await this.suggesting.run(invocation, () => this.all(invocation, standing));
      return matching(
        typed,
        (found.ok ? found.value : []).map((homework) => suggestionOf(homework)),
      );
    });
  }

  /** Newest first. */
  async all(invocation: Invocation, standing: Standing): Promise<Homework[]> {
    const { guildId } = invocation;
    const roleIds = standing === 'pupil' ? [guildId, ...rolesOf(invocation)] : [];
    return this.store.concerning(
      askerOf(invocation),
      (await this.arbiters.includes(invocation)) ? undefined : roleIds,
    );
  }

  /** If several fit, the refusal asks, with `idOf`'s buttons. */
  async named(
    invocation: Invocation,
    typed: string | undefined,
    standing: Standing,
    {
      preferences,
      idOf,
    }: Pick<Search<Homework>, 'preferences'> & { idOf?: (homework: Homework) => string } = {},
  ): Promise<Found> {
    const found = await resolve({
      kind: 'homework',
      typed,
      byId: async (id) => {
        const allowed = await this.byId(invocation, id, standing);
        return allowed.ok ? allowed.value : undefined;
      },
      candidates: () => this.all(invocation, standing),
      preferences,
    });
    if (found.ok) return found;
    if (found.refusal.length > 0)
      return refuse(whichMessage(invocation.reader, 'homework', found.refusal, homeworkLabel, idOf));
    const id = numberIn('homework', typed ?? '');
    if (id !== undefined) return this.byId(invocation, id, standing);
    return refuse(
      invocation.reader.say(standing === 'coach' ? 'homework-none-set' : 'homework-none-for-you', {
        isNamed: Boolean(typed),
        typed: quoted(typed ?? ''),
      }),
    );
  }

  async byId(invocation: Invocation, id: number, standing: Standing): Promise<Result<Homework, string>> {
    const { guildId, member } = invocation;
    const homework = await this.store.byId(askerOf(invocation), id);
    if (!homework) return refuse(invocation.reader.say('homework-gone'));
    const isPupil = standing === 'pupil' && [guildId, ...rolesOf(invocation)].includes(homework.roleId);
    if (isPupil || homework.ownerId === member.id || (await this.arbiters.includes(invocation)))
      return ok(homework);
    return refuse(
      standing === 'pupil'
        ? notForYouText(invocation.reader, homework)
        : invocation.reader.say('homework-not-the-coach'),
    );
  }
}
