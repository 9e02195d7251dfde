import { createHash } from 'node:crypto';
import { byColor } from '../../chess/color.js';
import type { EventTag } from '../../game/game.js';
import { chooseStart } from '../../game/start-position.js';
import type { Terms } from '../../service/game-service.js';
import { unwrap } from '../../support/result.js';
import type { Board } from './channel.js';
import { placeOfBoard } from './teams.js';

/** The game that a board becomes. `guests` are a simul's. */
export function gameTermsOf(board: Board, guests: number): Terms {
  const { event, pairing, players } = board;
  const { variant, time, isRated, format, hostColor, extra } = event.terms;
  // In Chess960 a round has one start, which nobody can know before it is paired. A match's later games get their own.
  const lot = createHash('sha256')
    .update(`${event.id} ${pairing.round} ${pairing.pairedAt}`)
    .digest()
    .readUInt32BE();
  return {
    ...unwrap(chooseStart({ variant }, (bound) => lot % bound)),
    players: byColor((color) => ({ id: players[color].userId!, name: players[color].name })),
    timeControl: time,
    isRated,
    isMandatory: true,
    isArena: format === 'arena',
    event: tagOf(board),
    extraTime: hostColor && extra ? { [hostColor]: extra * guests } : undefined,
  };
}

function tagOf({ event: { name, terms }, pairing, teams }: Board): EventTag {
  const { round, board = 0, leg, isDecider } = pairing;
  const { format, forbidsAway, hostColor } = terms;
  if (format === 'arena') return { name };
  return {
    name,
    round: leg > 1 ? `${round}.${leg}` : String(round),
    board: placeOfBoard(terms, board).board,
    ...(isDecider && { isDecider }),
    forbidsAway,
    teams: teams && byColor((color) => teams[color].name),
    simulHost: hostColor,
  };
}
