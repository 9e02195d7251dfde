import { DOUBLE_TAP } from './taps.js';

/** Strings become text nodes, so nothing that is passed in can become markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function part<Kind extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind {
  const found = within.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Undefined removes it. An unchanged value is not written, since a screen reader may then repeat it. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const guards = new WeakMap<Element, number>();
let isTyping = false;
addEventListener('keydown', () => (isTyping = true), { capture: true });
addEventListener('pointerdown', () => (isTyping = false), { capture: true });

/** Whether the member's last act was a key, and no tap. */
export function isByKeyboard(): boolean {
  return isTyping;
}

export function button(label: string, act: () => void, className = ''): HTMLButtonElement {
  const made = make('button', className, label);
  made.type = 'button';
  made.onclick = ({ detail }) => {
    const isKeyPastGuard = detail === 0 && guards.has(made);
    if (isKeyPastGuard || made.getAttribute('aria-disabled') !== 'true') act();
  };
  return made;
}

/** Makes a button deaf to taps for a moment, so that it cannot take one that was meant for what stood there before. */
export function guard(element: Element, length = DOUBLE_TAP): void {
  // A screen reader would call the button that it lands on unavailable.
  if (isTyping && element.classList.contains('takes-focus')) return;
  setDisabled(element, true);
  guards.set(
    element,
    setTimeout(() => setDisabled(element, false), length),
  );
}

/** It keeps its place and its focus. */
export function setDisabled(element: Element, isDisabled: boolean): void {
  clearTimeout(guards.get(element));
  guards.delete(element);
  setAttribute(element, 'aria-disabled', isDisabled ? 'true' : undefined);
}

/** The server's text, with its `backticked` spans as code. */
export function richText(text: string): (Node | string)[] {
  return text
    .split(/`([^`]*)`/)
    .flatMap((span, index) =>
      index % 2 === 1 ? make('code', '', ...withCastlingWhole(span)) : withCastlingWhole(span),
    );
}

/** A browser would break a line at the hyphen of `O-O`. */
function withCastlingWhole(text: string): (Node | string)[] {
  return text
    .split(/(O-O(?:-O)?[+#]?)/)
    .map((span, index) => (index % 2 === 1 ? make('span', 'whole', span) : span));
}

export interface Keyed {
  readonly key: string;
  create(): HTMLElement;
}

/** Gives `parent` these children. One whose key is unchanged stays, with its focus. Returns whether any came or went. */
export function setChildren(parent: HTMLElement, wanted: readonly Keyed[]): boolean {
  const keys = new Set(wanted.map(({ key }) => key));
  const old = new Map([...parent.children].map((child) => [child.getAttribute('data-key') ?? '', child]));
  const gone = [...old].filter(([key]) => !keys.has(key));
  for (const [, child] of gone) child.remove();
  wanted.forEach((item, index) => {
    const child = old.get(item.key) ?? item.create();
    setAttribute(child, 'data-key', item.key);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  return gone.length > 0 || wanted.length !== old.size;
}
