import type { MomentFault } from './moment.js';
import type { Wording } from './wording.js';

const TIME_EXAMPLES = '`in 2 hours`, `friday 7pm` or `8 January 19:30`';

/** `noun` is what the moment is, such as "start". */
export function momentFaults(noun: string): Wording<MomentFault> {
  return {
    'moment-unread': () => `I cannot read all of that ${noun}. Try ${TIME_EXAMPLES}.`,
    'moment-needs-zone': () =>
      `That ${noun} depends on a time zone. Add a city or UTC, as in \`friday 19:00 Berlin\`, or use \`zone\`. A moderator can set one for good with \`/club settings zone:\`.`,
    'moment-needs-hour': () => `That ${noun} needs an hour. Try ${TIME_EXAMPLES}.`,
    'moment-am-or-pm': () =>
      `That ${noun} could be in the morning or the evening. Write \`7pm\` or \`19:00\`, or \`7am\` or \`07:00\`.`,
    'moment-length-or-hour': ({ hours }) =>
      `That ${noun} could be a length or a time of day. Write \`in ${hours} hours\`, or \`${String(hours).padStart(2, '0')}:00\`.`,
    'moment-day-or-month': () =>
      `The day and the month of that ${noun} could be either way round. Name the month, as in \`8 January 19:30\`, or write \`2027-01-08 19:30\`.`,
    'moment-abbreviation': () =>
      'That abbreviation can mean several time zones. Name a large city, as in `friday 19:00 Kolkata`.',
    'moment-not-on-that-day': () => 'That date is not on that day of the week. Give only one of them.',
    'moment-which-week': () => 'I cannot be sure which week that is. Give the date, as in `8 January 19:30`.',
    'moment-skipped': () => 'The clocks skip that time on that day. Choose another.',
    'moment-repeated': () =>
      'The clocks go back then, so that time comes twice on that day. Choose another, or give it in UTC.',
    'moment-past': () =>
      `That ${noun} is not in the future. Give a later one, with its year if it is next year's.`,
    'moment-too-far': () => `A ${noun} can be up to a year ahead.`,
  };
}
