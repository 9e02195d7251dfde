import type { CommandInteractionOption } from 'discord.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Phrase } from '../../text/reader.js';
import type { CustomId } from './custom-id.js';
import type { Guard } from './doubles.js';
import type { Context, TapContext } from './invocation.js';
import type { Option } from './options.js';
import type { Precondition } from './preconditions.js';
import type { TargetMessage } from './target-message.js';

type Options = Readonly<Record<string, Option<unknown>>>;

type ValuesOf<O extends Options> = { readonly [Name in keyof O]: ReturnType<O[Name]['read']> };

/** What must hold before a handler runs. The router sees to it. */
export interface Conditions {
  /** It makes no sense outside a server that has the bot, and is not offered there. */
  readonly needsServer?: boolean | undefined;
  /** Who may use it. */
  readonly requires?: Precondition | undefined;
  /** The queue that it waits in, for one that costs more than a move. */
  readonly queue?: WorkQueue | undefined;
}

export interface Command extends Conditions {
  /** `move`, or `club end` for a subcommand. */
  readonly name: string;
  readonly description: Phrase;
  readonly options: Options;
  /** For a command that would do harm if it were sent twice. */
  readonly guard?: Guard | undefined;
  run(context: Context, given: readonly CommandInteractionOption[]): Promise<void>;
}

/** The handler of one kind of button or menu. */
export interface Control extends Conditions {
  readonly name: string;
  readonly guard: Guard;
  /** Undefined for an id that it cannot read. */
  run(context: TapContext, customId: string): Promise<void> | undefined;
}

/** An entry under Apps in the menu of any message. */
export interface MessageCommand extends Conditions {
  /** As members read it. */
  readonly name: string;
  run(context: Context, target: TargetMessage): Promise<void>;
}

export interface Handlers {
  readonly commands?: readonly Command[];
  readonly messageCommands?: readonly MessageCommand[];
  readonly controls?: readonly Control[];
}

export function command<O extends Options>(
  definition: Omit<Command, 'options' | 'run'> & {
    options?: O;
    run: (context: Context, values: ValuesOf<O>) => Promise<void>;
  },
): Command {
  const { options = {} as Options, run } = definition;
  return {
    ...definition,
    options,
    run(context, given) {
      const values = Object.entries(options).map(([key, option]) => [
        key,
        option.read(given.find((one) => one.name === key)),
      ]);
      return run(context, Object.fromEntries(values) as ValuesOf<O>);
    },
  };
}

export function control<Values>(
  id: CustomId<Values>,
  run: (context: TapContext, values: Values) => Promise<void>,
  conditions: Conditions = {},
): Control {
  return {
    ...conditions,
    name: id.name,
    guard: id.guard,
    run(context, text) {
      const values = id.parse(text);
      return values && run(context, values);
    },
  };
}

export function joinHandlers(...groups: readonly Handlers[]): Required<Handlers> {
  return {
    commands: groups.flatMap(({ commands = [] }) => commands),
    messageCommands: groups.flatMap(({ messageCommands = [] }) => messageCommands),
    controls: groups.flatMap(({ controls = [] }) => controls),
  };
}

/** For a feature that is about a server. */
export function inServersOnly<Some extends Handlers>(handlers: Some): Some {
  const { commands, messageCommands, controls } = joinHandlers(handlers);
  const needsServer = true;
  return {
    ...handlers,
    commands: commands.map((one) => ({ ...one, needsServer })),
    messageCommands: messageCommands.map((one) => ({ ...one, needsServer })),
    controls: controls.map((one) => ({ ...one, needsServer })),
  };
}
