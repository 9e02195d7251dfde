import { OPEN_BOARD, OPEN_STUDY_BOARD } from '../../../discord/board/ids.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { gameLabel } from '../../../discord/games/game-choice.js';
import { narrowed, whichMessage } from '../../../discord/games/resolver.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { isSimulHost } from '../../../game/game.js';
import type { OngoingGame } from '../../../service/ongoing-game.js';
import { PAGE_PATH } from '../../../web/ports.js';
import type { Edge } from '../../edge-parts.js';
import { type SimulParts, simulBoards } from '../../playing/simul-boards.js';
import type { StudyThreads } from '../../study/chat/thread.js';
import { Studies } from '../../study/studies.js';
import { linkMessage, studyLinkMessage } from './views.js';

export interface LiveCommandParts
  extends SimulParts,
    Edge<'links' | 'games' | 'gameChoice' | 'browsing' | 'publicUrl'> {
  readonly studyThreads: StudyThreads;
  readonly studies: Studies;
}

export function liveCommands(parts: LiveCommandParts): Handlers {
  const { links, games, ownGames, gameChoice, studyThreads, studies, browsing, publicUrl } = parts;

  /** The member's own here or in a thread of this channel, else this channel's live one, else their own in the server. */
  async function giveLikeliestLink(context: Context): Promise<void> {
    const { reader, member, guildId, channelId } = context;
    const own = (await ownGames.ongoing(member.id))
      .filter((game) => game.guildId === guildId)
      .sort((a, b) => b.id - a.id);
    const isNear = (game: OngoingGame): boolean => [game.channelId, game.parentChannelId].includes(channelId);
    const watched = own.some(isNear) ? undefined : await games.ongoing(channelId);
    if (!publicUrl || watched || own.length === 0) return giveLink(context, watched?.id);
    const fitting = narrowed(own, [
      (game) => game.channelId === channelId,
      isNear,
      ({ clock }) => clock.control.kind === 'minutes',
    ]);
    // Any board will do for a simul's host, whom the page takes round them.
    const [first] = fitting;
    const isOfItsSimul = (game: OngoingGame): boolean =>
      isSimulHost(game, member.id) && game.parentChannelId === first?.parentChannelId;
    await (fitting.length === 1 || fitting.every(isOfItsSimul)
      ? giveLink(context, fitting.at(-1)!.id)
      : context.reply.tell(
          whichMessage(reader, 'game', fitting, gameLabel, ({ id }) => OPEN_BOARD.make({ game: id })),
        ));
  }

  async function giveLink(context: Context, game: string | number | undefined): Promise<void> {
    if (!publicUrl) return context.reply.tell(context.reader.say('live-is-off'));
    // A link shows no position, so it starts no clock.
    const record = await gameChoice.chosen({ ...context, onceAnswered: [] }, game);
    if (!record) return;
    const token = await links.issue(
      context,
      { kind: 'game', guildId: record.guildId, targetId: record.id },
      { name: '', locale: context.interaction.locale, leadsAfter: await games.newestId() },
      await simulBoards(parts, record, context.member.id),
    );
    // A browser sends the fragment to nobody, so it is in no log, referrer or preview.
    await context.reply.tell(
      linkMessage(context.reader, record, context.member.id, `${publicUrl}${PAGE_PATH}#${token}`),
    );
  }

  async function giveStudyLink(context: Context, id: number): Promise<void> {
    if (!publicUrl) return context.reply.tell(context.reader.say('live-is-off'));
    const study = await studies.readFor(askerOf(context), id);
    if (!study) return context.reply.tell(context.reader.say('live-no-study'));
    const token = await links.issue(
      context,
      { kind: 'study', guildId: study.guildId, targetId: id },
      { name: context.member.name, locale: context.interaction.locale },
    );
    await context.reply.tell(
      studyLinkMessage(context.reader, study, `${publicUrl}${PAGE_PATH}study#${token}`),
    );
  }

  return {
    commands: [
      command({
        name: 'live',
        description: 'live-command',
        options: { game: gameChoice.option('live-game-option') },
        queue: browsing,
        async run(context, { game }) {
          if (game !== undefined) return giveLink(context, game);
          const study = await studyThreads.at(context);
          await (study ? giveStudyLink(context, study.id) : giveLikeliestLink(context));
        },
      }),
    ],
    controls: [
      control(OPEN_BOARD, (context, { game }) => giveLink(context, game), { queue: browsing }),
      control(OPEN_STUDY_BOARD, (context, { study }) => giveStudyLink(context, study), { queue: browsing }),
    ],
  };
}
