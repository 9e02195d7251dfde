/** Longer than the gap in a double tap. */
export const DOUBLE_TAP = 400;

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

export function button(label: string, act: () => void, className = ''): HTMLButtonElement {
  const made = make('button', className, label);
  made.type = 'button';
  made.onclick = () => made.getAttribute('aria-disabled') !== 'true' && act();
  return made;
}

const guards = new WeakMap<Element, number>();

/** Makes a button deaf for a moment, so that it cannot take a tap that was meant for what stood there before. */
export function guard(element: Element): void {
  clearTimeout(guards.get(element));
  element.setAttribute('aria-disabled', 'true');
  guards.set(
    element,
    setTimeout(() => element.removeAttribute('aria-disabled'), DOUBLE_TAP),
  );
}

/** The server's text, with its `backticked` spans as code. */
export function richText(text: string): (Node | string)[] {
  return text.split(/`([^`]*)`/).map((span, index) => (index % 2 === 1 ? make('code', '', span) : span));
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
