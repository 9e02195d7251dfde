import type { Reader } from '../../../../text/reader.js';
import type { Comparison } from '../../comparison.js';

/** It gives no percentage, since the model and the ratings are too rough for one. */
export function comparisonText(reader: Reader, { kind, peers }: Comparison): string {
  return reader.say(kind === 'find' ? 'review-few-would-find' : 'review-most-would-avoid', {
    rating: String(peers.rating),
    isAssumed: peers.source === 'assumed',
  });
}
