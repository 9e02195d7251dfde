import type { Color } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import { CHECKS_TO_WIN, inHand } from '../../chess/extras.js';
import { isRunning, pausedUntil, timeLeft } from '../../game/clock.js';
import type { Offer } from '../../game/game.js';
import { type Game, hasTeam, turnOf } from '../../game/game.js';
import { makeTimeControl } from '../../game/time-control.js';
import type { GameRecord } from '../../service/game-record.js';
import { SECOND } from '../../support/time.js';
import { openingName } from '../../text/opening.js';
import { REASON_NAMES, timeControlText } from '../../text/outcome.js';
import { rolesText, sideName } from '../../text/phrases.js';
import { dutyText, variantLabel } from '../../text/variant.js';
import { boldName, lines, relativeTime, smallPrint } from '../kit/markup.js';
import type { NewsWording } from './board-news.js';
import { eventTitle, newsLines, offerNews, versus } from './board-news.js';

export interface BoardWording extends NewsWording {
  /** By the steady clock. */
  readonly now: number;
  /** How to address a side: by a mention if it is to be notified. */
  readonly address: (color: Color) => string;
  /** Lines from features: a vote's state, and such as rating changes. */
  readonly status?: readonly string[];
  readonly remarks?: readonly string[];
}

export function boardText(record: GameRecord, wording: BoardWording): string {
  const { game } = record;
  const { address, status = [], remarks = [], now } = wording;
  const isOnTurnLine = (color: Color): boolean => !game.outcome && color === turnOf(game);
  const player = (color: Color): string =>
    `${sideName(color)}: ${isOnTurnLine(color) ? boldName(game.players[color]) : address(color)}${clockText(game, color, now)}${holdingsText(game, color)}`;
  return lines(
    ...newsLines(record, wording),
    ...(game.outcome ? [] : [turnLine(game, wording), ...offerLines(record)]),
    ...status,
    player('white'),
    player('black'),
    ...remarks,
    smallPrint(footer(record)),
  );
}

/** For the last board in the channel, once the game has gone on without it. */
export function playedOnPageText(record: GameRecord): string {
  return lines(
    `${versus(record.game)} is being played on the live board, and this picture is of an earlier move.`,
    'Press **Open board** to watch. A new board comes here when a player leaves the page, or the game ends.',
    smallPrint(footer(record)),
  );
}

/** For a player who has acted in chat while the channel is quiet. */
export function quietAnswerText(record: GameRecord): string {
  return lines(
    ...newsLines(record, { inWords: true, due: undefined, epochOf: (time) => time }),
    smallPrint('Done. No picture is posted while the game is open on the live board.'),
  );
}

function turnLine(game: Game, { address, due, epochOf }: BoardWording): string {
  const duty = dutyText(game.history.position);
  const toMove = `${address(turnOf(game))} to move${duty ? `, and must ${duty}` : ''}`;
  const resumesAt = pausedUntil(game.clock);
  if (resumesAt !== undefined) return `${toMove} · paused, resumes ${relativeTime(epochOf(resumesAt))}`;
  // A team goes by its vote's window.
  if (!due || game.players[turnOf(game)].kind === 'team') return toMove;
  return `${toMove} · ${isRunning(game.clock) ? 'time is up' : 'first move due'} ${relativeTime(due.at)}`;
}

function offerLines({ game, notice }: GameRecord): string[] {
  const claim = drawClaim(game.history);
  const isNews = ({ kind, by }: Offer): boolean =>
    notice.kind === 'offer' && notice.offer === kind && notice.by === by;
  return [
    ...game.offers
      .filter((offer) => !offer.declined && !isNews(offer))
      .map((offer) => offerNews(game, offer)),
    ...(claim ? [`A draw by ${REASON_NAMES[claim]} can be claimed with \`/draw\`.`] : []),
  ];
}

function clockText(game: Game, color: Color, now: number): string {
  const { clock, outcome } = game;
  if (clock.control.kind !== 'minutes' || outcome) return '';
  const seconds = Math.floor(timeLeft(clock, color, turnOf(game), now) / SECOND);
  return ` · ${Math.floor(seconds / 60)}m ${String(seconds % 60).padStart(2, '0')}s${clock.berserk?.includes(color) ? ' · berserk' : ''}`;
}

/** A side's pocket, or the checks that it has given. */
function holdingsText({ history: { position } }: Game, color: Color): string {
  const { extras } = position;
  if (extras.pockets) return ` · pocket: ${rolesText(inHand(extras, color)) || 'empty'}`;
  return extras.checks ? ` · ${extras.checks[color]} of ${CHECKS_TO_WIN} checks given` : '';
}

function footer({ id, game }: GameRecord): string {
  const { control } = game.clock;
  const time = control.kind === 'minutes' ? makeTimeControl(control) : timeControlText(control);
  const name = variantLabel(game.variant) ?? openingName(game.history);
  return [`Game ${id}`, hasTeam(game) ? 'vote chess' : time, game.event && eventTitle(game.event), name]
    .filter(Boolean)
    .join(' · ');
}

export function playersLine({ players }: Game): string {
  return `${boldName(players.white)} plays White, and ${boldName(players.black)} plays Black.`;
}
