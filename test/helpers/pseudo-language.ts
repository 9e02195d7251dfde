import { parse, serialize, TextElement, Transformer } from '@fluent/syntax';
import { english } from '../../src/text/english.js';
import { Language } from '../../src/text/language.js';
import { Reader } from '../../src/text/reader.js';

const GROWTH = 0.4;
const FILLER = '～';
const FULL_WIDTH = 0xfee0;

/** Full-width letters, so that plain ones give away text that no message made. What is typed, in code, stays. */
class Pseudo extends Transformer {
  private isInCode = false;

  visitTextElement({ value }: TextElement) {
    const pieces = value.split('`').map((piece, index) => {
      if (index > 0) this.isInCode = !this.isInCode;
      if (this.isInCode) return piece;
      const wide = piece.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + FULL_WIDTH),
      );
      const longer = (line: string) =>
        line.replace(
          /[ａ-ｚＡ-Ｚ](?!.*[ａ-ｚＡ-Ｚ])/,
          `$&${FILLER.repeat(Math.round(line.length * GROWTH))}`,
        );
      return wide.replaceAll('…', '‥').split('\n').map(longer).join('\n');
    });
    return new TextElement(pieces.join('`'));
  }
}

const files = Object.entries(english.language.files).map(([topic, text]) => {
  const resource = parse(text, {});
  new Pseudo().visit(resource);
  return [topic, serialize(resource, {})];
});

/** English that is 40% longer. Greek has the same plurals, and other words for the lists that `Intl` makes. */
export const pseudo = new Reader(new Language('el', Object.fromEntries(files)));

/** Whether a text has been cut short within a message's words. A list may shorten a name, which is in bold. */
export const isCut = (text: string) => /[ａ-ｚＡ-Ｚ～][ ,.]*…(?!\*\*)/.test(text);
