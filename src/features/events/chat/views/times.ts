// What is said in a board's thread while its players agree a time, and the record of it.

import { COLORS, type Color, opposite } from '../../../../chess/color.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import {
  boldName,
  lines,
  localTime,
  playerName,
  relativeTime,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../../discord/kit/message.js';
import { MINUTE } from '../../../../support/time.js';
import { resultText } from '../../../../text/outcome.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import {
  type Arrangement,
  arrangementOf,
  type Clocked,
  fairNotice,
  givesNotice,
  longestSilence,
  READY_FOR,
} from '../../arrangement.js';
import type { Board } from '../../channel.js';
import { type ClubEvent, type EventState, hasTeams, isIn, type Pairing, playersOf } from '../../event.js';
import type { News } from '../../news.js';
import { ABSENCE, ARRANGE } from './ids.js';
import { announced } from './notifying.js';
import { fitting, whenText } from './phrases.js';

type Step = 'days' | 'accept' | 'ready' | 'claim';

const STYLES = { days: 'plain', accept: 'yes', ready: 'primary', claim: 'danger' } as const;

function stepButtons(
  reader: Reader,
  { eventId, id }: Pairing,
  steps: readonly Step[],
  time = 0,
): ReturnType<typeof button>[] {
  return steps.map((step) =>
    button(
      reader.say(`agree-${step}-button`),
      ARRANGE.make({ event: eventId, pairing: id, step, minute: step === 'accept' ? time / MINUTE : 0 }),
      STYLES[step],
    ),
  );
}

function gameOf(reader: Reader, { event, pairing, players }: Board): string {
  return reader.say('agree-game', {
    white: playerName(players.white),
    black: playerName(players.black),
    round: pairing.round,
    event: boldName(event),
  });
}

function ruleText(reader: Reader, { terms }: ClubEvent): string {
  return smallPrint(
    reader.say('agree-rule', {
      late: reader.duration(READY_FOR),
      silence: reader.duration(longestSilence(terms)),
    }),
  );
}

export function callToAgree(
  reader: Reader,
  state: EventState,
  pairing: Pairing,
  clocked: Clocked,
): Message[] {
  if (!pairing.isHeld || !pairing.calledAt) return [];
  const { event } = state;
  const players = playersOf(state, pairing);
  const { playBy, hasLeftWaiting } = arrangementOf(event, pairing, state.efforts, clocked);
  const late = COLORS.find((color) => hasLeftWaiting[color]);
  const absence = button(
    reader.say('team-cannot-play-button'),
    ABSENCE.make({
      event: event.id,
      round: pairing.round,
      step: 'ask',
      entrants: `${pairing.white}-${pairing.black}`,
    }),
  );
  const content = lines(
    reader.say('agree-call', { game: gameOf(reader, { event, pairing, players }), playBy: whenText(playBy) }),
    ruleText(reader, event),
    late && smallPrint(reader.say('agree-rule-for-stand-in', { name: playerName(players[late]) })),
    smallPrint(reader.say('agree-commands')),
  );
  const rows = buttonRows([
    ...stepButtons(reader, pairing, ['days', 'ready']),
    ...(hasTeams(event.terms) ? [absence] : []),
  ]);
  return announced({ content, rows }, [players.white, players.black]);
}

/** It notifies whoever has to act on it. */
export function effortNews(
  reader: Reader,
  state: EventState,
  pairing: Pairing,
  effortId: number,
  clocked: Clocked,
): Message[] {
  const { event, efforts } = state;
  const effort = efforts.find(({ id }) => id === effortId);
  if (!effort || !pairing.isHeld) return [];
  const players = playersOf(state, pairing);
  const notice = reader.duration(fairNotice(event.terms));
  const isFair = givesNotice(
    event.terms,
    effort,
    efforts.filter(({ pairingId }) => pairingId === pairing.id),
  );
  const { isReady, hasMissed, hasIgnored, playBy, ...arrangement } = arrangementOf(
    event,
    pairing,
    efforts,
    clocked,
  );
  // An answer would no longer spare one who has kept a proposal waiting too long.
  const owing = arrangement.owing && !hasIgnored[arrangement.owing] ? arrangement.owing : undefined;
  const by = COLORS.find((color) => pairing[color] === effort.entrant) ?? 'white';
  const [name, when] = [playerName(players[by]), whenText(effort.time)];
  const post = (content: string, steps: readonly Step[], sides: readonly Color[]): Message[] =>
    announced(
      { content, rows: buttonRows(stepButtons(reader, pairing, steps, effort.time)) },
      sides.map((side) => players[side]),
    );
  switch (effort.kind) {
    case 'proposed':
      return post(
        sentences(
          reader.say('agree-proposed', { name, when }),
          !isFair && reader.say('agree-short-proposal', { notice }),
        ),
        ['accept', 'days'],
        [opposite(by)],
      );
    case 'accepted':
      return post(
        sentences(
          reader.say('agree-accepted', { name, when }),
          !isFair && reader.say('agree-short-acceptance', { other: playerName(players[opposite(by)]) }),
        ),
        ['ready', 'days'],
        [opposite(by)],
      );
    case 'ready':
      if (isReady[opposite(by)]) return [];
      return post(
        reader.say('agree-is-ready', { name, until: relativeTime(effort.time) }),
        ['ready', 'days'],
        [opposite(by)],
      );
    case 'nudge':
    case 'last-call': {
      const values = { playBy: whenText(playBy), notice };
      const text = reader.say(
        owing ? 'agree-nudge-answer' : effort.kind === 'nudge' ? 'agree-nudge' : 'agree-last-call',
        values,
      );
      return post(text, ['days', 'ready'], owing ? [owing] : COLORS);
    }
    case 'left-waiting':
      return post(reader.say('agree-left-waiting'), [], effort.entrant ? [by] : []);
    case 'soon':
      return post(reader.say('agree-soon', { when }), ['ready', 'days'], COLORS);
    case 'due':
      return post(
        reader.say('agree-due', { late: reader.duration(READY_FOR) }),
        ['ready'],
        COLORS.filter((color) => !isReady[color]),
      );
    case 'overdue': {
      const absent = COLORS.find((color) => hasMissed[color]);
      if (!absent) return [];
      const text = reader.say('agree-overdue', {
        absent: playerName(players[absent]),
        present: playerName(players[opposite(absent)]),
      });
      return post(text, ['claim', 'days', 'ready'], COLORS);
    }
  }
}

export function unplayedNews(
  reader: Reader,
  state: EventState,
  pairing: Pairing,
  { lapse }: News & { kind: 'unplayed' },
): Message[] {
  const { event } = state;
  const { result, ruler } = pairing;
  if (ruler || (result !== '+-' && result !== '-+' && result !== '--')) return [];
  const players = playersOf(state, pairing);
  const winner = result === '-+' ? 'black' : 'white';
  const game = gameOf(reader, { event, pairing, players });
  const gone = COLORS.map((color) => players[color]).filter(
    (one) =>
      !isIn(one) && (lapse === 'no-effort' || lapse === 'level') && pairing.round < (event.rounds ?? 0),
  );
  const content = sentences(
    lapse === 'level' || (result === '--' && (lapse === 'no-reserve' || lapse === 'withdrawn'))
      ? reader.say('agree-both-forfeit', { game, lapse })
      : reader.say('agree-forfeit', {
          game,
          lapse,
          winner: playerName(players[winner]),
          absent: playerName(players[opposite(winner)]),
        }),
    gone.length > 0 &&
      reader.say('agree-withdrawn', {
        names: reader.list(gone.map(playerName)),
        count: gone.length,
        naming: naming('event', event),
      }),
  );
  return announced({ content }, [players.white, players.black]);
}

/** Who proposed what, and when. `own` is set for one of its players, who gets the buttons. */
export function recordMessage(
  reader: Reader,
  board: Board,
  { entrants, efforts }: Pick<EventState, 'entrants' | 'efforts'>,
  { agreed, playBy, proposals }: Arrangement,
  own: Color | undefined,
): Message {
  const { event, pairing } = board;
  const standing = pairing.result
    ? reader.say('agree-record-result', { result: resultText(reader, pairing.result) })
    : pairing.gameId
      ? reader.say('agree-record-begun')
      : sentences(
          agreed && reader.say('agree-record-agreed', { when: whenText(agreed) }),
          reader.say('agree-record-by', { playBy: whenText(playBy) }),
        );
  const head = lines(gameOf(reader, board), standing);
  const foot = ruleText(reader, event);
  const all = efforts.flatMap(({ entrant, kind, time, madeAt }) => {
    const by = entrants.find(({ id }) => id === entrant);
    return by && (kind === 'proposed' || kind === 'accepted' || kind === 'ready' || kind === 'left-waiting')
      ? `- ${reader.say('agree-record-line', { at: localTime(madeAt), name: playerName(by), kind, time: localTime(time) })}`
      : [];
  });
  const shown = fitting(all.toReversed(), CONTENT_LIMIT - head.length - foot.length - 100).reverse();
  const offer = own && proposals.findLast(({ entrant }) => entrant !== pairing[own]);
  return {
    content: lines(
      head,
      all.length === 0 && reader.say('agree-record-empty'),
      shown.length < all.length && reader.say('agree-record-earlier', { count: all.length - shown.length }),
      ...shown,
      foot,
    ),
    rows:
      own && pairing.isHeld
        ? buttonRows(
            stepButtons(
              reader,
              pairing,
              [...(offer ? ['accept' as const] : []), 'days', 'ready'],
              offer?.time,
            ),
          )
        : [],
  };
}
