import { REVIEW_PLY_LIMIT } from '../../../../engine/score.js';
import { Reader } from '../../../../text/reader.js';
import type { ReviewObstacle } from '../../analysis.js';

export function obstacleText(reader: Reader, obstacle: ReviewObstacle): string {
  if (obstacle === 'too-long') return reader.say('review-too-long', { limit: REVIEW_PLY_LIMIT });
  return reader.say(obstacle === 'no-moves' ? 'review-no-moves' : 'review-unfit-for-engine');
}
