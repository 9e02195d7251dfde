import { askerOf } from '../../../discord/games/audiences.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { member, required } from '../../../discord/kit/options.js';
import { WorkQueue } from '../../../support/work-queue.js';
import type { Edge } from '../../edge-parts.js';
import type { Dossiers } from '../dossier.js';
import type { Reports } from '../reports.js';
import { dossierMessage } from './views/dossier.js';

export function dossierCommand(
  dossiers: Dossiers,
  reports: Reports,
  { arbiters, heavy }: Edge<'arbiters' | 'heavy'>,
): Command {
  return command({
    name: 'club dossier',
    description: 'fairplay-dossier-command',
    requires: arbiters.required,
    // Each takes turns with the reviews for the engine, and the last must be done while its answer can still be sent.
    queue: new WorkQueue({ rate: heavy, concurrency: 1, most: { member: 2, server: 3, all: 8 } }),
    options: { player: required(member('fairplay-dossier-player-option')) },
    async run(context, { player }) {
      const { reader, reply, channelId } = context;
      // It would show a cheat how far they can go.
      if (player.id === context.member.id) return reply.tell(reader.say('fairplay-own-dossier'));
      if (player.isBot) return reply.tell(reader.say('fairplay-bot-dossier'));
      const arbiter = { ...askerOf(context), member: context.member, channelId };
      const dossier = await dossiers.of(arbiter, player.id);
      await reply.tell(dossierMessage(reader, player, dossier, await reports.countOpen(arbiter, player.id)));
    },
  });
}
