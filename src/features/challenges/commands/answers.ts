import { GameActions } from '../../../discord/games/actions.js';
import type { Command, Handlers } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import { choice, member } from '../../../discord/kit/options.js';
import { colorOf, hasTeam, isAgainstComputer, openOffer } from '../../../game/game.js';
import { GameService } from '../../../service/game-service.js';
import { MINUTE, type Now } from '../../../support/time.js';
import { listed } from '../../../text/phrases.js';
import type { Challenge, ChallengeAnswer } from '../challenge.js';
import { whyNotAllowed } from '../challenge.js';
import { Challenges } from '../challenges.js';
import { ChallengeFlow } from './flow.js';

const KINDS = ['challenge', 'draw', 'takeback'] as const;

/** Something that awaits the member's answer. */
interface Question {
  readonly kind: (typeof KINDS)[number];
  readonly from: { readonly id: string; readonly name: string };
  answer(): Promise<void>;
}

interface Needs {
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
  readonly games: GameService;
  readonly actions: GameActions;
  readonly now: Now;
}

/** The commands behind the Accept, Decline and Cancel buttons, for those who cannot reach a button easily. */
export function answerCommands({ challenges, flow, games, actions, now }: Needs): Handlers {
  async function answerable(context: Context, answer: ChallengeAnswer): Promise<Challenge[]> {
    const open = await challenges.open({ channelId: context.channelId });
    return open.filter((challenge) => !whyNotAllowed(challenge, context.member.id, answer));
  }

  async function questionsFor(context: Context, type: 'accept' | 'decline'): Promise<Question[]> {
    const record = await games.live(context.channelId);
    const color = record && colorOf(record.game, context.member.id);
    const offers = (['draw', 'takeback'] as const).flatMap((kind): Question[] => {
      const offer = record && openOffer(record.game, kind);
      if (!offer || (color ? offer.by === color : !hasTeam(record.game))) return [];
      const action = { type, offer: kind, by: context.member.id };
      return [
        {
          kind,
          from: record.game.players[offer.by],
          answer: () => actions.act(context, { id: record.id }, action),
        },
      ];
    });
    const challenged = (await answerable(context, type))
      // Of one member's challenges, the newest counts.
      .filter(
        (challenge, index, all) =>
          all.findIndex((other) => other.challenger.id === challenge.challenger.id) === index,
      )
      .map(
        (challenge): Question => ({
          kind: 'challenge',
          from: challenge.challenger,
          answer: () => flow.answer(context, challenge, type),
        }),
      );
    return [...offers, ...challenged];
  }

  /** An offer lapses with a move or with the game, and its answer must not fall on a challenge. A rematch is no surprise. */
  async function mayMeanAnOffer({ channelId, member }: Context, { kind, from }: Question): Promise<boolean> {
    const record = kind === 'challenge' ? await games.latest(channelId) : undefined;
    if (!record || isAgainstComputer(record.game)) return false;
    const { game, changedAt } = record;
    if (!colorOf(game, member.id) && !hasTeam(game)) return false;
    return !game.outcome || (now() - changedAt < MINUTE && !colorOf(game, from.id));
  }

  const answering = (type: 'accept' | 'decline', description: string): Command =>
    command({
      name: type,
      description,
      guard: 'by-time',
      options: {
        what: choice('Which, if several await you', KINDS),
        player: member('Whose, if several await you'),
      },
      async run(context, { what, player }) {
        const questions = (await questionsFor(context, type)).filter(
          ({ kind, from }) => kind === (what ?? kind) && from.id === (player ?? from).id,
        );
        const [only, another] = questions;
        if (!only)
          return context.reply.tell(`There is nothing of the kind for you to ${type} in this channel.`);
        if (!another && (what || player || !(await mayMeanAnOffer(context, only)))) return only.answer();
        if (!another)
          return context.reply.tell(
            `No draw offer or takeback request awaits you in your game: any that you saw has lapsed. To ${type} the challenge from ${boldName(only.from)}, send \`/${type} what:challenge\`.`,
          );
        const all = listed(questions.map(({ kind, from }) => `a ${kind} from ${boldName(from)}`));
        await context.reply.tell(
          `Several things await you: ${all}. Say which, as in \`/${type} what:${only.kind}\`, or with \`player\`.`,
        );
      },
    });

  return {
    commands: [
      answering('accept', 'Accept a challenge, a draw offer or a takeback request'),
      answering('decline', 'Decline a challenge, a draw offer or a takeback request'),
      command({
        name: 'cancel',
        description: 'Cancel your latest challenge in this channel',
        guard: 'by-time',
        async run(context) {
          const [latest] = await answerable(context, 'cancel');
          if (!latest) return context.reply.tell('You have no open challenge in this channel.');
          await flow.answer(context, latest, 'cancel');
        },
      }),
    ],
  };
}
