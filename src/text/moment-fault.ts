import type { MomentFault } from './moment.js';
import type { Wording } from './wording.js';

export function momentFaults(noun: 'start' | 'due-date' | 'time'): Wording<MomentFault> {
  return {
    'moment-unread': (reader) => reader.say('moment-unread', { noun }),
    'moment-needs-zone': (reader) => reader.say('moment-needs-zone', { noun }),
    'moment-needs-hour': (reader) => reader.say('moment-needs-hour', { noun }),
    'moment-am-or-pm': (reader) => reader.say('moment-am-or-pm', { noun }),
    'moment-length-or-hour': (reader, { hours }) =>
      reader.say('moment-length-or-hour', { noun, hours, hour: String(hours).padStart(2, '0') }),
    'moment-day-or-month': (reader) => reader.say('moment-day-or-month', { noun }),
    'moment-abbreviation': 'moment-abbreviation',
    'moment-not-on-that-day': 'moment-not-on-that-day',
    'moment-which-week': 'moment-which-week',
    'moment-skipped': 'moment-skipped',
    'moment-repeated': 'moment-repeated',
    'moment-past': (reader) => reader.say('moment-past', { noun }),
    'moment-too-far': (reader) => reader.say('moment-too-far', { noun }),
  };
}
