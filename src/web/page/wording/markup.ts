/** In order: an escaped sign, code, a time, a link, a command, a mention, and the signs of formatting. */
const MARKUP =
  /\\([^\w\s]|_)|(`[^`]*`)|<t:(\d+)(?::\w)?>|\[([^\]]*)\]\(<?[^)]*\)|<(\/[\w -]+):\d+>|<[#@][&!]?\d+>|^(?:-#|>) |\*\*|\|\|/gm;

/** A text of chat's without Discord's markup. Backticks stay, for `richText`, and what a member wrote stays as it is. */
export function withoutMarkup(text: string): string {
  return text.replace(MARKUP, (_, ...[escaped, code, seconds, label, command]: (string | undefined)[]) => {
    if (seconds)
      return new Date(Number(seconds) * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    return escaped?.replace('`', "'") ?? code ?? label ?? command ?? '';
  });
}
