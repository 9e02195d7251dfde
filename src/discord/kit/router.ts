import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  CommandInteractionOption,
  Interaction,
} from 'discord.js';
import { ApplicationCommandOptionType, InteractionContextType, MessageFlags } from 'discord.js';
import type { Logger } from 'pino';
import type { BudgetRefusal, LoopBudget } from '../../support/loop-budget.js';
import { nextTurn } from '../../support/next-turn.js';
import { RequestEnded } from '../../support/refusals.js';
import type { Result } from '../../support/result.js';
import { NO_SERVER } from '../../support/shards.js';
import { shortened } from '../../support/shortened.js';
import type { Reader } from '../../text/reader.js';
import type { Command, Conditions, Control, Handlers, MessageCommand } from './command.js';
import { MENU_LIMIT } from './components.js';
import type { DiscordClock } from './discord-clock.js';
import type { Doubles } from './doubles.js';
import { faultOf, isRefusal } from './faults.js';
import { type Answerable, gestureOf } from './gesture.js';
import type { Context, Invocation } from './invocation.js';
import { loadRefusalText } from './load-refusal.js';
import { AT_ME } from './markup.js';
import { cleanName, nameOf, type Suggestion } from './options.js';
import type { Place } from './place.js';
import { Responder } from './responder.js';
import { targetOf } from './target-message.js';

/** Discord allows three seconds for a first answer. The third is left for the way there. */
const HOLD_AFTER_MS = 2000;

export interface Handled {
  /** The command, or the kind of button. */
  readonly name: string;
  readonly outcome: 'ok' | 'error';
  readonly milliseconds: number;
}

export interface RouterParts {
  readonly observe: (handled: Handled) => void;
  readonly log: Logger;
  readonly discordClock: DiscordClock;
  readonly doubles: Doubles;
  readonly budget: LoopBudget;
  /** Discord has failed the answer, through no fault of the member's or the bot's. */
  readonly onUnanswered: (invocation: Invocation) => Promise<void>;
  /** Where the bot is a guest, an interaction is its one way to post or to change a message. */
  readonly onGuestAnswer: (context: Context) => Promise<void>;
  /** For an answer that is given before the member's settings are read, or because they cannot be. */
  readonly reader: Reader;
  readonly readerOf: (memberId: string, locale: string) => Promise<Reader>;
  readonly placeOf: (channelId: string) => Place;
  /** Whether the database, and not a bug, is the cause of an error. */
  readonly isDatabaseError: (error: unknown) => boolean;
  /** Whether what was posted at this time has been lost by a restore. */
  readonly isLost: (time: number) => boolean;
}

/** Hands each interaction to its handler, and sees that it is answered in time whatever the handler does. */
export class Router {
  private readonly commands: Map<string, Command>;
  private readonly messageCommands: Map<string, MessageCommand>;
  private readonly controls: Map<string, Control>;

  constructor(
    { commands, messageCommands, controls }: Required<Handlers>,
    private readonly parts: RouterParts,
  ) {
    this.commands = byName(commands);
    this.messageCommands = byName(messageCommands);
    this.controls = byName(controls);
  }

  async handle(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete())
      return this.suggest(interaction).catch((error: unknown) => {
        if (!faultOf(error)) throw error;
        this.parts.log.warn({ err: error }, 'Suggestions did not reach Discord');
      });
    if (
      !interaction.isChatInputCommand() &&
      !interaction.isMessageContextMenuCommand() &&
      !interaction.isMessageComponent()
    )
      return;

    const { id, token, applicationId } = interaction;
    const reply = new Responder(
      interaction.client.rest,
      {
        id,
        token,
        applicationId,
        tappedId: interaction.isMessageComponent() ? interaction.message.id : undefined,
        isMenu: interaction.isStringSelectMenu(),
      },
      this.parts.reader,
    );
    const unsent = (error: unknown): void =>
      this.parts.log.warn({ err: error }, 'An answer did not reach Discord');
    const timer = setTimeout(() => void reply.hold().catch(unsent), HOLD_AFTER_MS);
    const name = interaction.isMessageComponent()
      ? controlName(interaction.customId)
      : `/${interaction.commandName}`;
    const arrivedAt = performance.now();
    let outcome: Handled['outcome'] = 'ok';
    const invocation = invocationOf(interaction, this.parts);
    try {
      const ran = await this.inTurn(invocation, (admitted) => this.answer(interaction, admitted, reply));
      if (!ran.ok) await reply.tell(loadRefusalText(this.parts.reader, ran.refusal));
    } catch (error) {
      if (error instanceof RequestEnded)
        return await reply.tell(this.parts.reader.say(`chat-ended-${error.code}`)).catch(unsent);
      outcome = 'error';
      const fault = faultOf(error);
      this.parts.log[fault ? 'warn' : 'error']({ err: error, interaction: name }, 'An interaction failed');
      if (fault && !isRefusal(fault)) await this.parts.onUnanswered(invocation).catch(unsent);
      await reply
        .tell(this.parts.reader.say(this.parts.isDatabaseError(error) ? 'chat-not-saved' : 'chat-broken'))
        .catch(unsent);
    } finally {
      clearTimeout(timer);
      this.parts.observe({ name, outcome, milliseconds: performance.now() - arrivedAt });
    }
  }

  /** A member holds one place in the line for the event loop, however much they send. */
  private inTurn<T>(
    invocation: Invocation,
    work: (admitted: Invocation) => Promise<T>,
  ): Promise<Result<T, BudgetRefusal>> {
    const admit = async (throttled: number): Promise<T> => {
      await nextTurn();
      const sentAt = Math.min(invocation.sentAt + throttled, this.parts.discordClock.steady());
      const reader = await this.parts.readerOf(invocation.member.id, invocation.interaction.locale);
      return work({ ...invocation, sentAt, reader });
    };
    return this.parts.budget.run(invocation.member.id, admit, invocation.sentAt);
  }

  private async answer(interaction: Answerable, invocation: Invocation, reply: Responder): Promise<void> {
    if (this.isFromLostTime(interaction)) return reply.tell(invocation.reader.say('chat-lost'));
    const handler = this.handlerOf(interaction);
    const context = { ...invocation, reply };
    await this.parts.doubles.run(
      invocation.reader,
      { ...gestureOf(interaction), guard: handler?.guard, reply },
      () =>
        runIfAllowed(
          handler ?? {},
          context,
          () => this.dispatch(interaction, context) ?? reply.tell(invocation.reader.say('chat-unknown')),
        ),
    );
    if (context.guestOf) context.onceAnswered.unshift(() => this.parts.onGuestAnswer(context));
    await this.afterAnswer(invocation);
  }

  private handlerOf(interaction: Answerable): (Conditions & Pick<Command, 'guard'>) | undefined {
    if (interaction.isChatInputCommand()) return this.commands.get(commandCallOf(interaction).name);
    return interaction.isMessageComponent()
      ? this.controls.get(controlName(interaction.customId))
      : this.messageCommands.get(interaction.commandName);
  }

  private isFromLostTime(interaction: Answerable): boolean {
    if (!interaction.isMessageComponent()) return false;
    const { createdTimestamp, editedTimestamp } = interaction.message;
    return this.parts.isLost(editedTimestamp ?? createdTimestamp);
  }

  private dispatch(interaction: Answerable, context: Context): Promise<void> | undefined {
    if (interaction.isChatInputCommand()) {
      const { name, given } = commandCallOf(interaction);
      return this.commands.get(name)?.run(context, given);
    }
    if (interaction.isMessageContextMenuCommand())
      return this.messageCommands
        .get(interaction.commandName)
        ?.run(context, targetOf(interaction.targetMessage));
    const { customId, message } = interaction;
    const chosen = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
    return this.controls
      .get(controlName(customId))
      ?.run(
        { ...context, messageId: message.id, isPrivate: message.flags.has(MessageFlags.Ephemeral), chosen },
        customId,
      );
  }

  /** Autocomplete cannot be deferred, so a slow or failed search offers nothing. */
  private async suggest(interaction: AutocompleteInteraction): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<Suggestion[]>((resolve) => {
      timer = setTimeout(resolve, HOLD_AFTER_MS, []);
    });
    const invocation = invocationOf(interaction, this.parts);
    const found = this.suggestions(interaction, invocation).catch((error: unknown) => {
      this.parts.log.error({ err: error }, 'Autocomplete failed');
      return [];
    });
    const suggestions = await Promise.race([found, late]).finally(() => clearTimeout(timer));
    await interaction.respond(
      suggestions
        .slice(0, MENU_LIMIT)
        .map(({ name, value }) => ({ name: shortened(cleanName(name) || '?', 100), value })),
    );
    if (suggestions.length > 0) await this.afterAnswer(invocation);
  }

  /** The member has their answer, so a failure here is not theirs to hear of. */
  private async afterAnswer({ onceAnswered }: Invocation): Promise<void> {
    for (const work of onceAnswered)
      await work().catch((error: unknown) =>
        this.parts.log.warn({ err: error }, 'Work after an answer failed'),
      );
  }

  private async suggestions(
    interaction: AutocompleteInteraction,
    invocation: Invocation,
  ): Promise<Suggestion[]> {
    const { name, given } = commandCallOf(interaction);
    const focused = given.find((option) => option.focused);
    const option = focused && this.commands.get(name)?.options[focused.name];
    if (!option) return [];
    const found = await this.inTurn(invocation, async (admitted) =>
      interaction.responded ? [] : option.suggest?.(admitted, String(focused.value ?? '')),
    );
    return (found.ok && found.value) || [];
  }
}

async function runIfAllowed(
  { needsServer, requires, queue }: Conditions,
  context: Context,
  run: () => Promise<void>,
): Promise<void> {
  if (needsServer && context.guildId === NO_SERVER)
    return context.reply.tell(context.reader.say('chat-servers-only'));
  const forbidden = await requires?.(context);
  if (forbidden) return context.reply.tell(forbidden);
  if (!queue) return run();
  const ran = await queue.run(context, run);
  if (!ran.ok) await context.reply.tell(loadRefusalText(context.reader, ran.refusal));
}

function controlName(customId: string): string {
  return customId.split(':', 1)[0] ?? '';
}

function byName<T extends { readonly name: string }>(items: readonly T[]): Map<string, T> {
  const map = new Map(items.map((item) => [item.name, item]));
  if (map.size < items.length) throw new Error('Two commands or controls share a name');
  return map;
}

function invocationOf(
  interaction: AutocompleteInteraction | Answerable,
  { placeOf, discordClock, reader }: RouterParts,
): Invocation {
  const { guildId, channelId, user, context, authorizingIntegrationOwners: owners } = interaction;
  const isGuest = guildId
    ? owners.guildId === null && owners.userId !== null
    : context !== InteractionContextType.BotDM;
  return {
    member: { id: user.id, name: nameOf(user, interaction.member) },
    guildId: guildId && !isGuest ? guildId : NO_SERVER,
    guestOf: isGuest ? (guildId ?? AT_ME) : null,
    channelId,
    place: placeOf(channelId),
    reader,
    interaction,
    requestId: interaction.id,
    sentAt: discordClock.sentAt(interaction.id),
    onceAnswered: [],
  };
}

function commandCallOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): {
  name: string;
  given: readonly CommandInteractionOption[];
} {
  const [first] = options.data;
  if (first?.type !== ApplicationCommandOptionType.Subcommand)
    return { name: commandName, given: options.data };
  return { name: `${commandName} ${first.name}`, given: first.options ?? [] };
}
