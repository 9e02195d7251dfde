import type { Attachment } from 'discord.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context, Member } from '../../../discord/kit/invocation.js';
import { lines, mention, playerName, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { file, member, shortText } from '../../../discord/kit/options.js';
import { ok, refuse } from '../../../support/result.js';
import { WorkQueue } from '../../../support/work-queue.js';
import { word } from '../../../text/wording.js';
import type { Core } from '../../core-parts.js';
import { afterFetching } from '../../elsewhere/chat/fetching.js';
import type { SiteGames } from '../../elsewhere/site-games.js';
import { MOST_GAMES } from '../games-here.js';
import type { Insights } from '../insights.js';
import type readFile from '../reader-worker.js';
import { FILE_REFUSALS, fileNote } from './views/file.js';
import { insightsMessage } from './views/message.js';

export interface InsightsCommandParts extends UploadParts, Core<'worker' | 'heavy'> {
  readonly insights: Insights;
  readonly siteGames: SiteGames;
}

const READER = 'dist/features/insights/reader-worker.js';

export function insightsCommand(parts: InsightsCommandParts): Command {
  const { insights, siteGames, worker, heavy } = parts;
  // The work is background steps, which take turns, so one long record does not keep a short one waiting.
  const queue = new WorkQueue({ rate: heavy, concurrency: 4, most: { member: 5, server: 50, all: 200 } });

  async function ofMember(context: Context, player: Member, siteNote: string): Promise<Message | string> {
    const { reader } = context;
    const isOwn = player.id === context.member.id;
    const { games, leftOut } = await insights.gamesOf(askerOf(context), player.id);
    const who = mention(player.id);
    const isCut = games.filter(({ source }) => source === 'here').length + leftOut === MOST_GAMES;
    const notes = lines(
      isCut && smallPrint(reader.say('insights-only-latest', { most: MOST_GAMES })),
      leftOut > 0 && smallPrint(reader.say('insights-left-out', { leftOut })),
      siteNote,
    );
    if (games.length === 0) {
      const isLinked = (await siteGames.accountsOf(askerOf(context), player.id)).length > 0;
      const own = isLinked ? 'insights-none-fetched' : 'insights-no-own-games';
      return lines(isOwn ? reader.say(own) : reader.say('insights-no-games', { who }), notes);
    }
    return insightsMessage(reader, await insights.report(games, isOwn ? player.id : undefined), who, notes);
  }

  async function ofFile(
    context: Context,
    upload: Attachment,
    player: Member,
    typed: string | undefined,
  ): Promise<Message | string> {
    const { reader, interaction } = context;
    const isOwn = player.id === context.member.id;
    const accounts = await siteGames.accountsOf(askerOf(context), player.id);
    const known = [player, ...accounts]
      .map(({ name }) => name)
      .concat(isOwn ? interaction.user.username : []);
    const answer = await readUploaded(parts, context, upload, async (bytes) => {
      const read = await worker.run<typeof readFile>(READER, { bytes, typed, known }, [bytes.buffer]);
      if (!read.ok) return refuse(word(reader, FILE_REFUSALS, read.refusal));
      const { games, names } = read.value;
      const who = reader.list(names.map((name) => playerName({ name })));
      const notes = fileNote(reader, read.value);
      if (games.length === 0) return refuse(lines(reader.say('insights-none-in-file', { who }), notes));
      return ok(
        await insightsMessage(
          reader,
          await insights.report(games, isOwn ? player.id : undefined),
          who,
          notes,
        ),
      );
    });
    return answer.ok ? answer.value : answer.refusal;
  }

  return command({
    name: 'insights',
    description: 'insights-command',
    options: {
      player: member('insights-player-option'),
      file: file('insights-file-option'),
      name: shortText('insights-name-option', 100),
    },
    async run(context, { player, file: upload, name }) {
      const { reader, reply } = context;
      const whose = player ?? context.member;
      if (upload) return reply.tell(await ofFile(context, upload, whose, name));
      if (name !== undefined) return reply.tell(reader.say('insights-name-needs-file'));
      await afterFetching({ siteGames, queue }, context, whose.id, async (note) =>
        reply.tell(await ofMember(context, whose, note)),
      );
    },
  });
}
