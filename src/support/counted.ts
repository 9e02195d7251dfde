/** For the command line and the log, which are English. A member's text is counted by a `Reader`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
