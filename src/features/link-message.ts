import { buttonRows, linkButton } from '../discord/kit/components.js';
import { lines, smallPrint } from '../discord/kit/markup.js';
import type { Message } from '../discord/kit/message.js';
import type { Reader } from '../text/reader.js';
import { LINK_LIFETIME } from '../web/server/links.js';

/** How any feature hands a member their private link to a live page. */
export function withLink(reader: Reader, opening: readonly string[], label: string, url: string): Message {
  return {
    content: lines(
      ...opening,
      // The brackets keep Discord from making a preview.
      reader.say('live-open-board', { url }),
      smallPrint(reader.say('live-link-lasts', { duration: reader.duration(LINK_LIFETIME) })),
    ),
    rows: buttonRows([linkButton(label, url)]),
  };
}
