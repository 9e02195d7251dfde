import ms from 'ms';
import { SECOND } from './time.js';

/** A length with its unit, such as `5m` or `12 hours`, in milliseconds. It is at least a second, and whole seconds. */
export function parseDuration(typed: string): number | undefined {
  const text = typed.trim();
  // The library takes a bare number for milliseconds, which nobody means.
  const length = /^\d.{0,30}[a-z]$/i.test(text) ? ms(text as ms.StringValue) : Number.NaN;
  return length >= SECOND ? Math.round(length / SECOND) * SECOND : undefined;
}
