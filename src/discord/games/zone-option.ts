import type { Settings } from '../../service/settings.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { quoted } from '../../text/phrases.js';
import type { Phrase, Reader } from '../../text/reader.js';
import { parseZone, zonesLike } from '../../text/time-zones.js';
import type { Invocation } from '../kit/invocation.js';
import { type Option, text } from '../kit/options.js';

export function zoneOption(description: Phrase): Option<string | undefined> {
  return text(description, (_invocation, typed) =>
    zonesLike(typed).map((zone) => ({ name: zone, value: zone })),
  );
}

export function unknownZoneText(reader: Reader, typed: string): string {
  return reader.say('game-unknown-zone', { typed: quoted(typed) });
}

/** The zone in which a typed moment is read: the option's, else the server's, else the member's own, if there is any. */
export async function zoneForMoments(
  settings: Settings,
  { reader, guildId, member }: Invocation,
  typed: string | undefined,
): Promise<Result<string | undefined, string>> {
  if (typed === undefined)
    return ok((await settings.club(guildId)).zone ?? (await settings.member(member.id)).zone ?? undefined);
  const zone = parseZone(typed);
  return zone ? ok(zone) : refuse(unknownZoneText(reader, typed));
}
