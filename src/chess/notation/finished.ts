/** Runs to its end a computation that yields wherever it can pause. */
export function finished<T>(work: Iterator<void, T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
