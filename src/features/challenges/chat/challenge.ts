import { randomInt } from 'node:crypto';
import { tellRefusal } from '../../../discord/games/refusals.js';
import {
  COLOR_OPTION,
  FEN_OPTION,
  timeOption,
  VARIANT_OPTION,
} from '../../../discord/games/start-options.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import { flag, member } from '../../../discord/kit/options.js';
import { CommandRegistry } from '../../../discord/kit/registry.js';
import { chooseStart } from '../../../game/start-position.js';
import { DEFAULT_TIME_CONTROL, makeTimeControl } from '../../../game/time-control.js';
import { isDirect } from '../../../service/outlets.js';
import { Settings } from '../../../service/settings.js';
import { castlingNoteText } from '../../../text/castling-note.js';
import { readTimeControl } from '../../../text/typed-time-control.js';
import type { Edge } from '../../edge-parts.js';
import { Challenges } from '../challenges.js';
import { ChallengeFlow } from './flow.js';
import { Seeking } from './seeking.js';
import { CHALLENGE, challengeRefusalText, notHereMessage } from './views.js';

interface Needs extends Edge<'gameLinks'> {
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
  readonly seeking: Seeking;
  readonly settings: Settings;
  readonly registry: CommandRegistry;
}

export function challengeCommands({
  challenges,
  flow,
  seeking,
  settings,
  registry,
  gameLinks,
}: Needs): Handlers {
  return {
    commands: [
      command({
        name: 'challenge',
        description: 'challenge-command',
        options: {
          opponent: member('challenge-opponent-option'),
          color: COLOR_OPTION,
          time: timeOption('challenge-time-option'),
          variant: VARIANT_OPTION,
          fen: FEN_OPTION,
          rated: flag('challenge-rated-option'),
        },
        async run(context, options) {
          const given = await gameLinks.asPosition(context, options);
          if (!given) return;
          const { opponent, color, time, variant, fen, rated = true } = given;
          if (opponent?.id === context.member.id)
            return context.reply.tell(context.reader.say('challenge-not-yourself'));
          if (opponent?.isBot) return context.reply.tell(context.reader.say('challenge-bot-cannot-accept'));
          if (opponent && isDirect(context))
            return context.reply.tell(notHereMessage(context.reader, registry.installLink));
          const start = chooseStart({ variant, fen }, randomInt);
          if (!start.ok) return tellRefusal(context, start.refusal);
          const timeControl = readTimeControl(
            time ??
              (await settings.club(context.guildId)).timeControl ??
              makeTimeControl(DEFAULT_TIME_CONTROL),
          );
          if (!timeControl.ok) return tellRefusal(context, timeControl.refusal);

          const { castlingNote, ...from } = start.value;
          const terms = {
            ...from,
            isStartDrawn: variant === 'chess960' && fen === undefined,
            opponentId: opponent?.id ?? null,
            color: color === 'white' || color === 'black' ? color : null,
            timeControl: timeControl.value,
            rematchOf: null,
            isRated: rated && fen === undefined,
          };
          await (opponent
            ? flow.issue(context, terms, castlingNote && castlingNoteText(context.reader, castlingNote))
            : seeking.seek(context, terms, castlingNote));
        },
      }),
    ],
    controls: [
      control(CHALLENGE, async (context, { id, answer }) => {
        const challenge = await challenges.byId(id);
        if (!challenge)
          return context.reply.tell(challengeRefusalText(context.reader, { code: 'challenge-gone' }));
        await flow.answer(context, challenge, answer, context.messageId);
      }),
    ],
  };
}
