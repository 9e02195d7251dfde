import { REASON_OPTION } from '../../../discord/games/arbiters.js';
import { placed } from '../../../discord/games/audiences.js';
import { command, type Handlers } from '../../../discord/kit/command.js';
import { boldName, relativeTime } from '../../../discord/kit/markup.js';
import { member, required, text } from '../../../discord/kit/options.js';
import { isModerator, type Precondition } from '../../../discord/kit/preconditions.js';
import { parseDuration } from '../../../support/parse-duration.js';
import { DAY } from '../../../support/time.js';
import { sentences } from '../../../text/phrases.js';
import type { Discipline } from '../discipline.js';

const LONGEST_BAN_DAYS = 3660;

export function banCommands(discipline: Discipline, requires: Precondition): Handlers {
  const commands = [
    command({
      name: 'club ban',
      description: 'club-ban-command',
      requires,
      guard: 'by-time',
      options: {
        player: required(member('club-ban-player-option')),
        reason: REASON_OPTION,
        time: text('club-ban-time-option'),
      },
      async run(context, { player, reason, time }) {
        const { reader, reply } = context;
        if (player.isBot) return reply.tell(reader.say('club-cannot-ban-bot'));
        if (player.id === context.member.id) return reply.tell(reader.say('club-cannot-ban-yourself'));
        // A ban takes an arbiter's powers, so the role must be no way to take those of whoever gave it.
        if (player.isModerator && !isModerator(context))
          return reply.tell(reader.say('club-cannot-ban-moderator'));
        const length = time === undefined ? undefined : parseDuration(time);
        if (time !== undefined && !(length && length <= LONGEST_BAN_DAYS * DAY))
          return reply.tell(reader.say('club-bad-ban-time'));
        const until = await discipline.ban(placed(context), player.id, { length, reason });
        await reply.confirm(
          sentences(
            reader.say('club-now-banned', { player: boldName(player) }),
            until
              ? reader.say('club-ban-ends', { when: relativeTime(until) })
              : reader.say('club-how-to-unban'),
          ),
        );
      },
    }),
    command({
      name: 'club unban',
      description: 'club-unban-command',
      requires,
      options: { player: required(member('club-unban-player-option')), reason: REASON_OPTION },
      async run(context, { player, reason }) {
        const wasBanned = await discipline.unban(placed(context), player.id, reason);
        await (wasBanned
          ? context.reply.confirm(context.reader.say('club-unbanned', { player: boldName(player) }))
          : context.reply.tell(context.reader.say('club-not-banned', { player: boldName(player) })));
      },
    }),
  ];
  return { commands };
}
