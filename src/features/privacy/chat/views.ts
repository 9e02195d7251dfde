import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { sentences } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import type { ExportFile } from '../export-files.js';

export const PRIVACY = customId('privacy', { step: ['export', 'ask', 'delete'] });

export function overviewMessage(reader: Reader): Message {
  return {
    content: lines(reader.say('privacy-overview'), reader.say('privacy-sites')),
    rows: buttonRows([
      button(reader.say('privacy-export-data-button'), PRIVACY.make({ step: 'export' }), 'primary'),
      button(reader.say('privacy-delete-data-button'), PRIVACY.make({ step: 'ask' })),
    ]),
  };
}

export function deletionQuestion(reader: Reader, isAskedAgain = false): Message {
  return {
    content: sentences(isAskedAgain && reader.say('privacy-question-stale'), reader.say('privacy-question')),
    rows: buttonRows([
      button(reader.say('privacy-confirm-button'), PRIVACY.make({ step: 'delete' }), 'danger'),
    ]),
  };
}

export function exportMessage(reader: Reader, { name, data, part, isLast }: ExportFile): Message {
  const ofMany = reader.say(isLast ? 'privacy-export-last-part' : 'privacy-export-part', { part });
  return {
    content: part === 1 && isLast ? reader.say('privacy-export-whole') : ofMany,
    files: [{ name, data }],
  };
}
