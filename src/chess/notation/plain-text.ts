const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\p{Me}]/gu;
const DASHES = /[\p{Pd}−]/gu;
const DIGIT = /\p{Nd}/u;

/** Undoes what keyboards and pastes add: wide and styled forms, invisible marks, dashes and other digits. */
export function plainText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(DASHES, '-')
    .replace(/(?![0-9])\p{Nd}/gu, digitValue);
}

/** Unicode keeps each script's digits in a run from zero to nine. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
