import type { Logger } from 'pino';
import { recent } from '../../support/recent.js';
import type { Tasks } from '../../support/tasks.js';
import type { Reader } from '../../text/reader.js';
import type { Debt, Runner, Setback, Work } from '../../work/runner.js';
import type { Channels } from '../kit/channels.js';
import { type Fault, faultOf, isRefusal, retryAfterOf } from '../kit/faults.js';
import type { Message } from '../kit/message.js';
import { Sweeper } from './sweeper.js';

/** A debt to Discord, whose failures are known by their kind. */
export interface MessageDebt<Id extends string | number> extends Omit<Debt<Id>, 'judge' | 'failed'> {
  failed?(id: Id, fault: Fault, setback: Setback, error: unknown): Promise<unknown> | undefined;
}

/** Where a message belongs, and which one is there. */
export interface Slot {
  readonly channelId: string;
  readonly messageId: string | null | undefined;
  /** Within a few minutes, a second post with this gives the first. */
  readonly nonce: string;
}

/** Keeps Discord's messages in line with the state that they show, at least once. */
export class Courier {
  readonly sweeper: Sweeper;
  readonly reader: Reader;
  /** By message. Many changes of state leave a text as it is. */
  private readonly lastEdits = recent<string, string>(1000);

  constructor(
    readonly channels: Channels,
    private readonly work: Work,
    private readonly tasks: Tasks,
    private readonly log: Logger,
  ) {
    this.reader = channels.reader;
    this.sweeper = new Sweeper(channels, log);
  }

  /** Delivers what is owed, and tries again until it arrives or `failed` gives it up. */
  runner<Id extends string | number>(debt: MessageDebt<Id>): Runner<Id> {
    return this.work.runner({
      ...debt,
      judge(error) {
        const fault = faultOf(error);
        return fault && { isRefusal: isRefusal(fault), retryAfter: retryAfterOf(error) };
      },
      failed(id, error, setback) {
        const fault = faultOf(error);
        return fault && debt.failed?.(id, fault, setback, error);
      },
    });
  }

  /** Edits the slot's message, or posts one if there is none to edit. Returns its id. */
  async show({ channelId, messageId, nonce }: Slot, message: Message): Promise<string> {
    const { channels, lastEdits } = this;
    if (messageId) {
      const text = JSON.stringify([message.content, message.rows]);
      if (!message.files && lastEdits.get(messageId) === text) return messageId;
      lastEdits.delete(messageId);
      try {
        await channels.edit(channelId, messageId, message);
        lastEdits.set(messageId, text);
        return messageId;
      } catch (error) {
        // A post wakes an archived thread, and an edit does not.
        if (faultOf(error) !== 'message-gone' && faultOf(error) !== 'archived') throw error;
      }
    }
    return channels.post(channelId, message, nonce);
  }

  /** For a request that no state owes, since nothing depends on it. It is not repeated, and says whether it worked. */
  once(what: string, request: Promise<unknown>): Promise<boolean> {
    const done = request.then(
      () => true,
      (error: unknown) => {
        this.log.warn({ err: error }, `${what} was not delivered`);
        return false;
      },
    );
    this.tasks.run(what, done);
    return done;
  }
}
