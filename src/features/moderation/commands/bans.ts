import { REASON_OPTION } from '../../../discord/games/arbiters.js';
import { placed } from '../../../discord/games/audiences.js';
import { command, type Handlers } from '../../../discord/kit/command.js';
import { boldName, relativeTime } from '../../../discord/kit/markup.js';
import { member, required, text } from '../../../discord/kit/options.js';
import { isModerator, type Precondition } from '../../../discord/kit/preconditions.js';
import { parseDuration } from '../../../support/parse-duration.js';
import { DAY } from '../../../support/time.js';
import type { Discipline } from '../discipline.js';

const LONGEST_BAN_DAYS = 3660;

export function banCommands(discipline: Discipline, requires: Precondition): Handlers {
  const commands = [
    command({
      name: 'club ban',
      description: 'Keep a member from challenges, events and votes in this server',
      requires,
      guard: 'by-time',
      options: {
        player: required(member('Whom to ban')),
        reason: REASON_OPTION,
        time: text('For how long, such as 12h or 30d (until it is lifted, if left out)'),
      },
      async run(context, { player, reason, time }) {
        const { reply } = context;
        if (player.isBot) return reply.tell('A bot plays no part here, so it needs no ban.');
        if (player.id === context.member.id)
          return reply.tell('You cannot ban yourself. Ask another arbiter.');
        // A ban takes an arbiter's powers, so the role must be no way to take those of whoever gave it.
        if (player.isModerator && !isModerator(context))
          return reply.tell('That member has Manage Server, so only another who has it can ban them.');
        const length = time === undefined ? undefined : parseDuration(time);
        if (time !== undefined && !(length && length <= LONGEST_BAN_DAYS * DAY))
          return reply.tell(
            'Give the time as a number and a unit, such as `12h`, `30d` or `6 months`, up to 10 years.',
          );
        const until = await discipline.ban(placed(context), player.id, { length, reason });
        await reply.confirm(
          `${boldName(player)} is banned from challenges, events and votes here, and is withdrawn from any event. Games under way go on, and their places in events stand unless they are removed. ${
            until ? `The ban ends ${relativeTime(until)}.` : '`/club unban` lifts it.'
          }`,
        );
      },
    }),
    command({
      name: 'club unban',
      description: "Lift a member's ban",
      requires,
      options: { player: required(member('Whose ban to lift')), reason: REASON_OPTION },
      async run(context, { player, reason }) {
        const wasBanned = await discipline.unban(placed(context), player.id, reason);
        await context.reply.tell(
          wasBanned ? `${boldName(player)} may play again.` : `${boldName(player)} is not banned here.`,
        );
      },
    }),
  ];
  return { commands };
}
