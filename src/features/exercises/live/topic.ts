import { crc32 } from 'node:zlib';
import { SECOND } from '../../../support/time.js';
import { solveRequests } from '../../../web/server/solving.js';
import type { LiveTopic } from '../../../web/server/topic.js';
import { ExercisePage, type ExercisePageParts, type ExerciseRequest } from './page.js';
import { EXERCISE_ACTIONS } from './protocol.js';

/** A member has one link for all their exercises. Links are looked up by their targets, so members' should differ. */
export function exerciseTarget(memberId: string): number {
  return 1 + (crc32(memberId) % 999_999_999);
}

/** Every kind of exercise, on the solving page. */
export function exercisePages(parts: ExercisePageParts): LiveTopic<ExerciseRequest> {
  const pages = new Set<ExercisePage>();
  return {
    kind: 'exercise',
    requests: solveRequests(EXERCISE_ACTIONS),
    poll: {
      interval: SECOND,
      async run() {
        // One that fails holds up no other.
        const failures: unknown[] = [];
        for (const page of pages)
          if (!page.isBusy) await page.catchUp().catch((error: unknown) => failures.push(error));
        if (failures.length > 0) throw failures[0];
      },
    },
    start() {},
    async join(session) {
      const page = new ExercisePage(parts, session);
      await page.catchUp();
      pages.add(page);
      session.connection.onClose(() => pages.delete(page));
      session.connection.startPinging();
      return { answer: (request) => page.answer(request), notice() {} };
    },
  };
}
