import { askerOf } from '../../../discord/games/audiences.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { matching, type Suggestion } from '../../../discord/kit/options.js';
import type { Study } from '../../../service/study.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { Studies } from '../studies.js';
import { noSuchStudyText, sameNameText } from '../views/studies.js';

/** A suggestion's whole label is read too, as some clients send that in place of its value. */
const STUDY_NUMBER = /^\s*(?:study\s*)?#?(\d{1,9})(?: · .*|\s*)$/i;

/** The `study` option, by which commands name a study. */
export class StudyChoice {
  constructor(
    private readonly studies: Studies,
    private readonly suggesting: WorkQueue,
  ) {}

  /** The member's own, and the others that they can see. */
  readonly suggest = async (invocation: Invocation, typed: string): Promise<Suggestion[]> => {
    const found = await this.suggesting.run(invocation, () => this.studies.visibleTo(askerOf(invocation)));
    const all = found.ok ? found.value : [];
    return matching(
      typed,
      all.map(({ id, name }) => ({ name: `${id} · ${name}`, value: String(id) })),
    );
  };

  /** By its number or name, or this thread's. The refusal is worded for the member. */
  async find(invocation: Invocation, typed: string | undefined): Promise<Result<Study, string>> {
    const { studies } = this;
    const ids =
      typed === undefined ? [await studies.idIn(invocation.channelId)] : await this.idsOf(invocation, typed);
    if (ids.length > 1) return refuse(sameNameText(ids.length));
    const [id] = ids;
    const study = id ? await studies.readFor(askerOf(invocation), id) : undefined;
    if (study) return ok(study);
    return refuse(
      typed === undefined ? 'Name a `study`, or send this in its thread.' : noSuchStudyText(typed),
    );
  }

  private async idsOf(invocation: Invocation, typed: string): Promise<number[]> {
    const number = STUDY_NUMBER.exec(typed)?.[1];
    if (number) return [Number(number)];
    const all = await this.studies.visibleTo(askerOf(invocation));
    return all.filter(({ name }) => name.toLowerCase() === typed.trim().toLowerCase()).map(({ id }) => id);
  }
}
