import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Reader } from '../../../../text/reader.js';
import { withLink } from '../../../link-message.js';
import { type Rush, standingsOf } from '../../rush/rules.js';
import { RACE_WAITS, type RushRecord } from '../../rush/store.js';
import { RACERS, type RushMode } from '../../values.js';

export const JOIN_RACE = customId('race-join', { race: 'number' });
export const NEW_STORM = customId('storm-new', {});
export const NEW_RACE = customId('race-new', {});

export function rushLinkMessage(reader: Reader, mode: RushMode, url: string): Message {
  const opening = [reader.say(`rush-link-${mode}`), reader.say('rush-link-private')];
  return withLink(reader, opening, reader.say('live-play-button'), url);
}

export function raceCard(reader: Reader, { id, rush: { phase, players } }: RushRecord): Message {
  if (phase === 'over' || phase === 'off') return { content: reader.say(`rush-card-${phase}`) };
  const names = reader.list(players.map(playerName));
  const isOpen = phase === 'waiting';
  const label = reader.say(isOpen ? 'rush-join-button' : 'rush-board-button');
  return {
    content: lines(
      reader.say(`rush-card-${phase}`),
      isOpen && reader.say('rush-rules-race'),
      players.length > 0 &&
        reader.say('rush-card-players', { count: players.length, most: RACERS.most, names }),
      isOpen && smallPrint(reader.say('rush-card-footer', { wait: reader.duration(RACE_WAITS) })),
    ),
    rows: buttonRows([button(label, JOIN_RACE.make({ race: id }), isOpen ? 'primary' : 'plain')]),
  };
}

export function raceResult(reader: Reader, rush: Rush): Message {
  const standings = standingsOf(rush);
  const winners = standings.filter(({ rank, score }) => rank === 1 && score > 0);
  return {
    content: lines(
      reader.say('rush-result', { count: winners.length, names: reader.list(winners.map(playerName)) }),
      // Discord would number a list by itself, and so break a tie.
      ...standings.map((one) =>
        reader.say('rush-result-row', { rank: one.rank, name: playerName(one), score: one.score }),
      ),
    ),
    rows: buttonRows([button(reader.say('rush-new-race-button'), NEW_RACE.make({}))]),
  };
}
