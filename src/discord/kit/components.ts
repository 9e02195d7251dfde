import { type APIButtonComponent, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import { chunks } from '../../support/chunks.js';
import { shortened } from '../../support/shortened.js';
import type { Row } from './message.js';

export const MENU_LIMIT = 25;
export const BUTTONS_IN_A_ROW = 5;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  yes: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  label: string,
  customId: string,
  style: keyof typeof STYLES = 'plain',
  disabled = false,
): APIButtonComponent {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    label,
    custom_id: customId,
    ...(disabled && { disabled }),
  };
}

/** It opens the address, and sends the bot nothing. */
export function linkButton(label: string, url: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

/** As many rows as the buttons need. A link to a host with no dot is left out, as Discord would refuse the message. */
export function buttonRows(buttons: readonly APIButtonComponent[]): Row[] {
  const allowed = buttons.filter((one) => !('url' in one) || new URL(one.url).hostname.includes('.'));
  return chunks(allowed, BUTTONS_IN_A_ROW).map((components) => ({
    type: ComponentType.ActionRow,
    components,
  }));
}

export function menuRow(placeholder: string, customId: string, options: readonly APISelectMenuOption[]): Row {
  const fitted = options.map((option) => ({
    ...option,
    label: shortened(option.label, 100),
    ...(option.description && { description: shortened(option.description, 100) }),
  }));
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: customId, placeholder, options: fitted }],
  };
}
