import type { Color } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import { CHECKS_TO_WIN, inHand } from '../../chess/extras.js';
import { isRunning, pausedUntil, timeLeft } from '../../game/clock.js';
import { type Game, hasTeam, type Offer, turnOf } from '../../game/game.js';
import { makeTimeControl } from '../../game/time-control.js';
import type { GameRecord } from '../../service/game-record.js';
import { SECOND } from '../../support/time.js';
import { openingName } from '../../text/opening.js';
import { timeControlText } from '../../text/outcome.js';
import { dotted, rolesText } from '../../text/phrases.js';
import { toMoveText } from '../../text/position.js';
import type { Reader } from '../../text/reader.js';
import { variantLabel } from '../../text/variant.js';
import { boldName, lines, relativeTime, smallPrint } from '../kit/markup.js';
import { eventTitle, type NewsWording, newsLines, offerNews, versus } from './board-news.js';
import { howToMoveLine } from './how-to-move.js';

export interface BoardWording extends NewsWording {
  /** By the steady clock. */
  readonly now: number;
  /** How to address a side: by a mention if it is to be notified. */
  readonly address: (color: Color) => string;
  /** Lines from features: a vote's state, and such as rating changes. */
  readonly status?: readonly string[];
  readonly remarks?: readonly string[];
}

export function boardText(reader: Reader, record: GameRecord, wording: BoardWording): string {
  const { game } = record;
  const { address, status = [], remarks = [], now } = wording;
  const isOnTurnLine = (color: Color): boolean => !game.outcome && color === turnOf(game);
  const player = (color: Color): string =>
    `${reader.side(color)}: ${isOnTurnLine(color) ? boldName(game.players[color]) : address(color)}${clockText(reader, game, color, now)}${holdingsText(reader, game, color)}`;
  return lines(
    ...newsLines(reader, record, wording),
    ...(game.outcome
      ? []
      : [turnLine(reader, game, wording), howToMoveLine(reader, record), ...offerLines(reader, record)]),
    ...status,
    player('white'),
    player('black'),
    ...remarks,
    smallPrint(footer(reader, record)),
  );
}

/** For the last board in the channel, once the game has gone on without it. */
export function playedOnPageText(reader: Reader, record: GameRecord): string {
  return lines(
    reader.say('board-played-on-page', { versus: versus(reader, record.game) }),
    reader.say('board-how-to-watch'),
    smallPrint(footer(reader, record)),
  );
}

/** For a player who has acted in chat while the channel is quiet. */
export function quietAnswerText(reader: Reader, record: GameRecord): string {
  return lines(
    ...newsLines(reader, record, { inWords: true, due: undefined, epochOf: (time) => time }),
    smallPrint(reader.say('board-done-quietly')),
  );
}

function turnLine(reader: Reader, game: Game, { address, due, epochOf }: BoardWording): string {
  const toMove = toMoveText(reader, address(turnOf(game)), game.history.position);
  const resumesAt = pausedUntil(game.clock);
  if (resumesAt !== undefined)
    return reader.say('board-paused', { toMove, when: relativeTime(epochOf(resumesAt)) });
  // A team goes by its vote's window.
  if (!due || game.players[turnOf(game)].kind === 'team') return toMove;
  return reader.say(isRunning(game.clock, turnOf(game)) ? 'board-time-up' : 'board-first-move-due', {
    toMove,
    when: relativeTime(due.at),
  });
}

function offerLines(reader: Reader, { game, notice }: GameRecord): string[] {
  const claim = drawClaim(game.history);
  const isNews = ({ kind, by }: Offer): boolean =>
    notice.kind === 'offer' && notice.offer === kind && notice.by === by;
  return [
    ...game.offers
      .filter((offer) => !offer.declined && !isNews(offer))
      .map((offer) => offerNews(reader, game, offer)),
    ...(claim ? [reader.say('board-draw-can-be-claimed', { claim })] : []),
  ];
}

function clockText(reader: Reader, game: Game, color: Color, now: number): string {
  const { clock, outcome } = game;
  if (clock.control.kind !== 'minutes' || outcome) return '';
  const seconds = Math.floor(timeLeft(clock, color, turnOf(game), now) / SECOND);
  const left = reader.say('board-minutes-seconds', {
    minutes: Math.floor(seconds / 60),
    seconds: String(seconds % 60).padStart(2, '0'),
  });
  return ` · ${dotted(left, clock.berserk?.includes(color) && reader.say('board-berserk'))}`;
}

/** A side's pocket, or the checks that it has given. */
function holdingsText(reader: Reader, { history: { position } }: Game, color: Color): string {
  const { extras } = position;
  const held = rolesText(reader, inHand(extras, color));
  if (extras.pockets)
    return held ? ` · ${reader.say('board-pocket', { held })}` : ` · ${reader.say('board-pocket-empty')}`;
  return extras.checks
    ? ` · ${reader.say('board-checks-given', { given: extras.checks[color], all: CHECKS_TO_WIN })}`
    : '';
}

function footer(reader: Reader, { id, game }: GameRecord): string {
  const { control } = game.clock;
  const time = control.kind === 'minutes' ? makeTimeControl(control) : timeControlText(reader, control);
  const name = variantLabel(reader, game.variant) ?? openingName(game.history);
  return dotted(
    reader.say('chess-game', { id }),
    hasTeam(game) ? reader.say('board-vote-chess-label') : time,
    game.event && eventTitle(reader, game.event),
    name,
  );
}

export function playersLine(reader: Reader, { players }: Game): string {
  return reader.say('board-players', { white: boldName(players.white), black: boldName(players.black) });
}
