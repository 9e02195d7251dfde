import { button, buttonRows } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import type { Message } from '../../discord/kit/message.js';
import type { ExportFile } from './export-files.js';

export const PRIVACY = customId('privacy', { step: ['export', 'ask', 'delete'] });

export const OVERVIEW: Message = {
  content:
    'I store your Discord id, the display name that you had in each game, your games, challenges, events, studies, homework and settings, the games that you upload, and what comes of them. I read no messages.',
  rows: buttonRows([
    button('Export my data', PRIVACY.make({ step: 'export' }), 'primary'),
    button('Delete my data', PRIVACY.make({ step: 'ask' })),
  ]),
};

export const QUESTION: Message = {
  content:
    'Delete all that I store about you, in every server? Your live games are resigned. Your opponents keep their games, with your seat anonymous. Your studies go, and so does the homework that you set, with your pupils’ answers. Messages already posted stay in Discord, and a ban stays, with its reason, until it ends. This cannot be undone.',
  rows: buttonRows([button('Yes, delete everything', PRIVACY.make({ step: 'delete' }), 'danger')]),
};

export const ASKED_AGAIN: Message = {
  ...QUESTION,
  content: `That question was out of date, so nothing was deleted. ${QUESTION.content}`,
};

export const DELETED: Message = { content: 'Your data is deleted. If you play again, you start afresh.' };

export function exportMessage({ name, data, part, isLast }: ExportFile): Message {
  const ofMany = isLast
    ? `This is part ${part}, the last, of all that I store about you.`
    : `This is part ${part} of all that I store about you. More follows.`;
  return {
    content: part === 1 && isLast ? 'This is all that I store about you.' : ofMany,
    files: [{ name, data }],
  };
}
