import { button, element } from './dom.js';
import { link, type Mentions } from './inline-markdown.js';
import type { ControlView } from './protocol.js';

type OnPress = (customId: string, value?: string) => void;

const BUTTON_STYLES: Record<number, string> = { 1: 'primary', 3: 'success', 4: 'danger' };

export function controlRow(row: readonly ControlView[], onPress: OnPress, mentions: Mentions): HTMLElement {
  const controls = row.flatMap((control) =>
    control.url
      ? Object.assign(link(control.url, [`${control.label} ↗`], mentions), { className: 'button' })
      : control.options
        ? menu(control, onPress)
        : plainButton(control, onPress),
  );
  return element('div', { className: 'controls' }, ...controls);
}

function plainButton(
  { custom_id = '', label, style = 2, disabled = false }: ControlView,
  onPress: OnPress,
): HTMLElement {
  const className = `button ${BUTTON_STYLES[style] ?? ''}`;
  return Object.assign(
    button(className, () => onPress(custom_id), label),
    { disabled },
  );
}

function menu(control: ControlView, onPress: OnPress): HTMLElement[] {
  const { custom_id = '', placeholder = 'Make a selection', options = [], disabled = false } = control;
  return sheetOf({ className: 'menu', disabled }, placeholder, options, (value) => onPress(custom_id, value));
}

/** A button and the choices that it opens. A `select` has no room for descriptions, and can choose at the first arrow key. */
export function sheetOf(
  opener: Partial<HTMLButtonElement>,
  text: string,
  options: NonNullable<ControlView['options']>,
  onChoose: (value: string) => void,
): HTMLElement[] {
  const sheet = element('div', {
    className: 'sheet',
    popover: 'auto',
    role: 'group',
    ariaLabel: opener.ariaLabel ?? text,
  });
  for (const { label, value, description } of options) {
    const choose = (): void => {
      sheet.hidePopover();
      onChoose(value);
    };
    sheet.append(button('choice', choose, element('span', {}, label), element('small', {}, description)));
  }
  return [element('button', { ...opener, popoverTargetElement: sheet }, text), sheet];
}
