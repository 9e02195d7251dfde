import { siteFaultText } from '../../../discord/games/site-fault.js';
import { inert } from '../../../discord/kit/markup.js';
import { MONTHS_READ } from '../../../sites/chesscom.js';
import type { Site } from '../../../sites/site.js';
import type { Reader } from '../../../text/reader.js';
import type { LinkFault } from '../linked-games.js';

export function linkFaultText(reader: Reader, fault: LinkFault): string {
  if (fault.code === 'no-such-study') return reader.say('links-no-such-study');
  if (fault.code === 'not-among-games') {
    const names = reader.list(fault.names.map(inert));
    const why = names
      ? reader.say('links-not-among-games', { names, months: MONTHS_READ })
      : reader.say('links-needs-account');
    return `${why} ${reader.say('links-copy-from-chesscom')}`;
  }
  const { site } = fault;
  if (fault.code === 'no-such-game') return reader.say('links-no-such-game', { site });
  if (fault.code === 'no-account') return reader.say('links-no-account', { site });
  if (fault.code === 'no-games') return reader.say('links-no-games', { site });
  return `${siteFaultText(reader, fault)} ${howToCopyText(reader, site)}`;
}

export function notAGameText(reader: Reader, site: Site): string {
  return `${reader.say('links-not-a-game', { site })} ${howToCopyText(reader, site)}`;
}

function howToCopyText(reader: Reader, site: Site): string {
  return reader.say(site === 'lichess' ? 'links-copy-from-lichess' : 'links-copy-from-chesscom');
}
