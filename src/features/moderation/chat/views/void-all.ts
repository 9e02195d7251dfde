import { reasonLine } from '../../../../discord/games/arbiters.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, mention } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Reader } from '../../../../text/reader.js';
import type { Reach } from '../../voidings.js';

/** The count and the newest game say whether the question is still the same one. */
export const VOID_ALL = customId('void-all', { player: 'text', games: 'number', newest: 'number' });

export interface Proposal {
  readonly playerId: string;
  readonly reach: Reach;
  readonly reason: string | undefined;
  readonly seesAll: boolean;
}

export function voidAllId({ playerId, reach: { games } }: Proposal): string {
  const newest = games.reduce((most, [id]) => Math.max(most, id), 0);
  return VOID_ALL.make({ player: playerId, games: games.length, newest });
}

export function voidAllQuestion(reader: Reader, proposal: Proposal, isAskedAgain: boolean): Message {
  const { playerId, reach, reason } = proposal;
  const games = reach.games.length;
  return {
    content: lines(
      isAskedAgain && reader.say('club-void-all-changed'),
      reader.say('club-void-all-question', { games, player: mention(playerId) }),
      reach.inPlay > 0 && reader.say('club-void-all-in-play', { games: reach.inPlay }),
      reader.say('club-void-all-in-events'),
      whatStays(reader, proposal),
      reasonLine(reader, reason),
      reader.say('club-void-all-how'),
    ),
    rows: buttonRows([button(reader.say('club-void-all-button', { games }), voidAllId(proposal), 'danger')]),
  };
}

export function begunMessage(reader: Reader, proposal: Proposal): Message {
  return {
    content: lines(
      reader.say('club-void-all-begun', { games: proposal.reach.games.length }),
      whatStays(reader, proposal),
      reader.say('club-void-all-next'),
    ),
  };
}

export function nothingToVoidText(reader: Reader, proposal: Proposal): string {
  return lines(reader.say('club-void-all-none'), whatStays(reader, proposal));
}

/** Whether there are any hidden games is itself hidden. */
function whatStays(reader: Reader, { reach, seesAll }: Proposal): string {
  return lines(
    reach.own > 0 && reader.say('club-void-all-own', { games: reach.own }),
    !seesAll && reader.say('club-void-all-hidden'),
  );
}
