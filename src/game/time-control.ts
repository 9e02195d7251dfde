import { plainText } from '../chess/notation/plain-text.js';
import { ok, type Result, refuse } from '../support/result.js';

export type TimeControl =
  | { readonly kind: 'none' }
  | { readonly kind: 'days'; readonly days: number }
  | { readonly kind: 'minutes'; readonly minutes: number; readonly incrementSeconds: number };

export const DEFAULT_TIME_CONTROL: TimeControl = { kind: 'days', days: 3 };
export const TIME_LIMITS = { days: 14, leastMinutes: 0.25, minutes: 180, incrementSeconds: 180 } as const;

export type TimeControlFault = { readonly code: 'bad-time-control' };

/** `3d`, `10+5` or `none`, and their spoken forms such as `3 days` and `10 min`. */
export function parseTimeControl(typed: string): Result<TimeControl, TimeControlFault> {
  const text = plainText(typed).toLowerCase().replace(',', '.').trim();
  if (/^(none|off|unlimited)$/.test(text)) return ok({ kind: 'none' });

  const days = Number(/^(\d+) ?d(?:ays?)?$/.exec(text)?.[1]);
  if (days >= 1 && days <= TIME_LIMITS.days) return ok({ kind: 'days', days });

  const [, base, increment = '0'] =
    /^(\d+(?:\.\d{1,2})?|\.\d{1,2}) ?(?:m|min|mins|minutes?)?(?: ?[+|] ?(\d+) ?s?)?$/.exec(text) ?? [];
  const [minutes, incrementSeconds] = [Number(base), Number(increment)];
  const fits = minutes >= TIME_LIMITS.leastMinutes && minutes <= TIME_LIMITS.minutes;
  if (fits && incrementSeconds <= TIME_LIMITS.incrementSeconds)
    return ok({ kind: 'minutes', minutes, incrementSeconds });
  return refuse({ code: 'bad-time-control' });
}

export function makeTimeControl(control: TimeControl): string {
  if (control.kind === 'minutes') return `${control.minutes}+${control.incrementSeconds}`;
  return control.kind === 'days' ? `${control.days}d` : 'none';
}
