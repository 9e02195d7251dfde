import { type ByColor, byColor } from '../../../chess/color.js';
import { colorOf, isSimulHost } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import { asksBeforeMove, sideAtBottom } from '../../../service/settings.js';
import { lookOf } from '../../../web/server/replies.js';
import type { EventSummary } from '../../events/summaries.js';
import type { EventMessage, InfoMessage } from './protocol.js';
import { Visitor } from './visitor.js';

const LEADERS = 20;

export function gameInfo(
  { id, game, isRated }: GameRecord,
  { side, session }: Visitor,
  ratings: ByColor<string | undefined>,
  chatUrl: string,
): InfoMessage {
  return {
    type: 'info',
    gameId: id,
    side: side ?? null,
    players: byColor((color) => ({ name: game.players[color].name, rating: ratings[color] ?? null })),
    variant: game.variant,
    timeControl: game.clock.control,
    isRated,
    orientation: sideAtBottom(session.chosen, side ?? 'white', game.history.start),
    confirmsMoves: asksBeforeMove(session.chosen, game),
    ...(isSimulHost(game, session.member.id) && { isSimulHost: true }),
    ...lookOf(session, chatUrl),
  };
}

export function eventMessage(
  { stage, countdownTo, placings, table }: EventSummary,
  { game }: GameRecord,
  memberId: string,
  now: number,
): EventMessage {
  return {
    type: 'event',
    stage,
    countdown: countdownTo === undefined ? null : Math.max(0, countdownTo - now),
    standings: table.flatMap(({ userIds, placing }, index) => {
      const side = userIds.map((userId) => colorOf(game, userId)).find(Boolean) ?? null;
      return index < LEADERS || side ? { ...placing, side } : [];
    }),
    own: (colorOf(game, memberId) && placings.find(({ userId }) => userId === memberId)?.placing) ?? null,
  };
}
