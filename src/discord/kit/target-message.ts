import { type Attachment, type ComponentType, type Message, type MessageSnapshot } from 'discord.js';

/** What a message command is given of the message that it was used on. */
export interface TargetMessage {
  readonly authorId: string;
  /** Its content, and what its embeds and components say. A forwarded message counts as its own. */
  readonly text: string;
  readonly attachments: readonly Attachment[];
}

export function targetOf(message: Message): TargetMessage {
  const all = [message, ...message.messageSnapshots.values()];
  return {
    authorId: message.author.id,
    text: all.flatMap(textsOf).filter(Boolean).join('\n'),
    attachments: all.flatMap(({ attachments }) => [...attachments.values()]),
  };
}

/** The preview that Discord makes of a link in the content adds nothing to it. */
function textsOf({ content, embeds, components }: Message | MessageSnapshot): (string | null | undefined)[] {
  return [
    content,
    ...embeds
      .filter(({ url }) => !url || !content.includes(url))
      .flatMap(({ url, description, fields, footer }) => [
        url,
        description,
        ...fields.map(({ value }) => value),
        footer?.text,
      ]),
    ...components.flatMap((component) => textsOfComponent(component.toJSON())),
  ];
}

interface Part {
  readonly type: ComponentType;
  readonly content?: string;
  readonly url?: string;
  readonly components?: readonly Part[];
}

function textsOfComponent({ content, url, components = [] }: Part): (string | undefined)[] {
  return [content, url, ...components.flatMap(textsOfComponent)];
}
