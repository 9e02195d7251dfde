/** Small whole numbers, written one after another, that a network takes as its inputs. */
export class Row {
  readonly values: Int8Array;
  private length = 0;

  constructor(size: number) {
    this.values = new Int8Array(size);
  }

  restart(): this {
    this.length = 0;
    return this;
  }

  add(value: number): this {
    this.values[this.length++] = value;
    return this;
  }

  flag(isSo: boolean): this {
    return this.add(isSo ? 1 : 0);
  }

  /** Kept within `limit` of zero. */
  capped(value: number, limit: number): this {
    return this.add(Math.max(-limit, Math.min(limit, value)));
  }

  /** A flag for each of the values from 1 to `count`. */
  oneOf(value: number, count: number): this {
    for (let each = 1; each <= count; each++) this.flag(value === each);
    return this;
  }

  addAll(values: Int8Array): this {
    for (let index = 0; index < values.length; index++) this.add(values[index]!);
    return this;
  }

  /** A row of another length would be read as other features, in silence. */
  finish(): Int8Array {
    if (this.length !== this.values.length)
      throw new Error(`A row of ${this.values.length} features was given ${this.length}`);
    return this.values;
  }
}
