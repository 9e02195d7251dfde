import { controlRow, sheetOf } from './controls.js';
import { avatar, button, element } from './dom.js';
import type { Mentions } from './inline-markdown.js';
import { markdown } from './markdown.js';
import type { AppUse, FileView, MessageView, Press } from './protocol.js';
import { notifies, type Viewpoint } from './viewpoint.js';

export function drawMessage(
  message: MessageView,
  view: Viewpoint,
  mentions: Mentions,
  on: { press(press: Press): void; useApp(use: AppUse): void },
): HTMLElement {
  const { botName, messageCommands } = view.snapshot;
  const author = message.authorId && view.nameOf(message.authorId);
  const apps = messageCommands.map((name) => ({ label: name, value: name }));
  const article = element(
    'article',
    { className: 'message', id: `message-${message.id}` },
    message.command &&
      element('p', { className: 'small-print' }, `${view.nameOf(message.askedBy)} used ${message.command}`),
    author
      ? element('header', {}, avatar(author), author)
      : element('header', {}, avatar(botName, 'bot'), botName, element('span', { className: 'tag' }, 'APP')),
    ...sheetOf({ className: 'apps', ariaLabel: 'Apps' }, '⋯', apps, (name) =>
      on.useApp({ messageId: message.id, name }),
    ),
    message.isThinking && element('p', { className: 'thinking' }, `${botName} is thinking…`),
    ...markdown(message.content, mentions),
    ...message.files.map(attachment),
    ...message.rows.map((row) =>
      controlRow(row, (customId, value) => on.press({ messageId: message.id, customId, value }), mentions),
    ),
    message.isPrivate &&
      element(
        'p',
        { className: 'small-print' },
        'Only you can see this · ',
        button('link', () => view.dismiss(message), 'Dismiss message'),
      ),
  );
  article.classList.toggle('private', message.isPrivate);
  article.classList.toggle('notified', notifies(message, view.place.memberId));
  return article;
}

function attachment({ url, name, size, description, isImage }: FileView): HTMLElement {
  if (isImage) return element('img', { src: url, alt: description ?? name });
  const kilobytes = element('small', {}, ` ${Math.ceil(size / 1024)} KB`);
  return element('a', { className: 'file', href: url, download: name }, name, kilobytes);
}
