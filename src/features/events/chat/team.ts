import { naming } from '../../../discord/games/resolver.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import { CONTENT_LIMIT } from '../../../discord/kit/message.js';
import { flag, integer, member, shortText } from '../../../discord/kit/options.js';
import type { Edge } from '../../edge-parts.js';
import type { Captains } from '../captains.js';
import { type ClubEvent, hasTeams, isListed } from '../event.js';
import type { EventStore } from '../event-store.js';
import { TEAM_LIMITS, teamOfEntrant } from '../teams.js';
import type { EventChoice } from './choice.js';
import { applicantOf } from './entry.js';
import { eventRefusalText, joinedText } from './views/answers.js';
import { rosterText, teamsText } from './views/teams.js';

interface Needs extends Edge<'arbiters'> {
  readonly captains: Captains;
  readonly store: EventStore;
  readonly choice: EventChoice;
}

const LONGEST_NAME = 24;

export function teamCommand({ captains, store, choice, arbiters }: Needs): Command {
  async function make(context: Context, event: ClubEvent, name: string): Promise<void> {
    const { reader, reply } = context;
    const made = await captains.makeTeam(context, event, name, applicantOf(context));
    if (!made.ok) return reply.tell(eventRefusalText(reader, event, made.refusal));
    const values = { team: boldName({ name }), naming: naming('event', event) };
    await reply.confirm(
      'how' in made.value
        ? lines(reader.say('team-made', values), joinedText(reader, event, made.value))
        : reader.say('team-made-empty', values),
    );
  }

  /** One player's team, or all of them if the asker has none. */
  async function show(
    { reader, reply }: Context,
    event: ClubEvent,
    subjectId: string,
    isNamed: boolean,
  ): Promise<void> {
    const state = await store.stateOf(event);
    const subject = state.entrants.find(({ userId }) => userId === subjectId);
    const team = isListed(subject) ? teamOfEntrant(state, subject) : undefined;
    if (team) return reply.tell(rosterText(reader, state, team));
    const all = teamsText(reader, state, CONTENT_LIMIT);
    await reply.tell(isNamed || !all ? eventRefusalText(reader, event, { code: 'not-in-team' }) : all);
  }

  return command({
    name: 'event team',
    description: 'team-command',
    guard: 'by-time',
    options: {
      name: shortText('team-name-option', LONGEST_NAME),
      player: member('team-player-option'),
      board: integer('team-board-option', 1, TEAM_LIMITS.matchPlayers),
      captain: flag('team-captain-option'),
      remove: flag('team-remove-option'),
      rename: shortText('team-rename-option', LONGEST_NAME),
      event: choice.option(),
    },
    async run(context, { name, player, board, captain = false, remove = false, rename, event: named }) {
      const { reader, reply } = context;
      const event = await choice.chosen(context, named, { in: 'teams' });
      if (!event) return;
      if (!hasTeams(event.terms)) return reply.tell(eventRefusalText(reader, event, { code: 'no-teams' }));
      if (name === '' || rename === '') return reply.tell(reader.say('team-needs-name'));
      const isOrder = board !== undefined || captain || remove || rename !== undefined;
      if (name !== undefined)
        return isOrder || player ? reply.tell(reader.say('team-name-alone')) : make(context, event, name);
      const subjectId = (player ?? context.member).id;
      if (!isOrder) return show(context, event, subjectId, player !== undefined);
      if (remove && (!player || board !== undefined || captain))
        return reply.tell(reader.say('team-remove-alone'));
      const mayGovern = event.organiser.id === context.member.id || (await arbiters.includes(context));
      const order = { subjectId, board, isCaptain: captain, isDropped: remove, name: rename };
      const done = await captains.order(context, event, order, mayGovern);
      if (!done.ok) return reply.tell(eventRefusalText(reader, event, done.refusal));
      const isForLater = board !== undefined && event.round > 0;
      await reply.confirm(
        lines(
          reader.say(isForLater ? 'team-changed-for-later' : 'team-changed'),
          rosterText(reader, done.value.state, done.value.team),
        ),
      );
    },
  });
}
