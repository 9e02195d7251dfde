import { InteractionResponseType as Callback, InteractionType, PermissionFlagsBits } from 'discord.js';
import { deferralBody, type MessageBody, messageBody, suggestionsBody, valid } from './limits.js';
import {
  ApiError,
  type Channel,
  type Choice,
  contextOf,
  FLAGS,
  found,
  type Message,
  UPLOAD_LIMIT,
  type User,
} from './model.js';
import { channelJson, memberJson, messageJson, userJson } from './payloads.js';
import type { Upload, World } from './world.js';

const FIRST_ANSWER_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** Where the app is only on a member's account. */
const MOST_FOLLOW_UPS = 5;
const ALLOWED: Partial<Record<InteractionType, readonly Callback[]>> = {
  [InteractionType.ApplicationCommand]: [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
  ],
  [InteractionType.MessageComponent]: [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    Callback.DeferredMessageUpdate,
    Callback.UpdateMessage,
  ],
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
};

export interface Gesture {
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** The message that was tapped. */
  readonly source?: Message;
  /** The command, as typed. */
  readonly command?: string;
}

/** One interaction on its way. Both promises reject if the bot does not acknowledge it in three seconds. */
export interface Exchange {
  /** Resolves with the milliseconds that the first callback took. */
  readonly acknowledged: Promise<number>;
  /** The first real answer, after any deferral. */
  readonly answer: Promise<Message | readonly Choice[]>;
}

interface Pending extends Gesture {
  readonly sentAt: number;
  readonly dueAt: number;
  /** By Discord's own clock. */
  readonly madeAt: number;
  followUps: number;
  isAcknowledged: boolean;
  original?: Message | undefined;
  acknowledge(): void;
  answer(answer: Message | readonly Choice[]): void;
}

/** Sends interactions to the bot, and holds its answers to Discord's rules. */
export class Interactions {
  /** A first answer is late once its three seconds are over both in real time and by this. */
  stopwatch = (): number => Date.now();
  private readonly byToken = new Map<string, Pending>();

  constructor(private readonly world: World) {}

  send(gesture: Gesture): Exchange {
    const { world } = this;
    const { type, user, channel, data, source } = gesture;
    const id = world.timedId();
    const token = `interaction-token-${id}`;
    const sentAt = Date.now();
    const [acknowledged, answer] = [deferred<number>(), deferred<Message | readonly Choice[]>()];
    const dueAt = this.stopwatch() + FIRST_ANSWER_MS;
    const expire = (): void => {
      const left = dueAt - this.stopwatch();
      if (left > 0) deadline = setTimeout(expire, left);
      else
        for (const { reject } of [acknowledged, answer]) reject(new Error('The application did not respond'));
    };
    let deadline = setTimeout(expire, FIRST_ANSWER_MS);
    const acknowledge = (): void => {
      clearTimeout(deadline);
      acknowledged.resolve(Date.now() - sentAt);
    };
    this.byToken.set(token, {
      ...gesture,
      sentAt,
      dueAt,
      madeAt: world.now(),
      followUps: 0,
      isAcknowledged: false,
      acknowledge,
      answer: answer.resolve,
    });

    world.emit('dispatch', channel.guild_id, 'INTERACTION_CREATE', {
      id,
      token,
      type,
      data,
      version: 1,
      context: contextOf(channel),
      locale: user.locale ?? 'en-US',

      entitlements: [],
      application_id: world.bot.id,
      ...(channel.recipientIds
        ? { user: userJson(user) }
        : { guild_id: channel.guild_id, guild_locale: 'en-US', member: memberJson(user) }),
      channel_id: channel.id,
      channel: channelJson(channel),
      message: source && messageJson(world, source),
      app_permissions: String(
        channel.permissions |
          (world.guilds.get(channel.guild_id)?.botManagesRoles ? PermissionFlagsBits.ManageRoles : 0n),
      ),
      authorizing_integration_owners: world.isGuestIn(channel)
        ? { 1: user.id }
        : { 0: channel.recipientIds ? '0' : channel.guild_id },
      attachment_size_limit: UPLOAD_LIMIT,
    });
    return { acknowledged: acknowledged.promise, answer: answer.promise };
  }

  /** Returns the message that the callback made or changed. */
  callback(
    token: string,
    { type, data }: { type: Callback; data?: unknown },
    uploads: readonly Upload[],
  ): Message | undefined {
    const pending = found(this.byToken.get(token), 10062);
    if (pending.isAcknowledged) throw new ApiError(400, 40060, 'Interaction has already been acknowledged');
    if (Date.now() - pending.sentAt > FIRST_ANSWER_MS && this.stopwatch() > pending.dueAt)
      throw new ApiError(404, 10062, 'Unknown interaction');
    if (!ALLOWED[pending.type]?.includes(type))
      throw new ApiError(400, 50035, `Callback ${type} is not allowed here`);

    if (type === Callback.ApplicationCommandAutocompleteResult)
      pending.answer(valid(suggestionsBody, data).choices);
    else if (type === Callback.DeferredMessageUpdate) pending.original = pending.source;
    else if (type === Callback.DeferredChannelMessageWithSource) {
      const flags = (valid(deferralBody, data)?.flags ?? 0) | FLAGS.loading;
      pending.original = this.world.create(pending.channel, { flags }, [], askedBy(pending));
    } else {
      const body = valid(messageBody, data);
      pending.original =
        type === Callback.UpdateMessage
          ? this.world.edit(found(pending.source, 10008), body, uploads)
          : this.create(pending, body, uploads);
      if (!isBlank(body)) pending.answer(pending.original);
    }
    pending.isAcknowledged = true;
    pending.acknowledge();
    return pending.original;
  }

  /** Straight after a deferral, a follow-up fills in the placeholder and keeps its visibility. */
  followUp(token: string, body: unknown, uploads: readonly Upload[]): Message {
    const pending = this.webhook(token);
    const { original } = pending;
    if (original && !original.isDeleted && original.flags & FLAGS.loading)
      return this.editOriginal(token, body, uploads);
    if (this.world.isGuestIn(pending.channel) && ++pending.followUps > MOST_FOLLOW_UPS)
      throw new ApiError(400, 40094, 'This interaction has hit the maximum number of follow up messages');
    const message = this.create(pending, valid(messageBody, body), uploads);
    pending.answer(message);
    return message;
  }

  editOriginal(token: string, body: unknown, uploads: readonly Upload[]): Message {
    const edit = valid(messageBody, body);
    const message = this.world.edit(this.original(token), edit, uploads);
    if (!isBlank(edit)) this.webhook(token).answer(message);
    return message;
  }

  editFollowUp(token: string, id: string, body: unknown, uploads: readonly Upload[]): Message {
    return this.world.edit(this.sentFollowUp(token, id), valid(messageBody, body), uploads);
  }

  sentFollowUp(token: string, id: string): Message {
    const { user } = this.webhook(token);
    const message = this.world.messages.get(id);
    return found(message?.askedBy === user.id && !message.isDeleted ? message : undefined, 10008);
  }

  original(token: string): Message {
    const { original } = this.webhook(token);
    return found(original?.isDeleted ? undefined : original, 10008);
  }

  private create(pending: Pending, body: MessageBody, uploads: readonly Upload[]): Message {
    const { channel, user } = pending;
    const isForced = user.lacksExternalApps && this.world.guilds.get(channel.guild_id)?.isForeign;
    const shown = isForced ? { ...body, flags: FLAGS.ephemeral } : body;
    return this.world.create(channel, shown, uploads, askedBy(pending));
  }

  private webhook(token: string): Pending {
    const pending = this.byToken.get(token);
    if (!pending?.isAcknowledged) throw new ApiError(404, 10015, 'Unknown Webhook');
    // A test's clock may jump while an answer is on its way, so only a token that is kept for later goes by it.
    const age = this.world.isGuestIn(pending.channel)
      ? this.world.now() - pending.madeAt
      : Date.now() - pending.sentAt;
    if (age > TOKEN_LIFE_MS) throw new ApiError(401, 50027, 'Invalid Webhook Token');
    return pending;
  }
}

/** An edit that changes nothing, and so tells the member nothing. It still resets the message's menus. */
function isBlank(body: MessageBody): boolean {
  return Object.keys(body).length === 0;
}

function askedBy({ user, command }: Pending): Pick<Message, 'askedBy' | 'command'> {
  return { askedBy: user.id, command };
}

function deferred<T>(): { promise: Promise<T>; resolve: (value: T) => void; reject: (error: Error) => void } {
  let settlers!: { resolve: (value: T) => void; reject: (error: Error) => void };
  const promise = new Promise<T>((resolve, reject) => {
    settlers = { resolve, reject };
  });
  // A caller usually awaits only one of an exchange's two promises.
  promise.catch(() => {});
  return { promise, ...settlers };
}
