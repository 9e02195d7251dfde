import { type Command, command, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import { choice, member } from '../../../discord/kit/options.js';
import { colorOf, hasTeam, isAgainstComputer, openOffer } from '../../../game/game.js';
import { MINUTE } from '../../../support/time.js';
import type { Phrase } from '../../../text/reader.js';
import { type Challenge, type ChallengeAnswer, whyNotAllowed } from '../../challenges/challenge.js';
import { Challenges } from '../../challenges/challenges.js';
import { ChallengeFlow } from '../../challenges/chat/flow.js';
import type { Core } from '../../core-parts.js';
import { GameActions } from './actions.js';

const KINDS = ['challenge', 'draw', 'takeback'] as const;

/** Something that awaits the member's answer. */
interface Question {
  readonly kind: (typeof KINDS)[number];
  readonly from: { readonly id: string; readonly name: string };
  answer(): Promise<void>;
}

interface Needs extends Core<'games' | 'now'> {
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
  readonly actions: GameActions;
}

/** The commands behind the Accept, Decline and Cancel buttons, for those who cannot reach a button easily. */
export function answerCommands({ challenges, flow, games, actions, now }: Needs): Handlers {
  async function answerable(context: Context, answer: ChallengeAnswer): Promise<Challenge[]> {
    const open = await challenges.open({ channelId: context.channelId });
    return open.filter((challenge) => !whyNotAllowed(challenge, context.member.id, answer));
  }

  async function questionsFor(context: Context, type: 'accept' | 'decline'): Promise<Question[]> {
    const record = await games.ongoing(context.channelId);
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

  const answering = (type: 'accept' | 'decline', description: Phrase): Command =>
    command({
      name: type,
      description,
      guard: 'by-time',
      options: { what: choice('challenge-what-option', KINDS), player: member('challenge-player-option') },
      async run(context, { what, player }) {
        const { reader } = context;
        const questions = (await questionsFor(context, type)).filter(
          ({ kind, from }) => kind === (what ?? kind) && from.id === (player ?? from).id,
        );
        const [only, another] = questions;
        if (!only)
          return context.reply.tell(
            reader.say(type === 'accept' ? 'challenge-nothing-to-accept' : 'challenge-nothing-to-decline'),
          );
        if (!another && (what || player || !(await mayMeanAnOffer(context, only)))) return only.answer();
        if (!another)
          return context.reply.tell(
            reader.say(
              type === 'accept' ? 'challenge-offer-lapsed-accept' : 'challenge-offer-lapsed-decline',
              { from: boldName(only.from), type },
            ),
          );
        const all = reader.list(
          questions.map(({ kind, from }) =>
            reader.say('challenge-question-from', { kind, from: boldName(from) }),
          ),
        );
        await context.reply.tell(reader.say('challenge-several-await', { all, type, kind: only.kind }));
      },
    });

  return {
    commands: [
      answering('accept', 'challenge-accept-command'),
      answering('decline', 'challenge-decline-command'),
      command({
        name: 'cancel',
        description: 'challenge-cancel-command',
        guard: 'by-time',
        async run(context) {
          const [latest] = await answerable(context, 'cancel');
          if (!latest) return context.reply.tell(context.reader.say('challenge-none-to-cancel'));
          await flow.answer(context, latest, 'cancel');
        },
      }),
    ],
  };
}
