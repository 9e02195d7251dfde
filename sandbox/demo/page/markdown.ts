import { element } from './dom.js';
import { inlineMarkdown, type Mentions } from './inline-markdown.js';

const CODE_BLOCK = /\n?(?<!\\)```(?:[\w+-]*\n)?([^]+?)\n?```\n?/;
const LINE_CLASSES: Record<string, string> = {
  '-#': 'small-print',
  '#': 'heading',
  '##': 'heading',
  '###': 'heading',
  '>': 'quote',
};

/** Discord's markdown as DOM nodes. */
export function markdown(text: string, mentions: Mentions): HTMLElement[] {
  // Splitting on a pattern with one group leaves the code at the odd places.
  return text.split(CODE_BLOCK).flatMap((piece, at) => {
    if (at % 2 === 1) return [element('pre', {}, piece)];
    return piece ? prose(piece, mentions) : [];
  });
}

function prose(text: string, mentions: Mentions): HTMLElement[] {
  const blocks: HTMLElement[] = [];
  for (const line of text.split('\n')) {
    const [prefix = '', marker = ''] = /^(-#|#{1,3}|>|[-*]) /.exec(line) ?? [];
    const content = inlineMarkdown(line.slice(prefix.length), mentions);
    if (marker === '-' || marker === '*') {
      if (blocks.at(-1)?.tagName !== 'UL') blocks.push(element('ul'));
      blocks.at(-1)?.append(element('li', {}, ...content));
    } else blocks.push(element('p', { className: LINE_CLASSES[marker] ?? '' }, ...content));
  }
  return blocks;
}
