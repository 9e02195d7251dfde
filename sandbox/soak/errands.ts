import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_AGAIN_MS = 100;
const RESEND_AFTER_MS = 1000;

/** What members have set out to do. Each goes on at its own pace, for as long as the soak does. */
export class Errands {
  private readonly begun = new Map<unknown, Promise<void>>();
  private readonly failures: unknown[] = [];

  constructor(private readonly goesOn: () => boolean) {}

  /** Only the first with this key is begun. */
  once(key: unknown, errand: () => Promise<unknown>): void {
    if (this.begun.has(key)) return;
    this.begun.set(
      key,
      errand().then(
        () => {},
        (error: unknown) => void this.failures.push(error),
      ),
    );
  }

  /** `look` begins an errand for whatever is new. */
  async run(look: () => void): Promise<void> {
    await this.awaits(() => {
      look();
      return false;
    });
    await Promise.all(this.begun.values());
    if (this.failures.length > 0) throw this.failures[0];
  }

  async awaits(isSeen: () => unknown): Promise<void> {
    while (this.isOn && !isSeen()) await sleep(LOOK_AGAIN_MS);
  }

  /** Sends something again and again, as a member would, until they see that it has worked. */
  async insist(send: () => unknown, isSeen: () => unknown): Promise<void> {
    while (this.isOn && !isSeen()) {
      await send();
      const resendAt = Date.now() + RESEND_AFTER_MS;
      await this.awaits(() => isSeen() || Date.now() > resendAt);
    }
  }

  /** The same, where only the private answer shows it. */
  async insistOn(wanted: RegExp, ask: () => Promise<string>): Promise<void> {
    let answer = '';
    await this.insist(
      async () => {
        answer = await ask();
      },
      () => wanted.test(answer),
    );
  }

  private get isOn(): boolean {
    return this.goesOn() && this.failures.length === 0;
  }
}
