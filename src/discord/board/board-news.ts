import type { Color } from '../../chess/color.js';
import { COLORS, opposite } from '../../chess/color.js';
import { lineSan, makeSan, numberedSan, parseSan } from '../../chess/notation/san.js';
import { makeIndices } from '../../chess/notation/suggest-moves.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import type { Notice } from '../../game/action.js';
import { pausedUntil } from '../../game/clock.js';
import type { EventTag, Game, Offer } from '../../game/game.js';
import { hasTeam, turnOf } from '../../game/game.js';
import { pliesToUndo } from '../../game/offers.js';
import type { Outcome, Reason } from '../../game/outcome.js';
import type { Player } from '../../game/seat.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { MINUTE } from '../../support/time.js';
import { outcomeText } from '../../text/outcome.js';
import { durationText } from '../../text/phrases.js';
import { spokenMove } from '../../text/spoken-move.js';
import { explosionText, rulesLines } from '../../text/variant.js';
import { boldName, inert, lines, localTime } from '../kit/markup.js';

export interface NewsWording {
  /** Say moves in words as well as in SAN. */
  readonly inWords: boolean;
  /** When the side to move runs out of time, and how long that is from now. */
  readonly due: { readonly at: number; readonly in: number } | undefined;
  readonly epochOf: (steadyTime: number) => number;
}

/** What has just happened, and who did it. A phone's notification shows only this. */
export function newsLines(record: GameRecord, wording: NewsWording): (string | undefined)[] {
  const { game, notice } = record;
  const ruling =
    'moderator' in notice && notice.moderator ? rulingText(game, notice, notice.moderator) : undefined;
  const last = lastMoveLines(record, wording.inWords);
  if (game.outcome) return [ruling, endText(game, game.outcome, notice), ...last];
  return [ruling ?? eventText(record, wording), ...last];
}

export function offerNews(game: Game, { kind, by }: Pick<Offer, 'kind' | 'by'>): string {
  const name = boldName(game.players[by]);
  if (kind === 'draw') return `${name} offers a draw.`;
  return `${name} asks to take their last move back${pliesToUndo(game, by) > 1 ? ', and the reply to it' : ''}.`;
}

export function eventTitle({ name, round }: EventTag): string {
  return round ? `${inert(name)}, round ${round}` : inert(name);
}

function eventText({ id, game, notice }: GameRecord, { due, epochOf }: NewsWording): string | undefined {
  const name = (color: Color): string => boldName(game.players[color]);
  const turn = turnOf(game);
  const clocks =
    pausedUntil(game.clock) === undefined ? 'The clock runs again.' : 'The game is still paused.';
  switch (notice.kind) {
    case 'start':
      return lines(openingText(game), ...rulesLines(game.variant, '**'));
    case 'offer':
      return offerNews(game, { kind: notice.offer, by: notice.by });
    case 'declined':
      return `${name(notice.by)} declined the ${notice.offer}.`;
    // A notification does not show Discord's timestamps, so lengths are spelt out.
    case 'reminder':
      return `Reminder: ${name(turn)} has ${roughly(due?.in ?? 0)} left to move against ${name(opposite(turn))}, in game ${id}.`;
    case 'away':
      return `${name(notice.by)} is away for ${roughly((game.clock.away[notice.by] ?? 0) - game.clock.turnStartedAt)}. Game ${id} resumes on ${localTime(epochOf(pausedUntil(game.clock) ?? 0))}, or sooner if they are back early.`;
    case 'back':
      return `${name(notice.by)} is back in game ${id}. ${clocks}`;
    case 'unpaused':
      return `The pause is over in game ${id}, ${versus(game)}. ${clocks}`;
    case 'gave':
      return `${name(notice.by)} gave ${name(opposite(notice.by))} ${durationText(notice.extra)} more.`;
    case 'resumed':
      return `I was away for a while. That time has been given back to ${name(turn)}, and the clock runs again.`;
    case 'restored':
      return `I was restored from a backup, and ${versus(game)} is back at this position. Any later moves and conditional lines were lost, earlier boards no longer work, and the turn starts afresh.`;
    case 'displaced':
    case 'revived':
      return `Your game goes on here, as its thread was deleted or locked: ${versus(game)}. No move and no time is lost.`;
    case 'berserk':
      return `${name(notice.by)} goes berserk: less time, and an extra point for a win.`;
    case 'taken-back':
      return `The last move by ${name(notice.by)} was taken back.`;
    case 'move':
    case 'end':
    case 'corrected':
    case 'extended':
      return undefined;
  }
}

function rulingText(game: Game, notice: Notice, by: Player): string {
  const ruler = `Moderator ${boldName(by)}`;
  if (notice.kind === 'extended') return `${ruler} gave each side ${durationText(notice.extra)} more.`;
  if (notice.kind === 'corrected') return `${ruler} changed this game's result.`;
  return `${ruler} ${game.outcome?.reason === 'voided' ? 'voided' : 'ended'} this game.`;
}

/** A win names its winner. Any other end is followed by who brought it about, or else by both. */
function endText(game: Game, outcome: Outcome, notice: Notice): string {
  const result = outcomeText(outcome, (color) => boldName(game.players[color]));
  if (outcome.winner) return result;
  if (notice.kind !== 'end' || !notice.by) return `${result} ${versus(game)}.`;
  const deeds: Partial<Record<Reason, string>> = {
    agreement: 'accepted the offer',
    aborted: 'called it off',
    resignation: 'resigned',
  };
  return `${result} ${boldName(game.players[notice.by])} ${deeds[outcome.reason] ?? 'claimed it'}.`;
}

function openingText(game: Game): string {
  const { san, indices } = exampleMove(game.history.position);
  if (game.event) {
    const stakes = game.event.isDecider ? ' This game decides the match, and Black wins it by a draw.' : '';
    return `Your game in ${eventTitle(game.event)} is on: ${versus(game)}.${stakes} Choose a piece below, or type \`/move ${san}\`. Who misses their first move loses.`;
  }
  if (hasTeam(game)) {
    const alone = COLORS.map((color) => game.players[color]).find(isMember);
    const part = alone
      ? ` ${boldName(alone)} moves as usual, or refuses with \`/resign\`. The team votes`
      : ' Vote';
    const how =
      game.players[turnOf(game)].kind === 'team' ? `\`/move ${san}\`` : "`/move`, on the team's turn";
    return `Vote chess is on: ${versus(game)}.${part} by choosing a piece, or with ${how}.`;
  }
  const how = isMember(game.players[turnOf(game)])
    ? ` Choose a piece below, or type \`/move ${san}\` or \`/move ${indices}\`.`
    : '';
  return `The game is on: ${versus(game)}.${how}`;
}

/** One that shows how to type. It is legal, and has no R, which is the king in some languages. */
function exampleMove(position: Position): { san: string; indices: string } {
  const move = parseSan(position, position.turn === 'white' ? 'e4' : 'e5') ?? position.legalMoves()[0]!;
  const san = makeSan(position, move);
  return { san: san.startsWith('R') ? makeCoordinates(move) : san, indices: makeIndices(move) };
}

function lastMoveLines({ game, notice }: GameRecord, inWords: boolean): string[] {
  const { history, players } = game;
  const { lastPly, position } = history;
  if (!lastPly) return [];
  const check = position.isCheck() && !position.isCheckmate() ? ' · check' : '';
  const move = `**${numberedSan(lastPly)}**${inWords ? ` · ${spokenMove(lastPly)}` : check}`;
  const explosion = inWords ? (explosionText(lastPly) ?? []) : [];
  if (notice.kind !== 'move') return [`Last move: ${move}`, explosion].flat();
  const played = `${move} · by ${boldName(players[notice.by])}`;
  if (!notice.conditional) return [played, explosion].flat();
  const run = history.plies().slice(-notice.conditional - 1);
  return [
    `${played}, a conditional move`,
    `Played at once: \`${lineSan(run)}\`${inWords ? ` (${run.map(spokenMove).join('; ')})` : ''}`,
    explosion,
  ].flat();
}

export function versus({ players }: Pick<Game, 'players'>): string {
  return `${boldName(players.white)} v ${boldName(players.black)}`;
}

function roughly(length: number): string {
  return durationText(Math.round(length / MINUTE) * MINUTE);
}
