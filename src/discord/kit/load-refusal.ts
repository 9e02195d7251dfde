import type { BudgetRefusal } from '../../support/loop-budget.js';
import type { LoadRefusal } from '../../support/refusals.js';
import { commonRefusals } from '../../text/common-refusal.js';
import type { Reader } from '../../text/reader.js';
import { type Wording, word } from '../../text/wording.js';
import { relativeTime } from './markup.js';

const REFUSALS: Wording<LoadRefusal> = commonRefusals(relativeTime);

export function loadRefusalText(reader: Reader, refusal: LoadRefusal | BudgetRefusal): string {
  return refusal.code === 'over-budget' ? reader.say('chat-over-budget') : word(reader, REFUSALS, refusal);
}
