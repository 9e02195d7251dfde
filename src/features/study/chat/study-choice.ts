import { askerOf, readersOf } from '../../../discord/games/audiences.js';
import { resolve, suggestionOf, whichMessage } from '../../../discord/games/resolver.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { matching, type Suggestion } from '../../../discord/kit/options.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { Studies } from '../studies.js';
import { maySeeStudy, type Study, type StudyHead } from '../study.js';
import { noSuchStudyText, studyLabel } from './views/studies.js';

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
      all.map((study) => suggestionOf(study)),
    );
  };

  /** As `find`, for what is then posted here. Only its owner may bring a study out of a hidden channel. */
  async findToPost(invocation: Invocation, typed: string | undefined): Promise<Result<Study, string>> {
    const found = await this.find(invocation, typed);
    const readers = { ...readersOf(invocation), memberId: invocation.member.id };
    return !found.ok || (await maySeeStudy(readers, found.value))
      ? found
      : refuse(invocation.reader.say('study-is-hidden'));
  }

  /** All chapters of a study that `find` has given. */
  pgnOf(study: Study): Promise<string> {
    return this.studies.pgnOf(study, study.name);
  }

  /** By its number or name, or this thread's. The refusal is worded for the member. */
  async find(invocation: Invocation, typed: string | undefined): Promise<Result<Study, string>> {
    const { studies } = this;
    const asker = askerOf(invocation);
    const found = await resolve<Study | StudyHead>({
      kind: 'study',
      typed: typed ?? (await studies.idIn(invocation.channelId)),
      byId: (id) => studies.readFor(asker, id),
      candidates: async () => (typed === undefined ? [] : studies.visibleTo(asker)),
    });
    const study =
      found.ok && ('game' in found.value ? found.value : await studies.readFor(asker, found.value.id));
    if (study) return ok(study);
    if (!found.ok && found.refusal.length > 0)
      return refuse(whichMessage(invocation.reader, 'study', found.refusal, studyLabel).content);
    return refuse(
      typed === undefined
        ? invocation.reader.say('study-which-study')
        : noSuchStudyText(invocation.reader, typed),
    );
  }
}
