import { type Color, opposite } from '../../../chess/color.js';
import { REMATCH } from '../../../discord/board/ids.js';
import { GameChoice } from '../../../discord/games/game-choice.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { colorOf, hasTeam } from '../../../game/game.js';
import { isMember } from '../../../game/seat.js';
import type { GameRecord } from '../../../service/game-record.js';
import { rematchTerms } from '../challenge.js';
import { Challenges } from '../challenges.js';
import { ChallengeFlow } from './flow.js';

/** Starts a rematch that needs no challenge. Undefined for a game that is not of that kind. */
export type InstantRematch = (
  context: Context,
  record: GameRecord,
  playedAs: Color,
) => Promise<void> | undefined;

interface Needs {
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
  readonly gameChoice: GameChoice;
  readonly instantRematch: InstantRematch;
}

export function rematchCommands({ challenges, flow, gameChoice, instantRematch }: Needs): Handlers {
  /** When both players ask, the game begins. */
  async function rematch(context: Context, record: GameRecord): Promise<void> {
    const { id, game } = record;
    const color = colorOf(game, context.member.id);
    if (hasTeam(game)) return context.reply.tell(context.reader.say('challenge-vote-game-no'));
    if (!color) return tellRefusal(context, { code: 'not-a-player' });
    if (!game.outcome) return context.reply.tell(context.reader.say('challenge-game-still-being'));
    const opponent = game.players[opposite(color)];
    if (!isMember(opponent))
      return (
        instantRematch(context, record, color) ??
        context.reply.tell(context.reader.say('challenge-opponent-game-no'))
      );

    const [offered] = await challenges.open({ rematchOf: id });
    if (offered?.challenger.id === opponent.id) return flow.answer(context, offered, 'accept');
    await flow.issue(context, rematchTerms(record, color));
  }

  return {
    commands: [
      command({
        name: 'rematch',
        description: 'challenge-rematch-command',
        options: { game: gameChoice.option() },
        guard: 'by-time',
        async run(context, { game }) {
          const record = await gameChoice.chosen(context, game);
          if (record) await rematch(context, record);
        },
      }),
    ],
    controls: [
      control(REMATCH, async (context, { game }) => {
        const record = await gameChoice.chosen(context, game);
        if (record) await rematch(context, record);
      }),
    ],
  };
}
