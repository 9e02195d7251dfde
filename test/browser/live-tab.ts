import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Width, height, and the least that a game's board measures there. */
export const SCREENS = [
  [390, 844, 390],
  [390, 745, 390],
  [390, 664, 390],
  [320, 568, 320],
  [390, 400, 200],
  [844, 390, 390],
  [667, 320, 320],
  [1030, 600, 560],
  [DESKTOP.viewport.width, DESKTOP.viewport.height, 740],
] as const;

/** The live page in a browser. Its test fails on any console error, and on any request to another host. */
export class LiveTab {
  private constructor(readonly page: Page) {}

  static async open(
    browser: Browser,
    link: string,
    device: BrowserContextOptions = DESKTOP,
    prepare?: (page: Page) => Promise<unknown>,
  ) {
    const page = await browser.newPage(device);
    const faults: string[] = [];
    const checkHost = (url: string) => new URL(url).host === new URL(link).host || faults.push(url);
    page.setDefaultTimeout(10_000);
    // The console is also where a breach of the content security policy is reported.
    page.on('console', (entry) => {
      const isWaitingForServer = entry.location().url.endsWith('/ready');
      if (entry.type() === 'error' && !isWaitingForServer) faults.push(entry.text());
    });
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => checkHost(request.url()));
    page.on('websocket', (socket) => checkHost(socket.url()));
    onTestFinished(async () => {
      const found = [...faults];
      await page.close();
      if (found.length > 0) throw new Error(found.join('\n'));
    });
    await prepare?.(page);
    await page.goto(link);
    return new LiveTab(page);
  }

  get field() {
    return this.page.getByLabel('Move', { exact: true });
  }

  /** `e4`, or a place in a pocket such as `white-knight`. */
  square(name: string) {
    return this.page.locator(`[data-square=${name}], .slot[data-piece=${name}]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Waits for a square with exactly this name, such as `e4, white pawn`. */
  shows(name: string) {
    return this.page.getByRole('gridcell', { name, exact: true }).waitFor();
  }

  says(text: string | RegExp) {
    return this.page.locator('#game, #overlay').getByText(text).filter({ visible: true }).first().waitFor();
  }

  announced() {
    return this.page.getByRole('log').locator('p').allTextContents();
  }

  focused() {
    return this.page.evaluate<string>(
      'document.activeElement.getAttribute("aria-label") ?? (document.activeElement.id || document.activeElement.textContent)',
    );
  }

  async click(...squares: string[]) {
    for (const name of squares) await this.square(name).click();
  }

  async tap(...squares: string[]) {
    for (const name of squares) await this.square(name).tap();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text: string) {
    await this.field.fill(text);
    await this.field.press('Enter');
  }

  /** Starts to drag a piece with the mouse, and leaves it over `to`. */
  async carry(from: string, to: string) {
    await this.square(from).hover();
    await this.page.mouse.down();
    const { x, y } = await this.centre(to);
    await this.page.mouse.move(x, y, { steps: 3 });
  }

  async drag(from: string, to: string) {
    await this.carry(from, to);
    await this.page.mouse.up();
  }

  /** A flick. Its times are given, so that its speed does not depend on the machine's. */
  async swipe(from: string, to: string) {
    const session = await this.page.context().newCDPSession(this.page);
    const [start, end] = [await this.centre(from), await this.centre(to)];
    const began = Date.now();
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      touchPoints: (typeof start)[],
      ms: number,
    ) => session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (began + ms) / 1000 });
    await touch('touchStart', [start], 0);
    await touch('touchMove', [end], 2);
    await touch('touchEnd', [], 4);
  }

  /** The parts that must be on the screen, and are not wholly. */
  overflowing() {
    return this.page.evaluate<string[]>(`[...document.querySelectorAll(
      'html, #board, .clock, .pocket, .checks, #move, #cards button, #actions button, #tools > *')]
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    }).map((part) => part.outerHTML.slice(0, 60))`);
  }

  /** The buttons and lines of text that are clipped by a box around them, or have something else on top. */
  hiddenParts() {
    return this.page.evaluate<string[]>(`(() => {
      const faults = [];
      const isOnTop = (part, { left, top, right, bottom }) =>
        [[left + 3, top + 3], [right - 3, bottom - 3], [left + 3, bottom - 3], [right - 3, top + 3]]
          .every(([x, y]) => part.contains(document.elementFromPoint(x, y)));
      for (const part of document.querySelectorAll('#panel button, #title button, #chat')) {
        const isListed = part.closest('#moves, #tree, .pocket') || part.getClientRects().length === 0;
        if (!isListed && !(isOnTop(part, part.getBoundingClientRect()) && part.scrollWidth <= part.clientWidth))
          faults.push(part.textContent || part.id);
      }
      for (const part of document.querySelectorAll('.card p, #status')) {
        const range = document.createRange();
        range.selectNodeContents(part);
        if (![...range.getClientRects()].every((line) => line.width < 8 || isOnTop(part, line)))
          faults.push(part.textContent);
      }
      return faults;
    })()`);
  }

  async axeViolations() {
    await this.page.evaluate(`window.axe || (() => { ${axe.source}\n})(); 0`);
    const violations = `axe.run().then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)))`;
    return this.page.evaluate<string[]>(violations);
  }

  private async centre(square: string) {
    const { x, y, width, height } = (await this.square(square).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }
}
