import type { Announcer } from '../../../discord/board/announcer.js';
import { isArbiter, REASON_OPTION } from '../../../discord/games/arbiters.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { gameNumberIn } from '../../../discord/games/game-choice.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import { choice, integer, matching, required, type Suggestion, text } from '../../../discord/kit/options.js';
import type { ModeratorAction } from '../../../game/action.js';
import type { Archive } from '../../../service/archive.js';
import type { GameService } from '../../../service/game-service.js';
import type { Settings } from '../../../service/settings.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { ClubEvent, Pairing } from '../event.js';
import type { EventStore } from '../event-store.js';
import type { Organising } from '../organising.js';
import { eventRefusalText } from '../views/answers.js';
import { pairingText, RESULT_TEXTS } from '../views/pairings.js';
import type { EventChoice } from './choice.js';

interface Needs {
  readonly organising: Organising;
  readonly store: EventStore;
  readonly choice: EventChoice;
  readonly games: GameService;
  readonly archive: Archive;
  readonly settings: Settings;
  readonly announcer: Announcer;
  readonly suggesting: WorkQueue;
}

const RESULTS = { white: '1-0', black: '0-1', draw: '1/2-1/2', void: '*' } as const;

interface Ruled {
  readonly result: keyof typeof RESULTS;
  readonly reason: string | undefined;
  readonly game: string | undefined;
  readonly board: number | undefined;
  readonly round: number | undefined;
}

export function resultCommand({
  organising,
  store,
  choice: events,
  games,
  archive,
  settings,
  announcer,
  suggesting,
}: Needs): Command {
  async function suggestGames(invocation: Invocation, typed: string): Promise<Suggestion[]> {
    const found = await suggesting.run(invocation, async () => {
      const event = await events.find(invocation, undefined, 'results');
      return event && store.stateOf(event);
    });
    if (!found.ok || !found.value) return [];
    const names = new Map(found.value.entrants.map(({ id, name }) => [id, name]));
    const all = found.value.pairings
      .filter(({ gameId }) => gameId)
      .reverse()
      .map(({ gameId, white, black, result }) => ({
        name: `${gameId} · ${names.get(white)} v ${names.get(black!)} · ${result ? RESULT_TEXTS[result] : 'live'}`,
        value: String(gameId),
      }));
    return matching(typed, all);
  }

  async function overrulesArbiter(context: Context, { gameId }: Pairing): Promise<boolean> {
    if (!gameId || (await isArbiter(settings, context))) return false;
    const { game, notice } = (await archive.byId(askerOf(context), gameId)) ?? {};
    const ruler = game?.outcome && notice && 'moderator' in notice ? notice.moderator : undefined;
    return ruler !== undefined && ruler.id !== context.member.id;
  }

  /** The game takes the ruling if there is one, and passes it on to the standings and the ratings. */
  async function rule(context: Context, event: ClubEvent, pairing: Pairing, given: Ruled): Promise<void> {
    const { result, reason } = given;
    const { reply, member: moderator } = context;
    const what = pairingText({ event, pairing, players: await store.playersOf(pairing) });
    const isNamed = given.game !== undefined || (given.board !== undefined && given.round !== undefined);
    if (pairing.gameId && !pairing.result && !isNamed)
      return reply.tell(
        `${what} is still being played, and ending it cannot be undone. To do that, send this again with \`game:${pairing.gameId}\`. For an earlier round, give \`round\` too.`,
      );
    if (await overrulesArbiter(context, pairing))
      return reply.tell(eventRefusalText(event, { code: 'arbiter-ruled' }));

    const action: ModeratorAction =
      result === 'void'
        ? { type: 'void', moderator, reason }
        : { type: 'correct', winner: result === 'draw' ? undefined : result, moderator, reason };
    const isGameLost = pairing.threadId === undefined && result === 'void';
    const acted = pairing.gameId && !isGameLost ? await games.act({ id: pairing.gameId }, action) : undefined;
    const done =
      acted && (acted.ok || acted.refusal.code !== 'no-game')
        ? acted
        : await organising.setResult(context, pairing, { result: RESULTS[result], reason });
    if (!done.ok) return reply.tell(eventRefusalText(event, done.refusal));
    const score = RESULT_TEXTS[result === 'void' ? result : RESULTS[result]];
    await Promise.all([
      reply.confirm(
        `${what} is now ${score}. The standings follow, and rounds that are paired stay as they are.`,
      ),
      done.value && announcer.post(done.value),
    ]);
  }

  return command({
    name: 'event result',
    description: 'Set or correct the result of a game in your event',
    options: {
      result: required(choice('Who wins', ['white', 'black', 'draw', 'void'])),
      game: text("The game's number, as under its board (this thread's game if left out)", suggestGames),
      board: integer('Or its board, as in /event pairings', 1, 1000),
      round: integer("That board's round (the latest if left out)", 1, 1000),
      reason: REASON_OPTION,
      event: events.option(),
    },
    async run(context, given) {
      const { reply } = context;
      const isBare = given.game === undefined && given.board === undefined;
      const here = isBare ? await games.latest(context.channelId) : undefined;
      if (isBare ? !here?.game.event : given.game !== undefined && given.board !== undefined)
        return reply.tell('Name the game, with either `game` or `board`. `/event pairings` has both.');
      if (given.board === undefined) {
        const pairing = await store.pairingOfGame(here?.id ?? gameNumberIn(given.game ?? '') ?? 0);
        if (!pairing || !(await events.find(context, pairing.eventId, 'results')))
          return reply.tell(
            'That is not a game of an event that you can see. `/event pairings` has the numbers.',
          );
        const event = await events.governed(context, pairing.eventId, 'results');
        return event && rule(context, event, pairing, given);
      }
      const event = await events.governed(context, given.event, 'results');
      if (!event) return;
      if (event.terms.format === 'arena')
        return reply.tell('An arena has no boards. Name the game with `game`.');
      const round = given.round ?? event.round;
      const pairing = (await store.stateOf(event)).pairings.findLast(
        (one) => one.round === round && one.board === given.board && !one.bye,
      );
      await (pairing
        ? rule(context, event, pairing, given)
        : reply.tell(`${boldName(event)} has no game on board ${given.board} of round ${round}.`));
    },
  });
}
