import { randomInt } from 'node:crypto';
import { chooseStart } from '../../game/start-position.js';
import { DEFAULT_TIME_CONTROL, makeTimeControl, parseTimeControl } from '../../game/time-control.js';
import { castlingNoteText } from '../../words/castling-note.js';
import { CHALLENGE } from '../board/ids.js';
import { tellRefusal } from '../games/refusals.js';
import { COLOR_OPTION, FEN_OPTION, timeOption, VARIANT_OPTION } from '../games/start-options.js';
import { command, control, type Feature } from '../kit/feature.js';
import { flag, member } from '../kit/options.js';
import type { Services } from '../services.js';
import { closedChallenge } from '../views/challenge-message.js';
import { answerChallenge, issueChallenge } from './challenge-flow.js';

export function challenging(services: Services): Feature {
  const { challenges, settings, channels, tasks } = services;
  return {
    help: ['`/challenge` a member, or anyone. `/accept`, `/decline`, `/cancel`, `/rematch`.'],
    commands: [
      command({
        name: 'challenge',
        description: 'Challenge a member, or anyone, to a game of chess',
        options: {
          opponent: member('Whom to play (anyone may accept if left out)'),
          color: COLOR_OPTION,
          time: timeOption('3d (days a move), 10+5 (minutes, plus seconds a move) or none'),
          variant: VARIANT_OPTION,
          fen: FEN_OPTION,
          rated: flag('Whether it counts for ratings (yes, unless it starts from a FEN)'),
        },
        async run(context, { opponent, color, time, variant, fen, rated = true }) {
          if (opponent?.id === context.member.id)
            return context.reply.tell('You cannot challenge yourself. Name another member, or nobody.');
          if (opponent?.isBot)
            return context.reply.tell(
              'A bot cannot accept a challenge. To play against me, use `/computer`.',
            );
          const start = chooseStart({ variant, fen }, randomInt);
          if (!start.ok) return tellRefusal(context, start.refusal);
          const timeControl = parseTimeControl(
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
          await issueChallenge(services, context, terms, castlingNote && castlingNoteText(castlingNote));
        },
      }),
    ],
    controls: [
      control(CHALLENGE, async (context, { id, answer }) => {
        const challenge = await challenges.byId(id);
        if (!challenge) return tellRefusal(context, { code: 'challenge-gone' });
        await answerChallenge(services, context, challenge, answer, context.messageId);
      }),
    ],
    chores: [
      {
        name: 'challenge expiry',
        async run(shards) {
          for (const challenge of await challenges.expired(shards)) {
            const { id, channelId, messageId } = challenge;
            if (!(await challenges.remove({ id })) || !messageId) continue;
            tasks.run(
              'Closing a challenge',
              channels.edit(channelId, messageId, closedChallenge(challenge, 'has expired')),
            );
          }
        },
      },
    ],
  };
}
