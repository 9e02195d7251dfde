import type { BudgetRefusal } from '../../support/loop-budget.js';
import type { LoadRefusal } from '../../support/work-queue.js';
import { relativeTime } from './markup.js';

export function loadRefusalText(refusal: LoadRefusal | BudgetRefusal): string {
  switch (refusal.code) {
    case 'over-budget':
      return 'You have sent more than I can answer just now, so this did nothing. Try again in a minute.';
    case 'queue-full':
      return 'I have too many such requests waiting. Please try again in a minute.';
    case 'own-queue-full':
      return `You have ${refusal.limit} such requests under way, which is the limit. Try again when one is done.`;
    case 'too-many-requests':
      return `You have reached the limit of ${refusal.limit} ${refusal.what} ${refusal.period}. Try again ${relativeTime(refusal.retryAt)}.`;
  }
}
