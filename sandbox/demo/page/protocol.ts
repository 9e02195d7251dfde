// What the page and the demo's server say to each other.

export interface Snapshot {
  readonly botName: string;
  readonly messageCommands: readonly string[];
  readonly users: readonly UserView[];
  readonly roles: readonly { readonly id: string; readonly name: string; readonly serverId: string }[];
  /** The last stands for the private channels, as `@me` does in Discord. */
  readonly servers: readonly ServerView[];
  readonly channels: readonly ChannelView[];
  readonly messages: readonly MessageView[];
}

export interface UserView {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly isModerator: boolean;
  readonly roleIds: readonly string[];
}

export interface ServerView {
  readonly id: string;
  readonly name: string;
}

export interface ChannelView {
  readonly id: string;
  readonly serverId: string;
  readonly viewerIds: readonly string[];
  /** Only a private channel has them. */
  readonly recipientIds?: readonly string[];
  readonly name: string;
  /** Only a thread has one. */
  readonly parentId?: string;
}

export interface MessageView {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  /** Set where the bot is not its author. */
  readonly authorId?: string;
  readonly askedBy?: string;
  readonly command?: string;
  /** User ids, or `everyone`. */
  readonly notified: readonly string[];
  /** In a private channel, those for whom it is unread with or without a mention. */
  readonly sentTo: readonly string[];
  readonly isPrivate: boolean;
  readonly isThinking: boolean;
  readonly files: readonly FileView[];
  readonly rows: readonly (readonly ControlView[])[];
}

export interface FileView {
  readonly url: string;
  readonly name: string;
  readonly size: number;
  readonly description?: string;
  readonly isImage: boolean;
}

/** A button, with `url` a link, or with `options` a menu. */
export interface ControlView {
  readonly custom_id?: string;
  readonly url?: string;
  readonly label?: string;
  readonly style?: number;
  readonly disabled?: boolean;
  readonly placeholder?: string;
  readonly options?: readonly { label: string; value: string; description?: string }[];
}

export interface Place {
  readonly memberId: string;
  readonly channelId: string;
}

export interface Press {
  readonly messageId: string;
  readonly customId: string;
  readonly value?: string;
}

/** A message command, used on a message. */
export interface AppUse {
  readonly messageId: string;
  readonly name: string;
}

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line, once this is chosen. */
  readonly line: string;
  /** The line is to be finished with the name of an uploaded file. */
  readonly picksFile?: boolean;
}

export interface Suggestions {
  readonly hint: string;
  readonly items: readonly Suggestion[];
}

/** The bot's own answer comes in a snapshot. A problem is what Discord's client would have said instead. */
export interface Outcome {
  readonly problem?: string;
}

/** An account on a stand-in for a chess site. */
export interface SiteAccountView {
  readonly site: 'lichess' | 'chesscom';
  readonly name: string;
  /** Where a code can go: the bio on Lichess, and the location on Chess.com. */
  readonly text: string;
  readonly standing: 'good' | 'closed' | 'marked';
  /** By pace. Null for one that has not been played. */
  readonly ratings: Readonly<Record<string, number | null>>;
}

export interface SiteLinkView {
  readonly label: string;
  readonly url: string;
}

export interface SitesView {
  readonly accounts: readonly SiteAccountView[];
  readonly links: readonly SiteLinkView[];
}

export interface Actions {
  sites: { request: object; response: SitesView };
  'edit-account': { request: SiteAccountView; response: Outcome };
  suggest: { request: Place & { line: string }; response: Suggestions };
  command: { request: Place & { line: string }; response: Outcome };
  'use-app': { request: Place & AppUse; response: Outcome };
  press: { request: Place & Press; response: Outcome };
}
