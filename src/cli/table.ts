export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row, index: number) => string | number;
  /** Text is set to the left, and figures to the right. */
  readonly isText?: boolean;
}

/** A longer cell pushes its own line out, and not the whole column. */
const MOST_WIDTH = 40;

export function tableLines<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const padded = columns.map(({ title, cell, isText }) => {
    const cells = [title, ...rows.map((row, index) => String(cell(row, index)))];
    const width = Math.min(MOST_WIDTH, Math.max(...cells.map((text) => text.length)));
    return cells.map((text) => (isText ? text.padEnd(width) : text.padStart(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
}
