import { COLORS } from '../../../chess/color.js';
import { REASON_OPTION } from '../../../discord/games/arbiters.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { numberIn } from '../../../discord/games/resolver.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import {
  choice,
  integer,
  matching,
  member,
  required,
  type Suggestion,
  text,
} from '../../../discord/kit/options.js';
import type { ModeratorAction } from '../../../game/action.js';
import { RULED_RESULTS, type RuledResult } from '../../../game/outcome.js';
import { ruledOutcome } from '../../../game/rulings.js';
import { resultText } from '../../../text/outcome.js';
import type { Core } from '../../core-parts.js';
import { type ClubEvent, isSeated, type Pairing, type Ruler } from '../event.js';
import type { EventStore } from '../event-store.js';
import type { StandingsRulings } from '../rulings.js';
import { boardResultOf } from '../settler.js';
import { placeOfBoard } from '../teams.js';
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
  readonly player: { readonly id: string } | undefined;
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
    const board = await store.boardOf(event, pairing);
    const what = pairingText(reader, board);
    const isNamed =
      given.game !== undefined || ((given.board ?? given.player) !== undefined && given.round !== undefined);
    if (pairing.gameId && !pairing.result && !isNamed)
      return reply.tell(
        reader.say('event-still-being-played', { pairing: what, result, gameId: pairing.gameId }),
      );

    const { game } = (pairing.gameId && (await archive.byId(askerOf(context), pairing.gameId))) || {};
    const plies = game?.history.length ?? pairing.plies;
    const played = game?.outcome && boardResultOf(game.outcome);
    const ruled = result === 'void' ? result : boardResultOf(ruledOutcome(result, plies, game?.outcome));
    const agreedFor = event.facing && COLORS.find((color) => board.teams?.[color].outlet === event.outlet);
    if (event.facing) {
      if (ruler !== 'arbiter') return reply.tell(reader.say('team-arbiters-only'));
      const moved = await rulings.move(context, board, given, ruled === pairing.result);
      if (!moved.ok) return reply.tell(eventRefusalText(reader, event, moved.refusal));
      if (moved.value !== 'agreed') return reply.confirm(reader.say(`team-motion-${moved.value}`));
    }

    // An arbiter rules on the game, which passes that on to the table and the ratings. An organiser has only the table.
    if (ruler === 'arbiter' && pairing.gameId) {
      const action: ModeratorAction =
        result === 'void'
          ? { type: 'void', moderator, reason, agreedFor }
          : { type: 'correct', result, moderator, reason, agreedFor };
      const acted = await games.act({ id: pairing.gameId }, action);
      if (acted.ok) return reply.confirm(ruledText(reader, what, boardResultOf(acted.value.game.outcome!)));
      if (acted.refusal.code === 'own-game')
        return reply.tell(eventRefusalText(reader, event, acted.refusal));
    }

    const done = await rulings.setResult(
      context,
      board,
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
      player: member('event-result-player-option'),
      round: integer('event-result-round-option', 1, 1000),
      reason: REASON_OPTION,
      event: events.option(),
    },
    async run(context, given) {
      const { reader, reply } = context;
      const isByBoard = (given.board ?? given.player) !== undefined;
      const isBare = given.game === undefined && !isByBoard;
      // A thread's last game may be of an earlier round than the players who have been called to it.
      const unplayed = isBare ? await store.unplayedIn(context.channelId) : undefined;
      const here = isBare ? await games.latest(context.channelId) : undefined;
      if (isBare ? !unplayed && !here?.game.event : given.game !== undefined && isByBoard)
        return reply.tell(reader.say('event-needs-game-or-board'));
      if (!isByBoard) {
        const pairing =
          unplayed ?? (await store.pairingOfGame(here?.id ?? numberIn('game', given.game ?? '') ?? 0));
        if (!pairing || !(await events.find(context, pairing.eventId, GAMES)).ok)
          return reply.tell(reader.say('event-not-an-event-game'));
        const named = given.event === undefined ? undefined : await events.find(context, given.event, GAMES);
        if (named && !(named.ok ? [named.value] : named.refusal).some(({ id }) => id === pairing.eventId))
          return reply.tell(reader.say('event-game-of-other-event'));
        const governed = await events.governed(context, pairing.eventId, GAMES);
        return governed && rule(context, governed, pairing, given);
      }
      const governed = await events.governed(context, given.event, GAMES);
      if (!governed) return;
      const { event } = governed;
      if (event.terms.format === 'arena') return reply.tell(reader.say('event-arena-no-boards'));
      const round = given.round ?? event.round;
      const { entrants, pairings } = await store.stateOf(event);
      const subject = entrants.find(({ userId }) => userId && userId === given.player?.id)?.id ?? 0;
      const boards = pairings
        .filter((one) => one.round === round && !one.bye && (!given.player || isSeated(one, subject)))
        .filter(({ board }) => !given.board || placeOfBoard(event.terms, board!).board === given.board);
      const pairing = boards.at(-1);
      if (boards.some(({ board }) => board !== pairing?.board))
        return reply.tell(reader.say('event-several-boards'));
      if (pairing) return rule(context, governed, pairing, given);
      const values = { event: boldName(event), round };
      await reply.tell(
        given.player
          ? reader.say('event-no-board-of-player', values)
          : reader.say('event-no-such-board', { ...values, board: given.board! }),
      );
    },
  });
}
