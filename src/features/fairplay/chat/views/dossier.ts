import { lines, mention, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Player } from '../../../../game/seat.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Dossier } from '../../dossier.js';
import { FEW, LEAST_POSITIONS, mostUsual, standsOut } from '../../finds.js';
import type { Evenness } from '../../move-times.js';
import { around } from '../../ranges.js';
import { NEW_DAYS, SHORT_MOVES, type Wins } from '../../wins.js';

/** Sentences only, since a table does not fit a phone and a screen reader cannot follow one. */
export function dossierMessage(reader: Reader, subject: Player, dossier: Dossier, reports: number): Message {
  const player = playerName(subject);
  const reported = reports > 0 && reader.say('fairplay-open-reports', { count: reports });
  if (dossier.games === 0) return { content: lines(reader.say('fairplay-no-games', { player }), reported) };
  const parts = [
    lines(reader.say('fairplay-dossier-heading', { player, games: dossier.games }), reported),
    lines(reader.say('fairplay-finds-heading'), findsText(reader, dossier.finds)),
    lines(reader.say('fairplay-times-heading'), timesText(reader, dossier.evenness)),
    lines(reader.say('fairplay-wins-heading'), winsText(reader, dossier.wins)),
    smallPrint(reader.say('fairplay-dossier-footer')),
  ];
  return { content: parts.join('\n\n') };
}

function findsText(reader: Reader, finds: Dossier['finds']): string {
  if (typeof finds === 'string') return reader.say('fairplay-no-finds', { why: finds });
  const { found, positions, expected, deviation, rating, gameIds } = finds;
  const [least, most] = around(expected, deviation, positions);
  return lines(
    reader.say('fairplay-finds', { found, positions, few: percent(FEW) }),
    positions < LEAST_POSITIONS
      ? reader.say('fairplay-few-positions', { least: LEAST_POSITIONS })
      : sentences(
          reader.say('fairplay-finds-usual', {
            rating: Math.round(rating / 50) * 50,
            expected: Math.round(expected),
            least: Math.round(least),
            most: Math.round(most),
          }),
          reader.say('fairplay-standing', { standsOut: standsOut(finds), most: mostUsual(finds) }),
        ),
    smallPrint(
      sentences(
        reader.say('fairplay-games-examined', { count: gameIds.length, games: gameIds.join(', ') }),
        finds.isPartial && reader.say('fairplay-some-withheld'),
      ),
    ),
  );
}

function timesText(reader: Reader, evenness: Evenness | undefined): string {
  if (!evenness) return reader.say('fairplay-no-times');
  const { games, share, usual } = evenness;
  return reader.say('fairplay-times', {
    games,
    share: percent(share),
    least: percent(usual[0]),
    most: percent(usual[1]),
  });
}

/** A range from fewer reads as an accusation, and says next to nothing. */
const LEAST_WINS = 5;

function winsText(reader: Reader, wins: Wins | undefined): string {
  if (!wins) return reader.say('fairplay-no-wins');
  const { count, gain, short, shortShare, usualShare, gainFromNew, beaten } = wins;
  return lines(
    reader.say(count < LEAST_WINS ? 'fairplay-few-wins' : 'fairplay-short-wins', {
      short,
      count,
      moves: SHORT_MOVES,
      least: percent(shortShare[0]),
      most: percent(shortShare[1]),
      usual: percent(usualShare),
    }),
    reader.say('fairplay-gain', { gain, gainFromNew, days: NEW_DAYS }),
    ...beaten.map(
      ({ id, ...figures }) => `- ${reader.say('fairplay-beaten', { ...figures, opponent: mention(id) })}`,
    ),
  );
}

function percent(share: number): number {
  return Math.round(100 * share);
}
