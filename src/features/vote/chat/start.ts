import { randomInt } from 'node:crypto';
import type { PersonalTransaction, Transaction } from '../../../db/database.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { organiser } from '../../../discord/games/organisers.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { chosenColor, FEN_OPTION, VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { showStart } from '../../../discord/games/venue.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { choice, cleanName, integer, matching, member, role, text } from '../../../discord/kit/options.js';
import { memberIds } from '../../../game/seat.js';
import { type ChosenStart, chooseStart } from '../../../game/start-position.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { StartRefusal } from '../../../service/game-service.js';
import type { Venue } from '../../../service/outlets.js';
import { RateLimit } from '../../../support/rate-limit.js';
import { type Result, refuse } from '../../../support/result.js';
import { word } from '../../../text/wording.js';
import { Challenges } from '../../challenges/challenges.js';
import { challengeRefusalText } from '../../challenges/chat/views.js';
import { COMPUTER_REFUSALS } from '../../computer/chat/views.js';
import { ComputerGames } from '../../computer/computer-games.js';
import { DEFAULT_LEVEL, LEVELS } from '../../computer/levels.js';
import type { Edge } from '../../edge-parts.js';
import { type SetUpFault, setUpOf, type VoteSetUp } from '../set-up.js';
import { MOST_VOTE_GAMES, VoteStore } from '../vote-store.js';
import { VOTE_TIME_CONTROL } from '../window.js';
import { fullText, invitation, voteRefusalText } from './views/answers.js';

export interface StartNeeds
  extends Edge<'gameLinks' | 'games' | 'memberData' | 'venues' | 'gameBoards' | 'settings'> {
  readonly challenges: Challenges;
  readonly computerGames: ComputerGames;
}

const USUAL_WINDOWS = ['30s', '2m', '10m', '1h', '12h', '1d'];

export function startCommand(store: VoteStore, needs: StartNeeds): Command {
  const { games, memberData, venues, gameBoards, challenges, computerGames } = needs;
  const starts = new RateLimit({ limit: 10, what: 'vote-games', period: 'hour' });

  async function whyFull(guildId: string, tx?: Transaction): Promise<SetUpFault | undefined> {
    return (await store.countIn(guildId, tx)) >= MOST_VOTE_GAMES ? { code: 'too-many-votes' } : undefined;
  }

  async function begin(
    context: Context,
    { players, window, notified }: VoteSetUp,
    { castlingNote, ...from }: ChosenStart,
  ): Promise<void> {
    const { reader, guildId, member, reply } = context;
    // Asked here as well, so that no thread is opened in vain.
    if (await whyFull(guildId)) return reply.tell(fullText(reader, await store.ongoingIn(askerOf(context))));
    const refusal = await starts.take(member.id);
    if (refusal) return reply.tell(voteRefusalText(reader, refusal));
    const write = async (
      venue: Venue,
      tx: PersonalTransaction,
    ): Promise<Result<GameRecord, SetUpFault | StartRefusal>> => {
      const full = await whyFull(guildId, tx);
      if (full) return refuse(full);
      const started = await games.start(
        { ...from, players, timeControl: VOTE_TIME_CONTROL, isRated: false },
        venue,
        tx,
      );
      if (started.ok) await store.create(tx, started.value, member.id, window, notified);
      return started;
    };
    const started = await venues.host(context, {
      postsUnasked: 'vote',
      versus: [players.white.name, players.black.name],
      messageId: null,
      start: (venue) => memberData.storeFor(context, (tx) => write(venue, tx), memberIds(players)),
    });
    if (started.ok)
      return showStart(gameBoards, context, started.value, castlingNote, invitation(reader, started.value));
    await starts.giveBack(member.id);
    await reply.tell(voteRefusalText(reader, started.refusal));
  }

  return command({
    name: 'vote start',
    description: 'vote-start-command',
    guard: 'by-time',
    requires: organiser(needs.settings),
    options: {
      opponent: member('vote-start-opponent-option'),
      level: integer(
        (reader) => reader.say('vote-start-level-option', { most: LEVELS.length, usual: DEFAULT_LEVEL }),
        1,
        LEVELS.length,
      ),
      color: choice('vote-start-color-option', ['white', 'black', 'random']),
      window: text('vote-start-window-option', (_invocation, typed) =>
        matching(
          typed,
          USUAL_WINDOWS.map((value) => ({ name: value, value })),
        ),
      ),
      variant: VARIANT_OPTION,
      fen: FEN_OPTION,
      team: role('vote-start-team-option'),
      'opponent-role': role('vote-start-opponent-role-option'),
    },
    async run(context, options) {
      const given = await needs.gameLinks.asPosition(context, options);
      if (!given) return;
      const { reader, guildId, interaction, member: starter, reply } = context;
      const server = {
        id: guildId,
        name: cleanName(interaction.guild?.name) || reader.say('vote-whole-server'),
      };
      const setUp = setUpOf(given, server, chosenColor(given.color), DEFAULT_LEVEL);
      if (!setUp.ok) return reply.tell(voteRefusalText(reader, setUp.refusal));
      const from = chooseStart(given, randomInt);
      if (!from.ok) return tellRefusal(context, from.refusal);
      const { opponent } = given;
      const isAgainstComputer = !opponent && !given['opponent-role'];
      const opponentId = opponent && opponent.id !== starter.id ? opponent.id : null;
      const barred =
        (await challenges.whyUnwilling(opponentId)) ??
        (await challenges.whyBarred(guildId, starter.id, opponentId));
      if (barred) return reply.tell(challengeRefusalText(reader, barred));
      const engine = isAgainstComputer && (await computerGames.engineFor(context, from.value.start));
      if (engine && !engine.ok) return reply.tell(word(reader, COMPUTER_REFUSALS, engine.refusal));
      await begin(context, setUp.value, from.value);
    },
  });
}
