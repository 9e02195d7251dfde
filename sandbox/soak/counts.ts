export type Figures = Record<string, number>;

/** How often each thing has happened in a soak. */
export class Counts {
  private readonly figures: Figures = {};

  readonly add = (name: string, by = 1): void => {
    this.figures[name] = (this.figures[name] ?? 0) + by;
  };

  /** The process fails unless every one of `failures` is 0. */
  report(done: Figures, failures: Figures): void {
    console.table({ ...done, seconds: Math.round(process.uptime()), ...this.figures, ...failures });
    process.exitCode = Object.values(failures).some((failed) => failed !== 0) ? 1 : 0;
  }
}
