import type { Command, Handlers } from '../../../discord/kit/command.js';
import type { Edge } from '../../edge-parts.js';
import type { Writer } from '../../outbox/chat/sender.js';
import type { KnownArbiters } from '../known-arbiters.js';
import type { Reports } from '../reports.js';
import { noticeMessage } from './views/reports.js';

export type NoticeParts = Edge<'arbiters' | 'roles' | 'chat'>;

/** Tells an arbiter of a report. Discord is asked first whether they still are one. */
export function noticeWriter(
  reports: Reports,
  known: KnownArbiters,
  { arbiters, roles, chat }: NoticeParts,
): Writer {
  return {
    async write(reader, { userId, aboutId }) {
      const place = await reports.placeOf(aboutId);
      if (!place) return undefined;
      const { guildId, placeId } = place;
      const { isInServer, canSee, roleIds } = await chat.accessOf(guildId, userId, placeId);
      if (!isInServer || !(await arbiters.includesHolder(guildId, userId, roleIds))) {
        await known.forget(guildId, userId);
        return undefined;
      }
      const report = await reports.byId({ guildId, memberId: userId, canSee: async () => canSee }, aboutId);
      return report && noticeMessage(reader, roles.serverOf(guildId) ?? { name: '' }, report);
    },
  };
}

/** Has a feature's `/club` and `/event` commands note each arbiter who uses one. A refusal notes nothing. */
export function noticingArbiters<Some extends Handlers>(
  feature: Some,
  known: KnownArbiters,
  { arbiters }: NoticeParts,
): Some {
  const noticing = (one: Command): Command => ({
    ...one,
    async run(context, given) {
      await one.run(context, given);
      if (context.reply.hasShownResult)
        context.onceAnswered.push(async () => {
          if (await arbiters.includes(context)) await known.note(context);
        });
    },
  });
  return {
    ...feature,
    commands: feature.commands?.map((one) => (/^(club|event) /.test(one.name) ? noticing(one) : one)),
  };
}
