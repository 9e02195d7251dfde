import { REASON_OPTION } from '../../../discord/games/arbiters.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { numberIn } from '../../../discord/games/resolver.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import { choice, integer, matching, required, type Suggestion, text } from '../../../discord/kit/options.js';
import type { ModeratorAction } from '../../../game/action.js';
import { RULED_RESULTS, type RuledResult } from '../../../game/outcome.js';
import { ruledOutcome } from '../../../game/rulings.js';
import { resultText } from '../../../text/outcome.js';
import type { Core } from '../../core-parts.js';
import type { ClubEvent, Pairing, Ruler } from '../event.js';
import type { EventStore } from '../event-store.js';
import type { StandingsRulings } from '../rulings.js';
import { boardResultOf } from '../settler.js';
import type { EventChoice } from './choice.js';
import { eventRefusalText } from './views/answers.js';
import { pairingText, ruledText, tableOnlyText } from './views/pairings.js';

interface Needs extends Core<'games' | 'archive' | 'suggesting'> {
  readonly rulings: StandingsRulings;
  readonly store: EventStore;
  readonly choice: EventChoice;
}

const GAMES = { in: 'games' } as const;

interface Ruled {
  readonly result: RuledResult | 'void';
  readonly reason: string | undefined;
  readonly game: string | undefined;
  readonly board: number | undefined;
  readonly round: number | undefined;
}

export function resultCommand(needs: Needs): Command {
  const { rulings, store, choice: events, games, archive, suggesting } = needs;

  async function suggestGames(invocation: Invocation, typed: string): Promise<Suggestion[]> {
    const found = await suggesting.run(invocation, async () => {
      const event = await events.find(invocation, undefined, GAMES);
      const likeliest = event.ok ? event.value : event.refusal[0];
      return likeliest && store.stateOf(likeliest);
    });
    if (!found.ok || !found.value) return [];
    const names = new Map(found.value.entrants.map(({ id, name }) => [id, name]));
    const all = found.value.pairings
      .filter(({ gameId }) => gameId)
      .reverse()
      .map(({ gameId, white, black, result }) => ({
        name: `${gameId} · ${invocation.reader.say('chess-versus', { white: names.get(white)!, black: names.get(black!)! })} · ${result ? resultText(invocation.reader, result) : invocation.reader.noun('live')}`,
        value: String(gameId),
      }));
    return matching(typed, all);
  }

  async function rule(
    context: Context,
    { event, ruler }: { event: ClubEvent; ruler: Ruler },
    pairing: Pairing,
    given: Ruled,
  ): Promise<void> {
    const { result, reason } = given;
    const { reader, reply, member: moderator } = context;
    const what = pairingText(reader, { event, pairing, players: await store.playersOf(pairing) });
    const isNamed = given.game !== undefined || (given.board !== undefined && given.round !== undefined);
    if (pairing.gameId && !pairing.result && !isNamed)
      return reply.tell(
        reader.say('event-still-being-played', { pairing: what, result, gameId: pairing.gameId }),
      );

    // An arbiter rules on the game, which passes that on to the table and the ratings. An organiser has only the table.
    if (ruler === 'arbiter' && pairing.gameId) {
      const action: ModeratorAction =
        result === 'void'
          ? { type: 'void', moderator, reason }
          : { type: 'correct', result, moderator, reason };
      const acted = await games.act({ id: pairing.gameId }, action);
      if (acted.ok) return reply.confirm(ruledText(reader, what, boardResultOf(acted.value.game.outcome!)));
      if (acted.refusal.code === 'own-game')
        return reply.tell(eventRefusalText(reader, event, acted.refusal));
    }

    const { game } = (pairing.gameId && (await archive.byId(askerOf(context), pairing.gameId))) || {};
    const plies = game?.history.length ?? pairing.plies;
    const played = game?.outcome && boardResultOf(game.outcome);
    const ruled = result === 'void' ? result : boardResultOf(ruledOutcome(result, plies, game?.outcome));
    const done = await rulings.setResult(
      context,
      pairing,
      { result: ruled, ruler, reason },
      game && { plies, result: played },
    );
    if (!done.ok) return reply.tell(eventRefusalText(reader, event, done.refusal));
    await reply.confirm(
      lines(
        ruledText(reader, what, ruled),
        game && ruled !== played && tableOnlyText(reader, pairing, !game.outcome),
      ),
    );
  }

  return command({
    name: 'event result',
    description: 'event-result-command',
    options: {
      result: required(choice('event-result-option', [...RULED_RESULTS, 'void'])),
      game: text('event-result-game-option', suggestGames),
      board: integer('event-result-board-option', 1, 1000),
      round: integer('event-result-round-option', 1, 1000),
      reason: REASON_OPTION,
      event: events.option(),
    },
    async run(context, given) {
      const { reader, reply } = context;
      const isBare = given.game === undefined && given.board === undefined;
      const here = isBare ? await games.latest(context.channelId) : undefined;
      if (isBare ? !here?.game.event : given.game !== undefined && given.board !== undefined)
        return reply.tell(reader.say('event-needs-game-or-board'));
      if (given.board === undefined) {
        const pairing = await store.pairingOfGame(here?.id ?? numberIn('game', given.game ?? '') ?? 0);
        if (!pairing || !(await events.find(context, pairing.eventId, GAMES)).ok)
          return reply.tell(reader.say('event-not-an-event-game'));
        const named = given.event === undefined ? undefined : await events.find(context, given.event, GAMES);
        if (named && !(named.ok ? [named.value] : named.refusal).some(({ id }) => id === pairing.eventId))
          return reply.tell(reader.say('event-game-of-other-event', { gameId: pairing.gameId! }));
        const governed = await events.governed(context, pairing.eventId, GAMES);
        return governed && rule(context, governed, pairing, given);
      }
      const governed = await events.governed(context, given.event, GAMES);
      if (!governed) return;
      const { event } = governed;
      if (event.terms.format === 'arena') return reply.tell(reader.say('event-arena-no-boards'));
      const round = given.round ?? event.round;
      const pairing = (await store.stateOf(event)).pairings.findLast(
        (one) => one.round === round && one.board === given.board && !one.bye,
      );
      await (pairing
        ? rule(context, governed, pairing, given)
        : reply.tell(
            reader.say('event-no-such-board', { event: boldName(event), board: given.board, round }),
          ));
    },
  });
}
