import { reasonOption } from '../../../discord/games/arbiters.js';
import { placed } from '../../../discord/games/audiences.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { relativeTime } from '../../../discord/kit/markup.js';
import { member, required } from '../../../discord/kit/options.js';
import { isOpenToAll } from '../../../discord/kit/visibility.js';
import type { Edge } from '../../edge-parts.js';
import type { KnownArbiters } from '../known-arbiters.js';
import { REPORTS_A_DAY, type Reports } from '../reports.js';
import { filedText, LONGEST_REPORT } from './views/reports.js';

export function reportCommand(reports: Reports, known: KnownArbiters, { roles }: Edge<'roles'>): Command {
  return command({
    name: 'report',
    description: 'fairplay-report-command',
    guard: 'by-time',
    options: {
      player: required(member('fairplay-report-player-option')),
      reason: required(reasonOption('fairplay-report-reason-option', LONGEST_REPORT)),
    },
    async run(context, { player, reason }) {
      const { reader, reply, guildId } = context;
      if (player.isBot) return reply.tell(reader.say('fairplay-cannot-report-bot'));
      if (player.id === context.member.id) return reply.tell(reader.say('fairplay-cannot-report-yourself'));
      if (!reason) return reply.tell(reader.say('fairplay-needs-reason'));
      const ownerId = roles.serverOf(guildId)?.ownerId;
      const arbiterIds = [...(ownerId ? [ownerId] : []), ...(await known.latest(guildId))];
      const filed = await reports.file(placed(context), player, reason, arbiterIds);
      if (filed.ok) return reply.confirm(filedText(reader, player, filed.value, isOpenToAll(context)));
      const when = relativeTime(filed.refusal.retryAt);
      await reply.tell(reader.say('fairplay-too-many-reports', { limit: REPORTS_A_DAY, when }));
    },
  });
}
