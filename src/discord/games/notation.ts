import { type Notation, notationFor } from '../../chess/notation/language.js';
import type { Settings } from '../../service/settings.js';
import type { Invocation } from '../kit/invocation.js';

/** How this member's moves are read, and written to them in private. */
export async function notationOf(settings: Settings, { member, interaction }: Invocation): Promise<Notation> {
  return notationFor((await settings.member(member.id)).notation, interaction.locale);
}
