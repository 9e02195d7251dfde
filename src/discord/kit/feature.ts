import type { APIButtonComponent, BaseInteraction, CommandInteractionOption } from 'discord.js';
import type { Transaction } from '../../db/database.js';
import type { Shards } from '../../db/shards.js';
import type { Player } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import type { CustomId } from './custom-id.js';
import type { Guard } from './doubles.js';
import type { Option } from './options.js';
import type { Place } from './place.js';
import type { Responder } from './responder.js';

/** Who is asking, and where. */
export interface Invocation {
  readonly member: Player;
  readonly guildId: string;
  readonly channelId: string;
  readonly place: Place;
  readonly interaction: BaseInteraction;
  /** When the member sent it, by the steady clock. */
  readonly sentAt: number;
  /** Work that is done only if the answer reaches Discord. */
  readonly onceAnswered: (() => Promise<void>)[];
}

export interface Context extends Invocation {
  readonly reply: Responder;
}

export interface TapContext extends Context {
  readonly messageId: string;
  /** Whether only this member sees the tapped message. */
  readonly isPrivate: boolean;
  /** The entry chosen, in a menu. */
  readonly chosen: string | undefined;
}

type Options = Readonly<Record<string, Option<unknown>>>;
type ValuesOf<O extends Options> = { readonly [Name in keyof O]: ReturnType<O[Name]['read']> };

export interface Command {
  /** `move`, or `club end` for a subcommand. */
  readonly name: string;
  readonly description: string;
  readonly options: Options;
  /** For a command that would do harm if it were sent twice. */
  readonly guard?: Guard | undefined;
  run(context: Context, given: readonly CommandInteractionOption[]): Promise<void>;
}

/** The handler of one kind of button or menu. */
export interface Control {
  readonly name: string;
  readonly guard: Guard;
  /** Undefined for an id that it cannot read. */
  run(context: TapContext, customId: string): Promise<void> | undefined;
}

/** Timed work: a query for what is due on these shards, run at every poll. */
export interface Chore {
  readonly name: string;
  run(shards: Shards): Promise<void>;
}

/** What a feature's tables hold about a member, for `/privacy`. */
export interface PersonalData {
  export(userId: string): Promise<Record<string, unknown>>;
  erase(tx: Transaction, userId: string): Promise<void>;
}

/** What a feature adds to a finished game's board. */
export interface Epilogue {
  readonly remarks?: readonly string[];
  readonly buttons?: readonly APIButtonComponent[];
}

/** All that one part of the product adds to the bot. */
export interface Feature {
  readonly commands?: readonly Command[];
  readonly controls?: readonly Control[];
  readonly chores?: readonly Chore[];
  readonly personalData?: PersonalData;
  epilogue?(record: GameRecord): Epilogue | Promise<Epilogue>;
  /** Its lines in `/help`, where a `/name` becomes a link. */
  readonly help?: readonly string[];
  /** Ends its workers, once nothing is under way. */
  stop?(): Promise<void>;
}

export function command<O extends Options>(definition: {
  name: string;
  description: string;
  options?: O;
  guard?: Guard;
  run: (context: Context, values: ValuesOf<O>) => Promise<void>;
}): Command {
  const { name, description, options = {} as Options, guard, run } = definition;
  return {
    name,
    description,
    options,
    guard,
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
): Control {
  return {
    name: id.name,
    guard: id.guard,
    run(context, text) {
      const values = id.parse(text);
      return values && run(context, values);
    },
  };
}
