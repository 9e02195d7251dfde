import { type Control, control } from '../../../discord/kit/command.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { Send } from '../../../discord/kit/message.js';
import { solveUrl } from '../../../web/server/solving.js';
import type { Edge } from '../../edge-parts.js';
import { withLink } from '../../link-message.js';
import type { CurrentExercises } from '../current.js';
import { NO_FILTER } from '../exercise.js';
import { exerciseTarget } from '../live/topic.js';
import { type Sources, sourceOf } from '../source.js';
import { type ExerciseSessions, learnerOf } from './session.js';
import { BACK_TO_CHAT, OPEN_EXERCISE } from './views/rows.js';

export interface OpenBoardParts extends Edge<'links' | 'publicUrl' | 'browsing'> {
  readonly sessions: ExerciseSessions;
  readonly current: CurrentExercises;
  readonly sources: Sources;
}

export async function giveExerciseLink(parts: OpenBoardParts, context: Context, send: Send): Promise<void> {
  const { links, publicUrl, current } = parts;
  const { reader, reply, member, guildId, channelId } = context;
  if (!publicUrl) return reply.tell(reader.say('solvepage-is-off'));
  if (!(await current.of(member.id))) return reply.tell(reader.say('puzzle-none-open'));
  const token = await links.issue(
    context,
    { kind: 'exercise', guildId, targetId: exerciseTarget(member.id) },
    { name: member.name, locale: context.interaction.locale, channelId },
  );
  const { content, rows = [] } = withLink(
    reader,
    [reader.say('solvepage-link'), reader.say('solvepage-link-private')],
    reader.say('live-open-button'),
    solveUrl(publicUrl, token),
  );
  const back = button(reader.say('solvepage-back-to-chat-button'), BACK_TO_CHAT.make({}));
  await send({ content, rows: [...rows, ...buttonRows([back])] });
}

/** The link takes the place of the board in chat, which the page could not keep up to date. */
export function openBoardControls(parts: OpenBoardParts): Control[] {
  const { sessions, sources, current, browsing: queue } = parts;
  return [
    control(
      OPEN_EXERCISE,
      async (context, { kind, puzzle: id, theme, rating }) => {
        const found = await sourceOf(sources, kind).find(learnerOf(context), id);
        // Under an earlier exercise, that is the one that was meant.
        if (found?.ok) await current.set(context, { kind: found.value.kind, id, filter: { theme, rating } });
        await giveExerciseLink(parts, context, (message) => context.reply.update(message));
      },
      { queue },
    ),
    control(
      BACK_TO_CHAT,
      async (context) => {
        const found = await sessions.currentOf(sources, context);
        if (!found) return context.reply.tell(context.reader.say('puzzle-none-open'));
        const { filter } = (await current.of(context.member.id)) ?? { filter: NO_FILTER };
        await sessions.begin(context, found, { filter, send: (message) => context.reply.update(message) });
      },
      { queue },
    ),
  ];
}
