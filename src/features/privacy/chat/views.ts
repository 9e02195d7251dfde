import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import type { Message } from '../../../discord/kit/message.js';
import { sentences } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import type { ExportFile } from '../export-files.js';

export const PRIVACY = customId('privacy', { step: ['export', 'ask', 'delete'] });

export function overviewMessage(reader: Reader): Message {
  return {
    content: reader.say('privacy-store-discord-id'),
    rows: buttonRows([
      button(reader.say('privacy-export-data-button'), PRIVACY.make({ step: 'export' }), 'primary'),
      button(reader.say('privacy-delete-data-button'), PRIVACY.make({ step: 'ask' })),
    ]),
  };
}

export function deletionQuestion(reader: Reader, isAskedAgain = false): Message {
  return {
    content: sentences(
      isAskedAgain && reader.say('privacy-question-out-date'),
      reader.say('privacy-delete-all-store'),
    ),
    rows: buttonRows([
      button(reader.say('privacy-yes-delete-everything-button'), PRIVACY.make({ step: 'delete' }), 'danger'),
    ]),
  };
}

export function exportMessage(reader: Reader, { name, data, part, isLast }: ExportFile): Message {
  const ofMany = reader.say(isLast ? 'privacy-part-last-all' : 'privacy-part-all-store', { part });
  return {
    content: part === 1 && isLast ? reader.say('privacy-all-store-about') : ofMany,
    files: [{ name, data }],
  };
}
