const WIDTH = 30;
const UNITS_A_LINE = 100_000;

/** Redrawn in place on a terminal. In a log it takes a line for each tenth, or every so often if the end is not known. */
export class ProgressBar {
  private stage = 0;

  constructor(private readonly units: string) {}

  show(count: number, share: number | undefined): void {
    const text = `${share === undefined ? '' : barOf(Math.min(share, 1))}${count} ${this.units}`;
    const stage = Math.floor(share === undefined ? count / UNITS_A_LINE : Math.min(share, 1) * 10);
    if (process.stderr.isTTY) process.stderr.write(`\r${text}`);
    else if (stage > this.stage) console.error(text);
    this.stage = stage;
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

function barOf(share: number): string {
  return `[${'#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '.')}] ${Math.floor(share * 100)}%  `;
}
