import type { Color } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import { numberedSan } from '../../chess/notation/san.js';
import { isRunning } from '../../game/clock.js';
import { type EventTag, type Game, turnOf } from '../../game/game.js';
import { isMember, type Player } from '../../game/seat.js';
import { makeTimeControl } from '../../game/time-control.js';
import type { GameRecord } from '../../service/game-record.js';
import { SECOND } from '../../support/time.js';
import { openingName } from '../../words/opening.js';
import { outcomeText, REASON_NAMES, timeControlText } from '../../words/outcome.js';
import { durationText, sideName } from '../../words/phrases.js';
import { spokenMove } from '../../words/spoken-move.js';
import { boldName, inert, lines, relativeTime, smallPrint } from '../kit/markup.js';

export interface BoardWording {
  /** Say the move in words as well as in SAN. */
  readonly inWords: boolean;
  /** How to address a side: by a mention if it is to be notified. */
  readonly address: (color: Color) => string;
  /** Lines from features, such as rating changes. */
  readonly remarks: readonly string[];
  /** When the side to move runs out of time. */
  readonly due: number | undefined;
}

/** The first line is what a phone's notification shows, so the news comes first. */
export function boardText(record: GameRecord, { inWords, address, remarks, due }: BoardWording): string {
  const { game } = record;
  const isOnTurnLine = (color: Color): boolean => !game.outcome && color === turnOf(game);
  const player = (color: Color): string =>
    `${sideName(color)}: ${isOnTurnLine(color) ? boldName(game.players[color]) : address(color)}${clockText(game, color)}`;
  return lines(
    noticeLine(record),
    lastMoveLine(record, inWords),
    ...(game.outcome
      ? [outcomeText(game.outcome, (color) => boldName(game.players[color]))]
      : [turnLine(game, address, due), ...offerLines(game)]),
    player('white'),
    player('black'),
    ...remarks,
    smallPrint(footer(record)),
  );
}

function noticeLine({ game, notice }: GameRecord): string | undefined {
  const name = (color: Color): string => boldName(game.players[color]);
  // An event's organiser can rule too.
  const ruler = (who: Player): string => `${game.event ? '' : 'Moderator '}${boldName(who)}`;
  switch (notice.kind) {
    case 'start':
      if (game.event) return eventOpening(game.event);
      if (!isMember(game.players[turnOf(game)])) return 'The game is on.';
      return 'The game is on. Choose a piece below, or type `/move e4` or `/move 6 4 4 4`.';
    case 'reminder':
      return 'A reminder: time is running short.';
    case 'resumed':
      return 'I was away for a while. That time has been given back, and the clock runs again.';
    case 'restored':
      return 'I was restored from a backup, and the game is back at this position. Any later moves were lost, earlier boards no longer work, and the turn starts afresh.';
    case 'revived':
      return 'Your game goes on here, as its thread was deleted or locked. No move is lost, and the turn starts afresh.';
    case 'berserk':
      return `${name(notice.by)} goes berserk: less time, and an extra point for a win.`;
    case 'corrected':
      return `${ruler(notice.moderator)} changed this game's result.`;
    case 'taken-back':
      return `The last move by ${name(notice.by)} was taken back.`;
    case 'declined':
      return `${name(notice.by)} declined the ${notice.offer}.`;
    case 'extended':
      return `${ruler(notice.moderator)} gave each side ${durationText(notice.extra)} more.`;
    case 'end':
      if (notice.moderator === undefined) return undefined;
      return `${ruler(notice.moderator)} ${game.outcome?.reason === 'voided' ? 'voided' : 'ended'} this game.`;
    case 'move':
    case 'offer':
      return undefined;
  }
}

function eventOpening(event: EventTag): string {
  const stakes = event.isDecider ? ' This game decides the match, and Black wins it by a draw.' : '';
  return `Your game in ${eventTitle(event)} is on.${stakes} Choose a piece below, or type \`/move e4\`. Who misses their first move loses.`;
}

function eventTitle({ name, round }: EventTag): string {
  return round ? `${inert(name)}, round ${round}` : inert(name);
}

function lastMoveLine({ game, notice }: GameRecord, inWords: boolean): string | undefined {
  const { lastPly, position } = game.history;
  if (!lastPly) return undefined;
  const check = position.isCheck() && !position.isCheckmate() ? ' · check' : '';
  const move = `**${numberedSan(lastPly)}**${inWords ? ` · ${spokenMove(lastPly)}` : check}`;
  return notice.kind === 'move' ? move : `Last move: ${move}`;
}

function turnLine(game: Game, address: (color: Color) => string, due: number | undefined): string {
  const turn = turnOf(game);
  const limit =
    due === undefined
      ? ''
      : ` · ${isRunning(game.clock) ? 'time is up' : 'first move due'} ${relativeTime(due)}`;
  return `${address(turn)} to move${limit}`;
}

function offerLines(game: Game): string[] {
  const claim = drawClaim(game.history);
  return [
    ...game.offers
      .filter((offer) => !offer.declined)
      .map(
        ({ kind, by }) =>
          `${boldName(game.players[by])} ${kind === 'draw' ? 'offers a draw' : 'asks to take their last move back'}.`,
      ),
    ...(claim ? [`A draw by ${REASON_NAMES[claim]} can be claimed with \`/draw\`.`] : []),
  ];
}

function clockText({ clock, outcome }: Game, color: Color): string {
  if (clock.control.kind !== 'minutes' || outcome) return '';
  const seconds = Math.floor(clock.remaining[color] / SECOND);
  return ` · ${Math.floor(seconds / 60)}m ${String(seconds % 60).padStart(2, '0')}s${clock.berserk?.includes(color) ? ' · berserk' : ''}`;
}

function footer({ id, game }: GameRecord): string {
  const { control } = game.clock;
  const time = control.kind === 'minutes' ? makeTimeControl(control) : timeControlText(control);
  const name = game.variant === 'chess960' ? 'Chess960' : openingName(game.history);
  return [`Game ${id}`, time, game.event && eventTitle(game.event), name].filter(Boolean).join(' · ');
}
