import { COLORS, type Color } from '../../chess/color.js';
import type { Game } from '../../game/game.js';
import { isFollowing } from '../../game/seat.js';
import { HUMAN_RATINGS } from '../../human/ratings.js';
import type { DecidedGame } from '../../service/own-games.js';
import { clamp } from '../../support/clamp.js';
import type { Glicko } from '../../support/glicko.js';
import type { Core } from '../core-parts.js';

/** Someone who knows the moves has a chance against it, and anyone better is past it in a game or two. */
const FOR_A_NEWCOMER = 800;
/** A rating says more than that does after some five games, long before it ceases to be provisional. */
const WIDEST_DEVIATION = 200;
const ROUNDED_TO = 50;

/** By how often the latest results have turned from wins to losses or back, which they do once the strength is near. */
const STEPS = [200, 150, 100, 50];
const RESULTS_KEPT_IN_MIND = 10;

interface Parts extends Core<'ownGames'> {
  readonly surestOf: (guildId: string, userId: string) => Promise<Glicko | undefined>;
}

/** The rating at which the computer is a match for a member. It comes of their stored games, in every server. */
export class OwnStrength {
  constructor(private readonly parts: Parts) {}

  async of(guildId: string, memberId: string): Promise<number> {
    const { ownGames, surestOf } = this.parts;
    const results = await ownGames.decidedAgainstFollower(memberId, RESULTS_KEPT_IN_MIND);
    return nextRating(results, await surestOf(guildId, memberId));
  }
}

/** The computer's side, if it follows the member's results. */
export function followerIn({ players }: Game): Color | undefined {
  return COLORS.find((color) => isFollowing(players[color]));
}

/** The latest result comes first. The member's `own` rating counts only until there is one. */
export function nextRating(results: readonly DecidedGame[], own: Glicko | undefined): number {
  const rating = afterResults(results.slice(0, RESULTS_KEPT_IN_MIND)) ?? toBeginWith(own);
  return clamp(rating, HUMAN_RATINGS.least, HUMAN_RATINGS.most);
}

function afterResults(results: readonly DecidedGame[]): number | undefined {
  const [last, ...earlier] = results;
  const turns = earlier.filter(({ isWon }, index) => isWon !== results[index]!.isWon).length;
  const step = STEPS[Math.min(turns, STEPS.length - 1)]!;
  return last && last.rating + (last.isWon ? step : -step);
}

function toBeginWith(own: Glicko | undefined): number {
  return own && own.deviation <= WIDEST_DEVIATION
    ? Math.round(own.rating / ROUNDED_TO) * ROUNDED_TO
    : FOR_A_NEWCOMER;
}
