import { colorOf, openOffer } from '../../game/game.js';
import { type Challenge, type ChallengeAnswer, whyNotAllowed } from '../../service/challenges.js';
import { listed } from '../../words/phrases.js';
import { actAndShow } from '../games/actions.js';
import { type Command, type Context, command, type Feature } from '../kit/feature.js';
import { boldName } from '../kit/markup.js';
import { choice, member } from '../kit/options.js';
import type { Services } from '../services.js';
import { answerChallenge } from './challenge-flow.js';

const KINDS = ['challenge', 'draw', 'takeback'] as const;

/** Something that awaits the member's answer. */
interface Question {
  readonly kind: (typeof KINDS)[number];
  readonly from: { readonly id: string; readonly name: string };
  answer(): Promise<void>;
}

/** The commands behind the Accept, Decline and Cancel buttons, for those who cannot reach a button easily. */
export function answers(services: Services): Feature {
  async function answerable(context: Context, answer: ChallengeAnswer): Promise<Challenge[]> {
    const open = await services.challenges.open({ channelId: context.channelId });
    return open.filter((challenge) => !whyNotAllowed(challenge, context.member.id, answer));
  }

  async function questionsFor(context: Context, type: 'accept' | 'decline'): Promise<Question[]> {
    const record = await services.store.live(context.channelId);
    const color = record && colorOf(record.game, context.member.id);
    const offers = (['draw', 'takeback'] as const).flatMap((kind): Question[] => {
      const offer = record && openOffer(record.game, kind);
      if (!offer || !color || offer.by === color) return [];
      const action = { type, offer: kind, by: context.member.id };
      return [
        {
          kind,
          from: record.game.players[offer.by],
          answer: () => actAndShow(services, context, { id: record.id }, action),
        },
      ];
    });
    const challenges = (await answerable(context, type))
      // Of one member's challenges, the newest counts.
      .filter(
        (challenge, index, all) =>
          all.findIndex((other) => other.challenger.id === challenge.challenger.id) === index,
      )
      .map(
        (challenge): Question => ({
          kind: 'challenge',
          from: challenge.challenger,
          answer: () => answerChallenge(services, context, challenge, type),
        }),
      );
    return [...offers, ...challenges];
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
        if (!another) return only.answer();
        const all = listed(questions.map(({ kind, from }) => `a ${kind} from ${boldName(from)}`));
        await context.reply.tell(`Several things await you: ${all}. Say which with \`what\` or \`player\`.`);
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
          await answerChallenge(services, context, latest, 'cancel');
        },
      }),
    ],
  };
}
