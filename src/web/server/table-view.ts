import { type ByColor, byColor, COLORS, type Color } from '../../chess/color.js';
import type { Notation } from '../../chess/notation/language.js';
import { makeTimeControl } from '../../game/time-control.js';
import { THEMES, themeNamed } from '../../render/theme.js';
import type { GameRecord } from '../../service/game-record.js';
import { asksBeforeMove, type MemberSettings, sideAtBottom } from '../../service/settings.js';
import { english } from '../../text/english.js';
import { timeControlText } from '../../text/outcome.js';
import { variantLabel } from '../../text/variant.js';
import type { EventSummary } from '../ports.js';
import type { EventView, GameInfo } from '../protocol.js';

const LEADERS = 20;

export interface Viewer {
  readonly side: Color | undefined;
  readonly chosen: MemberSettings;
  readonly notation: Notation;
}

export function lookOf({ chosen, notation }: Omit<Viewer, 'side'>): Pick<GameInfo, 'theme' | 'language'> {
  return {
    theme: THEMES[themeNamed(chosen.theme)],
    language: notation.isChosen ? notation.language : 'english',
  };
}

export function gameInfo(
  { id, game, isRated }: GameRecord,
  { side, chosen, notation }: Viewer,
  ratings: ByColor<string | undefined>,
  chatUrl: string,
): GameInfo {
  const { control } = game.clock;
  const time = control.kind === 'minutes' ? makeTimeControl(control) : timeControlText(english, control);
  return {
    type: 'info',
    gameId: id,
    side: side ?? null,
    players: byColor((color) => ({ name: game.players[color].name, rating: ratings[color] ?? null })),
    variant: game.variant,
    terms: [time, isRated ? 'rated' : 'unrated', variantLabel(english, game.variant)]
      .filter(Boolean)
      .join(' · '),
    orientation: sideAtBottom(chosen, side ?? 'white', game.history.start),
    ...lookOf({ chosen, notation }),
    confirmsMoves: asksBeforeMove(chosen, game),
    chatUrl,
  };
}

export function eventView(
  glance: EventSummary,
  { game }: GameRecord,
  memberId: string,
  now: number,
): EventView {
  const { name, progress, countdown, lines } = glance;
  const sideOf = (id: string | undefined): Color | null =>
    COLORS.find((color) => game.players[color].id === id) ?? null;
  const own = sideOf(memberId) ? lines.find((line) => line.memberId === memberId) : undefined;
  return {
    type: 'event',
    name,
    progress,
    countdown: countdown ? { label: countdown.label, left: Math.max(0, countdown.to - now) } : null,
    standings: lines
      .map((line) => ({ rank: line.rank, name: line.name, score: line.score, side: sideOf(line.memberId) }))
      .filter(({ side }, index) => index < LEADERS || side),
    expectsGame: own?.mayBePaired ?? false,
    remark: own?.remark ?? null,
  };
}
