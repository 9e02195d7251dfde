import { boldName } from '../../../../discord/kit/markup.js';
import type { Reader } from '../../../../text/reader.js';
import { type Wording, word } from '../../../../text/wording.js';
import type { EditRefusal } from '../../editing.js';
import type { ClubEvent } from '../../event.js';
import { MOST_EVENTS } from '../../organising.js';
import { CREATION_FAULTS, eventRefusals } from './answers.js';
import { whenText } from './phrases.js';

export function editRefusalText(reader: Reader, event: ClubEvent, refusal: EditRefusal): string {
  const name = boldName(event);
  const wording: Wording<EditRefusal> = {
    ...CREATION_FAULTS,
    ...eventRefusals(event),
    'name-in-use': 'edit-name-in-use',
    'own-interest': (reader) => reader.say('edit-own-interest', { name }),
    'fixed-by-start': (reader, { option }) => reader.say('edit-fixed-by-start', { name, option }),
    'for-the-host': (reader, { option }) => reader.say('edit-for-the-host', { name, option }),
    'too-many-for-format': (reader, { most }) => reader.say('edit-too-many-for-format', { name, most }),
    'rounds-played': (reader, { round }) => reader.say('edit-rounds-played', { name, round }),
    'only-later': (reader, { time }) => reader.say('edit-only-later', { when: whenText(time) }),
    'format-fixed': 'edit-format-fixed',
    'nothing-to-postpone': (reader) => reader.say('edit-nothing-to-postpone', { name }),
    'arena-over-by-then': 'edit-arena-over-by-then',
    'heir-banned': 'edit-heir-banned',
    'heir-too-busy': (reader) => reader.say('edit-heir-too-busy', { limit: MOST_EVENTS.organiser }),
    'host-stays': 'edit-host-stays',
    'rulings-in-name': (reader) => reader.say('edit-rulings-in-name', { name }),
    'nothing-changed': (reader) => reader.say('edit-nothing-changed', { name }),
  };
  return word(reader, wording, refusal);
}
