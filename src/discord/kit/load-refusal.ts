import type { BudgetRefusal } from '../../support/loop-budget.js';
import type { LoadRefusal } from '../../support/work-queue.js';
import type { Reader } from '../../text/reader.js';
import { relativeTime } from './markup.js';

export function loadRefusalText(reader: Reader, refusal: LoadRefusal | BudgetRefusal): string {
  switch (refusal.code) {
    case 'over-budget':
      return reader.say('chat-over-budget');
    case 'queue-full':
      return reader.say('chat-queue-full');
    case 'own-queue-full':
      return reader.say('chat-own-queue-full', { limit: refusal.limit });
    case 'too-many-requests':
      return reader.say('chat-too-many-requests', {
        limit: refusal.limit,
        what: refusal.what,
        period: refusal.period,
        when: relativeTime(refusal.retryAt),
      });
  }
}
