import { withTimesSpeltOut } from '../../../discord/games/refusals.js';
import { scoreText } from '../../../engine/score.js';
import { ok, refuse } from '../../../support/result.js';
import type { Reader } from '../../../text/reader.js';
import { word } from '../../../text/wording.js';
import type { StudyDesk } from '../../../web/ports.js';
import type { Analyst } from '../analyst.js';
import { studyRefusalText } from '../refusals.js';
import type { Studies } from '../studies.js';
import type { StudyStore } from '../study-store.js';
import { ANALYSIS_REFUSALS } from './answers.js';
import { editNews } from './news.js';

interface Parts {
  readonly studies: Studies;
  readonly store: StudyStore;
  readonly analyst: Analyst;
}

/** Studies, as the live page needs them. */
export function studyDesk(reader: Reader, { studies, store, analyst }: Parts): StudyDesk {
  return {
    readFor: (audience, id) => studies.readFor(audience, id),
    read: (id) => store.read(id),
    heads: (ids) => store.heads({ id: { in: [...ids] } }, ids.length),
    watch(watcher) {
      studies.watch((change) => {
        const { after, made } = change;
        const news = after && made && editNews(reader, made.on, after, made.by.name, made.edit);
        watcher(change, news && (/[!?]$/.test(news) ? news : `${news}.`));
      });
    },
    async edit(...request) {
      const edited = await studies.edit(...request);
      return edited.ok || edited.refusal.code === 'unchanged'
        ? undefined
        : studyRefusalText(reader, edited.refusal);
    },
    async analyse(id, { guildId, game }, history) {
      const found = await analyst.ask({ member: { id }, guildId }, history, game.variant);
      if (found.ok) return ok(found.value.map(({ score, moves }) => ({ score: scoreText(score), moves })));
      const text = word(reader, ANALYSIS_REFUSALS, found.refusal);
      // Rate limits go by the machine's own clock.
      return refuse(withTimesSpeltOut(reader, text, Date.now()));
    },
  };
}
