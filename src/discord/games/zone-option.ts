import { quoted } from '../../words/phrases.js';
import { zonesLike } from '../../words/time-zones.js';
import { type Option, text } from '../kit/options.js';

export function zoneOption(description: string): Option<string | undefined> {
  return text(description, (_invocation, typed) =>
    zonesLike(typed).map((zone) => ({ name: zone, value: zone })),
  );
}

export function unknownZoneText(typed: string): string {
  return `${quoted(typed)} is not a time zone that I know, or it names several. Type a large city near you, and pick from the list.`;
}
