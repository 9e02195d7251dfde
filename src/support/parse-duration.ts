import ms from 'ms';
import { SECOND } from './time.js';

/** A length with its unit, such as `5m`, `12 hours` or `1h 30m`, in milliseconds. It is at least a second, and whole seconds. */
export function parseDuration(typed: string): number | undefined {
  const text = typed.trim();
  // The library takes a bare number for milliseconds, which nobody means.
  const parts = /^\d.{0,30}[a-z]$/i.test(text) ? text.split(/(?<=[a-z]) *(?=\d)/i) : [];
  const length = parts.reduce((sum, part) => sum + ms(part as ms.StringValue), 0);
  return length >= SECOND ? Math.round(length / SECOND) * SECOND : undefined;
}
