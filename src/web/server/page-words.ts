import type { Language } from '../../text/language.js';
import type { PlainKey, Reader } from '../../text/reader.js';

const MESSAGE = /^([a-z][\w-]*) =.*(?:\n[ }].*)*/gm;

/** Tells which messages some code can ask for: by a whole key, or by a template such as `cause-${kind}`. */
export function askedBy(code: string): (key: string) => boolean {
  const whole = new Set(code.match(/(?<=['"`]|\{\{)[a-z]+-[\w-]+(?=['"`}])/g));
  const templates = [...code.matchAll(/`([a-z]+-[\w-]*)\$\{[^}`]+\}([\w-]*)`/g)];
  return (key) =>
    whole.has(key) || templates.some(([, start, end]) => key.startsWith(start!) && key.endsWith(end!));
}

/** A page's HTML in the reader's language: each `{{key}}` is filled in, and its script is given its messages. */
export function wordedPage(reader: Reader, html: string, script: string): string {
  const json = JSON.stringify(messagesFor(reader.language, script)).replaceAll('<', '\\u003c');
  return html
    .replace('{{lang}}', reader.language.tag)
    .replace(/\{\{([\w-]+)\}\}/g, (_, key: PlainKey) => asHtml(reader.say(key)))
    .replace(/(?<=<script id="messages"[^>]*>)/, () => json);
}

function messagesFor({ files }: Language, script: string): Language['files'] {
  const isAsked = askedBy(script);
  const all = [...Object.values(files).join('\n').matchAll(MESSAGE)];
  return { page: all.flatMap(([message, key]) => (isAsked(key!) ? message : [])).join('\n') };
}

function asHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/`(.*?)`/g, '<code>$1</code>');
}
