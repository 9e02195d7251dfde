import { type Color, opposite } from '../../chess/color.js';
import { colorOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { REMATCH } from '../board/ids.js';
import { chosenGame, gameOption } from '../games/game-choice.js';
import { tellRefusal } from '../games/refusals.js';
import { type Context, command, control, type Feature } from '../kit/feature.js';
import type { Services } from '../services.js';
import { answerChallenge, issueChallenge } from './challenge-flow.js';

/** Starts a rematch that needs no challenge. Undefined for a game that is not of that kind. */
type InstantRematch = (context: Context, record: GameRecord, playedAs: Color) => Promise<void> | undefined;

export function rematches(services: Services, instantRematch: InstantRematch): Feature {
  /** The same terms and start, with colours swapped. When both players ask, the game begins. */
  async function rematch(context: Context, record: GameRecord): Promise<void> {
    const { id, game } = record;
    const color = colorOf(game, context.member.id);
    if (!color) return tellRefusal(context, { code: 'not-a-player' });
    if (!game.outcome) return context.reply.tell('That game is still being played. A rematch can follow it.');
    const opponent = game.players[opposite(color)];
    if (!isMember(opponent))
      return (
        instantRematch(context, record, color) ??
        context.reply.tell('Your opponent in that game can no longer be challenged.')
      );

    const [offered] = await services.challenges.open({ rematchOf: id });
    if (offered?.challenger.id === opponent.id) return answerChallenge(services, context, offered, 'accept');
    await issueChallenge(services, context, {
      opponentId: opponent.id,
      color: opposite(color),
      variant: game.variant,
      start: game.history.start,
      timeControl: game.clock.control,
      rematchOf: id,
      isRated: record.isRated,
    });
  }

  return {
    commands: [
      command({
        name: 'rematch',
        description: 'Offer or accept a rematch, with colours swapped',
        options: { game: gameOption(services) },
        guard: 'by-time',
        async run(context, { game }) {
          const record = await chosenGame(services, context, game);
          if (record) await rematch(context, record);
        },
      }),
    ],
    controls: [
      control(REMATCH, async (context, { game }) => {
        const record = await chosenGame(services, context, String(game));
        if (record) await rematch(context, record);
      }),
    ],
  };
}
