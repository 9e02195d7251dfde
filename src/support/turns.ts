/** Runs the work of each key one piece at a time, in order. */
export class Turns {
  private readonly lastByKey = new Map<string, Promise<void>>();

  take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = this.finished(key).then(work);
    const forget = (): void => {
      if (this.lastByKey.get(key) === last) this.lastByKey.delete(key);
    };
    const last = result.then(forget, forget);
    this.lastByKey.set(key, last);
    return result;
  }

  /** Resolves when the key's work so far has ended, well or badly. */
  finished(key: string): Promise<void> {
    return this.lastByKey.get(key) ?? Promise.resolve();
  }
}
