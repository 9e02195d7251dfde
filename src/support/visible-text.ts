const BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]/gu;
/** Emoji and some scripts need these: a flag's tags, and a joiner or a selector beside what is not ASCII. */
const NEEDED =
  /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|(?<=[^\p{ASCII}\p{DI}]\p{VS}?)[\u200c\u200d]|(?<=[^\p{ASCII}\p{DI}]|[#*\d])\p{VS}/u;
const UNSEEN = /[\p{DI}\ufff9-\ufffb]/u;
const NEEDED_OR_UNSEEN = new RegExp(`(${NEEDED.source})|${UNSEEN.source}`, 'gu');

/** One line, with nothing in it that cannot be seen or that changes how the rest is shown, as a right-to-left override does. */
export function visibleText(text: string): string {
  const line = text.replace(BREAKS, ' ');
  return UNSEEN.test(line) ? line.replace(NEEDED_OR_UNSEEN, '$1') : line;
}
