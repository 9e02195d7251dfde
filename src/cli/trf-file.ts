import { decodeStream } from '../support/decode-text.js';
import type { Result } from '../support/result.js';
import { UserError } from '../support/user-error.js';
import type { Tournament } from '../tournament/tournament.js';
import type { TrfFault } from '../tournament/trf/fault.js';
import { bytesOf } from './files.js';
import { trfFaultText } from './trf-fault.js';

/** Room for the most players that the format can number, over 90 rounds. */
const MOST_CHARACTERS = 10_000_000;

/** What a reader makes of a TRF file. A fault ends the command. */
export async function trfIn<Value>(
  path: string,
  read: (text: string) => Result<Value, TrfFault>,
): Promise<Value> {
  let text = '';
  for await (const part of decodeStream(bytesOf(path))) {
    text += part;
    if (text.length > MOST_CHARACTERS)
      throw new UserError(`The file is past the limit of ${MOST_CHARACTERS / 1e6} million characters.`);
  }
  const result = read(text);
  if (!result.ok) throw new UserError(trfFaultText(result.refusal));
  return result.value;
}

/** Without the characters that would steer a terminal, or turn the rest of the line around. */
export function inert(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .normalize()
    .trim();
}

export function namesIn({ players }: Tournament): (player: number) => string {
  const names = new Map(players.map(({ number, name }) => [number, inert(name)]));
  return (player) => names.get(player) ?? '';
}

export function heading({ name }: Tournament, subject: string): string {
  return [inert(name), subject].filter(Boolean).join(': ');
}
