import { onTestFinished, vi } from 'vitest';

/** Moves the system's date on, for the rest of the test. Rate limits are a library's, which reads no other clock. */
export function passForLimits(milliseconds: number) {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => void vi.useRealTimers());
}
