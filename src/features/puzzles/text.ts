import type { Wording } from '../../text/wording.js';
import { RACERS, type RushRefusal } from './values.js';

/** A ban is worded by each front end, which writes its end in its own way. */
export const RUSH_REFUSALS: Wording<Exclude<RushRefusal, { code: 'banned' }>> = {
  stale: 'page-stale',
  'race-closed': 'rush-race-closed',
  'race-full': (reader) => reader.say('rush-race-full', { most: RACERS.most }),
  'too-few-racers': 'rush-too-few-racers',
  'time-up': 'page-too-late',
  'no-skip': 'rush-no-skip',
};
