import { opposite } from '../../chess/color.js';
import { isMember } from '../../game/seat.js';
import type { Edge } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import { type ComputerCommandParts, computerCommands } from './chat/commands.js';
import { boardAddition, nextStrengthText, waitingMessage } from './chat/views.js';
import { Hints } from './hints.js';
import { Opponent } from './opponent.js';
import { followerIn, type OwnStrength } from './own-strength.js';

export interface ComputerNeeds
  extends Omit<ComputerCommandParts, 'hints'>,
    Edge<'fairPlay' | 'courier' | 'work' | 'steady'> {
  readonly ownStrength: OwnStrength;
}

/** `/computer`: an unrated game against the model of human play or the engine, with hints. */
export function computer(
  needs: ComputerNeeds,
): Feature & { readonly opponent: Opponent; readonly hints: Hints } {
  const { courier } = needs;
  const { reader } = courier;
  const opponent = new Opponent({
    ...needs,
    sayWaiting: ({ id, channelId, guestOf, positionVersion }, wait) =>
      courier.once(
        'Why the computer waits',
        needs.gameBoards
          .posterAt({ guestOf: guestOf ?? null })
          .post(channelId, waitingMessage(reader, wait), `wait${id}-${positionVersion}`),
      ),
    quietGames: () => needs.gameBoards.quietGames(),
  });
  const hints = new Hints(needs);
  return {
    topic: { name: 'starting', notes: ['computer-note'] },
    ...computerCommands({ ...needs, hints }),
    onEveryBoard: boardAddition,
    async epilogue(record, boardReader) {
      const follower = followerIn(record.game);
      const member = follower && record.game.players[opposite(follower)];
      if (!member || !isMember(member)) return {};
      const next = await needs.ownStrength.of(record.clubId, member.id);
      return { remarks: [nextStrengthText(boardReader, record, follower, next)] };
    },
    chores: [opponent.runner],
    opponent,
    hints,
  };
}
