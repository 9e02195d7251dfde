import { type ByColor, byColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { type Game, hasTeam, isAgainstComputer, turnOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { isNewsAt } from '../../service/game-record.js';
import type { HeldMention } from '../../service/held-mentions.js';
import { isDirect, playsAt } from '../../service/outlets.js';
import { LEAVING_TAKES, type Presence } from '../../service/presence.js';
import { quietUntil } from '../../service/quiet-hours.js';
import type { MemberSettings } from '../../service/settings.js';

export interface Mentions {
  readonly now: readonly Color[];
  /** Those who are in their quiet hours or on the live page, with when to look again. */
  readonly held: readonly { readonly color: Color; readonly until: number }[];
}

/** Whom a board notifies. */
export function mentionsOf(
  record: GameRecord,
  chosen: ByColor<MemberSettings>,
  presence: Presence,
  now: number,
): Mentions {
  const sides = sidesToNotify(record, chosen);
  const held = sides.flatMap((color) => {
    const until = heldUntil(record, color, chosen[color], presence, now);
    return until === undefined ? [] : { color, until };
  });
  return { now: sides.filter((side) => !held.some(({ color }) => color === side)), held };
}

/** Quiet hours hold a days game's mentions, and the live page those of a game in play. Nothing holds the reminder. */
function heldUntil(
  record: GameRecord,
  color: Color,
  chosen: MemberSettings,
  presence: Presence,
  now: number,
): number | undefined {
  const { game, notice } = record;
  if (notice.kind === 'reminder') return undefined;
  const { id } = game.players[color];
  const isAttending =
    !game.outcome && presence.isAtBoard(record, id) && presence.attendsFor(record, id, now) > 0;
  return quietEndIn(game, chosen, now) ?? (isAttending ? now + LEAVING_TAKES : undefined);
}

/** When a member's quiet hours end, if they hold this game's mentions just now. */
export function quietEndIn({ clock }: Game, chosen: MemberSettings, now: number): number | undefined {
  return clock.control.kind === 'days' ? quietUntil(chosen, now) : undefined;
}

/** Whether a mention that was held is still news. A later board for that side has notified it, or has held its own. */
export function isStillNews(record: GameRecord, { color, noticeVersion }: HeldMention): boolean {
  const { game } = record;
  if (!isMember(game.players[color])) return false;
  if (record.noticeVersion === noticeVersion) return true;
  return !game.outcome && turnOf(game) === color && !sidesConcerned(record).includes(color);
}

/** Who is told of a board by direct message: one that has been `posted`, or one that could not be. */
export function sidesToMessage(
  record: GameRecord,
  chosen: ByColor<MemberSettings>,
  board: 'posted' | 'missed',
): Color[] {
  // In a game of minutes, a message for each move would bury the rest.
  const isWorthOne =
    board === 'missed' || record.game.clock.control.kind !== 'minutes' || record.notice.kind === 'start';
  if (isDirect(record) || !isWorthOne) return [];
  const asksForTurns = (color: Color): boolean => chosen[color].dm === 'turns';
  const wanting = byColor((color) => ({ notifications: chosen[color].notifications || asksForTurns(color) }));
  return sidesToNotify(record, wanting).filter((color) =>
    board === 'missed'
      ? chosen[color].dm !== 'never'
      : asksForTurns(color) && (record.notice.kind === 'reminder' || !isAgainstComputer(record.game)),
  );
}

function sidesToNotify(record: GameRecord, chosen: ByColor<Pick<MemberSettings, 'notifications'>>): Color[] {
  const { game, notice } = record;
  const isTurnAlert = (notice.kind === 'move' || notice.kind === 'gave') && !game.outcome;
  // One who is away is called when the game resumes.
  const wantsTurnAlerts = (color: Color): boolean =>
    chosen[color].notifications && game.clock.away[color] === undefined;
  if (!isNewsAt(record, record)) return [];
  return sidesConcerned(record).filter(
    (color) =>
      playsAt(record, color) && isMember(game.players[color]) && (!isTurnAlert || wantsTurnAlerts(color)),
  );
}

/** Whoever has to act on the news. Both players hear of what neither of them did. */
function sidesConcerned({ game, notice }: GameRecord): readonly Color[] {
  const turn = turnOf(game);
  switch (notice.kind) {
    // This board replaces the one that called the opponent, who may have yet to see it.
    case 'berserk':
    case 'gave':
      return notice.by === turn ? [] : [turn];
    // Neither player has asked for an event's game, and a team's opponent may not have.
    case 'start':
      return game.isMandatory || hasTeam(game) || notice.isPaired ? COLORS : [turn];
    case 'reminder':
    case 'resumed':
    case 'unpaused':
      return [turn];
    case 'taken-back':
      return [notice.by];
    case 'move':
      return notice.conditional && game.outcome ? COLORS : [opposite(notice.by)];
    case 'offer':
    case 'declined':
    case 'away':
    case 'back':
    case 'end':
      return notice.by ? [opposite(notice.by)] : COLORS;
    case 'restored':
    case 'displaced':
    case 'revived':
    case 'corrected':
    case 'extended':
      return COLORS;
  }
}
