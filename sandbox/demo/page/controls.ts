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

/** Not a `select`, which has no room for descriptions and can choose at the first arrow key. */
function menu(control: ControlView, onPress: OnPress): HTMLElement[] {
  const { custom_id = '', placeholder = 'Make a selection', options = [], disabled = false } = control;
  const sheet = element('div', {
    className: 'sheet',
    popover: 'auto',
    role: 'group',
    ariaLabel: placeholder,
  });
  for (const { label, value, description } of options) {
    const choose = (): void => {
      sheet.hidePopover();
      onPress(custom_id, value);
    };
    sheet.append(button('choice', choose, element('span', {}, label), element('small', {}, description)));
  }
  return [
    element('button', { className: 'menu', disabled, popoverTargetElement: sheet }, placeholder),
    sheet,
  ];
}
