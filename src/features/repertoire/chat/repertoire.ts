import { resolve, suggestionOf, whichMessage } from '../../../discord/games/resolver.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { flag, integer, matching, text } from '../../../discord/kit/options.js';
import { paged } from '../../../discord/kit/paging.js';
import type { Core } from '../../core-parts.js';
import { afterFetching } from '../../elsewhere/chat/fetching.js';
import { type ExerciseSessions, learnerOf } from '../../exercises/chat/session.js';
import { type AgendaParts, agendaOf } from '../agenda.js';
import type { DailyCalls } from '../daily-call.js';
import { gameAgainstBook } from '../departures.js';
import { checkSiteGames, type SiteCheckParts } from '../site-check.js';
import type { DueMoves } from '../source.js';
import { CHOOSE_REMOVAL, DRILL, DRILL_CALL, REMOVE_REPERTOIRE, REPERTOIRE_PAGE } from './views/ids.js';
import { listMessage, removeQuestion, repertoireLabel } from './views/repertoire.js';

interface Parts extends AgendaParts, SiteCheckParts, Core<'archive' | 'browsing'> {
  readonly sessions: ExerciseSessions;
  readonly dueMoves: DueMoves;
  readonly calls: DailyCalls;
}

export function repertoireCommands(parts: Parts): Handlers {
  const { repertoires, sessions, dueMoves, calls, siteGames, browsing: queue } = parts;

  async function drill(context: Context): Promise<void> {
    await sessions.begin(context, await dueMoves.ask(learnerOf(context)));
  }

  async function setCall(context: Context, isOn: boolean): Promise<void> {
    await calls.set(context, isOn);
    await context.reply.confirm(context.reader.say(isOn ? 'repertoire-calls-on' : 'repertoire-calls-off'));
  }

  async function list({ reader, member: { id } }: Context, page: number, note = ''): Promise<Message> {
    // First, since it may make moves due.
    const onSites = await checkSiteGames(parts, id);
    return listMessage(reader, paged(await repertoires.of(id), page), {
      onSites,
      note,
      agenda: await agendaOf(parts, id),
      lastGame: await gameAgainstBook(parts, id),
      isCalled: await calls.isOn(id),
    });
  }

  async function remove(
    context: Context,
    typed: string | number | undefined,
    how: 'ask' | 'tell' | 'update',
  ): Promise<void> {
    const { reader, reply, member } = context;
    const own = await repertoires.of(member.id);
    const found = await resolve({
      kind: 'repertoire',
      typed,
      byId: async (id) => own.find((one) => one.id === id),
      candidates: async () => own,
    });
    if (!found.ok)
      return reply.tell(
        found.refusal.length > 0
          ? whichMessage(reader, 'repertoire', found.refusal, repertoireLabel)
          : reader.say(own.length > 0 ? 'repertoire-no-such' : 'repertoire-none'),
      );
    if (how === 'ask') return reply.tell(removeQuestion(reader, found.value));
    await repertoires.remove(member.id, found.value);
    await reply[how]({ content: reader.say('repertoire-removed', { repertoire: boldName(found.value) }) });
  }

  return {
    commands: [
      command({
        name: 'repertoire drill',
        description: 'repertoire-drill-command',
        queue,
        options: { remind: flag('repertoire-remind-option') },
        run: (context, { remind }) => (remind === undefined ? drill(context) : setCall(context, remind)),
      }),
      command({
        name: 'repertoire list',
        description: 'repertoire-list-command',
        options: { page: integer('chat-page-option', 1, 1000) },
        async run(context, { page = 1 }) {
          const { id } = context.member;
          const hasAny = (await repertoires.of(id)).length > 0;
          await afterFetching({ siteGames, queue }, context, hasAny ? id : undefined, async (note) =>
            context.reply.tell(await list(context, page, note)),
          );
        },
      }),
      command({
        name: 'repertoire remove',
        description: 'repertoire-remove-command',
        queue,
        guard: 'by-time',
        options: {
          repertoire: text('repertoire-option', async ({ member, reader }, typed) =>
            matching(
              typed,
              (await repertoires.of(member.id)).map((one) => suggestionOf(one, reader.side(one.color))),
            ),
          ),
          confirm: flag('repertoire-confirm-option'),
        },
        run: (context, { repertoire, confirm }) => remove(context, repertoire, confirm ? 'tell' : 'ask'),
      }),
    ],
    controls: [
      control(DRILL, drill),
      control(DRILL_CALL, (context, { to }) => setCall(context, to === 'on')),
      control(REPERTOIRE_PAGE, async (context, { page }) => context.reply.update(await list(context, page))),
      control(CHOOSE_REMOVAL, (context) => remove(context, Number(context.chosen), 'ask')),
      control(REMOVE_REPERTOIRE, (context, { repertoire }) => remove(context, repertoire, 'update')),
    ].map((one) => ({ ...one, queue })),
  };
}
