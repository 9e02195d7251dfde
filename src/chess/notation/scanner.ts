/** A place in a text that arrives in chunks. What has been read is let go. */
export class Scanner {
  text = '';
  at = 0;

  get remaining(): number {
    return this.text.length - this.at;
  }

  append(chunk: string): void {
    this.text = this.text.slice(this.at) + chunk;
    this.at = 0;
  }

  /** Moves past a sticky pattern, if it is next. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found ?? undefined;
  }
}

export function sticky(source: string): RegExp {
  return new RegExp(source, 'uy');
}
