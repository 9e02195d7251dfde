import type { APIButtonComponent } from 'discord.js';
import type { Variant } from '../../../chess/variant.js';
import { button, buttonRows, linkButton } from '../../../discord/kit/components.js';
import { lines, messageLink, playerName, smallPrint } from '../../../discord/kit/markup.js';
import type { Message, Row } from '../../../discord/kit/message.js';
import type { Player } from '../../../game/seat.js';
import type { OngoingGame } from '../../../service/ongoing-game.js';
import type { Venue } from '../../../service/outlets.js';
import { isDirect } from '../../../service/outlets.js';
import { unwrap } from '../../../support/result.js';
import { NO_SERVER } from '../../../support/shards.js';
import { shortened } from '../../../support/shortened.js';
import { Reader } from '../../../text/reader.js';
import { readTimeControl } from '../../../text/typed-time-control.js';
import { MY_GAMES } from '../../archive/chat/views/games.js';
import type { Challenge } from '../../challenges/challenge.js';
import { offerLines, offerRows, pingButton, seekButton } from '../../challenges/chat/seek-views.js';
import { installButtons } from '../../challenges/chat/views.js';
import { computerButton } from '../../computer/chat/views.js';
import { learnButton } from '../../learn/chat/views.js';
import { ANY_PUZZLE } from '../../puzzles/chat/views/puzzle.js';

const MOST_WAITING = 3;

export interface Home {
  readonly variant: Variant;
  readonly memberId: string;
  readonly here: Venue;
  /** The games that await the member, the most urgent first. */
  readonly waiting: readonly OngoingGame[];
  readonly offers: readonly Challenge[];
  readonly canAskForPings: boolean;
  readonly installLink: string | undefined;
}

export function welcomeMessage(reader: Reader): Message {
  return {
    content: lines(
      reader.say('home-welcome'),
      reader.say('home-buttons'),
      smallPrint(reader.say('home-welcome-footer')),
    ),
    rows: homeRows(reader, 'standard', true, [pingButton(reader, true)]),
  };
}

export function homeMessage(reader: Reader, home: Home): Message {
  const { variant, memberId, here, waiting, offers, canAskForPings, installLink } = home;
  const first = waiting.slice(0, MOST_WAITING);
  const opponentIn = ({ players }: OngoingGame): Player =>
    players.white.id === memberId ? players.black : players.white;
  const extras =
    here.guildId !== NO_SERVER
      ? [pingButton(reader, canAskForPings)]
      : isDirect(here)
        ? installButtons(reader, installLink)
        : [];
  const friend = here.guestOf
    ? undefined
    : isDirect(here)
      ? installLink && reader.say('home-friend-in-direct')
      : reader.say('home-friend');
  return {
    content: lines(
      waiting.length > 0 &&
        reader.say('home-waiting', { count: waiting.length, opponent: playerName(opponentIn(waiting[0]!)) }),
      ...offerLines(reader, offers, here),
      variant !== 'standard' && reader.say('home-variant', { variant: reader.noun(variant) }),
      reader.say(here.guestOf ? 'home-buttons-as-guest' : 'home-buttons'),
      friend && smallPrint(friend),
    ),
    rows: [
      ...buttonRows(
        first.map((game) =>
          linkButton(
            reader.say('home-game-button', { opponent: shortened(opponentIn(game).name, 20), id: game.id }),
            messageLink(game, game.boardMessageId),
          ),
        ),
      ),
      ...offerRows(reader, offers),
      ...homeRows(reader, variant, !here.guestOf, extras),
    ],
  };
}

/** Three to a row, which is what a phone shows whole. */
function homeRows(
  reader: Reader,
  variant: Variant,
  keepsLiveClocks: boolean,
  extras: readonly APIButtonComponent[],
): Row[] {
  const plain = { variant, color: null, isRated: true };
  const seeking = (time: string): Parameters<typeof seekButton>[1] => ({
    ...plain,
    timeControl: unwrap(readTimeControl(time)),
  });
  const quick = seekButton(reader.say('home-quick-button'), seeking('rapid'), 'primary');
  return [
    ...buttonRows([
      ...(keepsLiveClocks ? [quick] : []),
      seekButton(reader.say('home-daily-button'), seeking('daily'), keepsLiveClocks ? 'plain' : 'primary'),
      computerButton(reader, variant),
    ]),
    ...buttonRows([
      button(reader.say('home-puzzle-button'), ANY_PUZZLE.make({})),
      learnButton(reader),
      button(reader.say('home-games-button'), MY_GAMES.make({})),
    ]),
    ...buttonRows(extras),
  ];
}
