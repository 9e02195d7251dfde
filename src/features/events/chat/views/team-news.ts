// The bulletins of matches, leagues and simuls. Each is none, if it is no longer true.

import { reasonLine } from '../../../../discord/games/arbiters.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { boldName, lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Reader } from '../../../../text/reader.js';
import { type EventState, fieldOf, isHost, isSeated, playersOf } from '../../event.js';
import type { News } from '../../news.js';
import { answerOf, reserveWait } from '../../reserves.js';
import { drawOf, teamOfEntrant } from '../../teams.js';
import { roundName } from '../../text.js';
import { ABSENCE } from './ids.js';
import { announced, calling, organiserOf, withIdle } from './notifying.js';
import { pairingText } from './pairings.js';
import { listButtons } from './standings.js';

/** Those with a game are called in its thread. A match's tail is told once that it has none. */
export function sidesRound(reader: Reader, state: EventState, round: number): Message[] {
  const { event } = state;
  const { format } = event.terms;
  const rows = listButtons(reader, event, 'standings', 'pairings');
  const boards = state.pairings.filter((one) => one.round === round);
  const field = fieldOf(state);
  const values = { event: boldName(event), count: boards.length, round: roundName(reader, event, round) };
  if (format === 'simul')
    return [
      { content: reader.say('team-simul-begun', { ...values, host: playerName(field.find(isHost)!) }), rows },
    ];
  const { pairs, resting } = drawOf(state, round);
  const fixtures = pairs.map(([white, black]) =>
    reader.say('chess-versus', { white: playerName(white), black: playerName(black) }),
  );
  const content =
    format === 'match'
      ? reader.say(round === 1 ? 'team-match-begun' : 'team-return-begun', {
          ...values,
          fixture: fixtures[0]!,
        })
      : lines(
          reader.say('event-round-begun', { ...values, count: boards.filter(({ bye }) => !bye).length }),
          ...fixtures.map((fixture) => `- ${fixture}`),
          resting && `${reader.say('event-resting-round')}: ${playerName(resting)}`,
        );
  const idle = field.filter(({ id, status }) => {
    const board = boards.find((one) => isSeated(one, id));
    return status === 'ready' && (format === 'match' ? !board && round === 1 : board?.bye);
  });
  const fate = reader.say(format === 'match' ? 'team-tail' : 'team-unopposed');
  return withIdle({ content, rows }, idle, fate);
}

export function reserveWanted(
  reader: Reader,
  state: EventState,
  { round, entrant: id }: News & { kind: 'reserve-wanted' },
): Message[] {
  const { event, entrants } = state;
  if (answerOf(state, round, id)?.answer !== 'asked') return [];
  const reserve = entrants.find((one) => one.id === id)!;
  return calling([reserve], (called) => ({
    content: lines(
      reader.say('team-reserve-wanted', {
        called,
        team: playerName(teamOfEntrant(state, reserve)!),
        event: boldName(event),
        round,
        wait: reader.duration(reserveWait(event.terms)),
      }),
      smallPrint(reader.say('team-how-to-answer', { round, naming: naming('event', event) })),
    ),
    rows: buttonRows([
      button(
        reader.say('team-can-play-button'),
        ABSENCE.make({ event: event.id, round, step: 'in', entrants: String(id) }),
        'yes',
      ),
      button(
        reader.say('team-cannot-play-button'),
        ABSENCE.make({ event: event.id, round, step: 'ask', entrants: String(id) }),
      ),
    ]),
  }));
}

export function motionNews(reader: Reader, state: EventState, news: News & { kind: 'motion' }): Message[] {
  const { event, pairings } = state;
  const pairing = pairings.find(({ id }) => id === news.pairing);
  if (!pairing) return [];
  const players = playersOf(state, pairing);
  const values = {
    pairing: pairingText(reader, { event, pairing, players }),
    result: news.result,
    white: playerName(players.white),
    black: playerName(players.black),
    board: pairing.board!,
    round: pairing.round,
    naming: naming('event', event),
  };
  const asked = { ...values, ruling: reader.say('team-ruling', values) };
  return news.from === event.outlet
    ? [{ content: lines(reader.say('team-motion-ours', asked), reasonLine(reader, news.reason)) }]
    : announced(
        {
          content: lines(
            reader.say('team-motion-theirs', asked),
            reasonLine(reader, news.reason),
            reader.say('team-how-to-agree', values),
          ),
        },
        organiserOf(event),
      );
}
