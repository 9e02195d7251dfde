// What the picture and the sentences both show, so that they say the same.
import type { Reader } from '../../../../text/reader.js';
import type { Score } from '../../figures.js';
import { shareOf } from '../../finding.js';
import type { Report } from '../../insights.js';

/** A percentage of fewer games would look like knowledge. */
const LEAST_FOR_A_PERCENTAGE = 10;
const MOST_OPENINGS = 4;
export const MOST_MISTAKES = 3;

export function isFew({ games }: { games: number }): boolean {
  return games < LEAST_FOR_A_PERCENTAGE;
}

export function percent(share: number): number {
  return Math.round(100 * share);
}

export function weakScore({ verdict }: Report): Score | undefined {
  return typeof verdict === 'object' && verdict.kind === 'score' ? verdict.score : undefined;
}

/** The most played, and the weak one in any case. */
export function shownOpenings(report: Report): Score[] {
  const { openings } = report.figures;
  const weak = openings.find((one) => one === weakScore(report));
  const others = openings.filter((one) => one !== weak).slice(0, MOST_OPENINGS - (weak ? 1 : 0));
  return openings.filter((one) => one === weak || others.includes(one));
}

/** `54% of 150`, or `2½ of 3`. */
export function scoreText(reader: Reader, score: Score): string {
  const { wins, draws, games } = score;
  if (!isFew(score)) return reader.say('insights-percentage', { percent: percent(shareOf(score)), games });
  const whole = wins + Math.floor(draws / 2);
  return reader.say('insights-points', { points: draws % 2 ? `${whole || ''}½` : String(whole), games });
}
