import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { Table } from '../../sandbox/table.js';
import { buildLivePage } from '../../scripts/build-live-page.js';
import { liveClub, pageOf } from '../helpers/live.js';
import { launchChromium } from './chromium.js';
import { LiveTab } from './live-tab.js';

/** One for each file of tests that imports this. */
export let browser: Browser;

beforeAll(async () => {
  await buildLivePage();
  browser = await launchChromium();
});
afterAll(() => browser.close());

interface Setting {
  readonly device?: BrowserContextOptions;
  readonly terms?: Record<string, string>;
  readonly settings?: Record<string, string>;
  readonly blackName?: string;
  readonly prepare?: (page: Page) => Promise<unknown>;
}

/** White is in the browser, and Black on a bare socket. */
export async function sitDown({ device, terms, settings, blackName = 'Boris', prepare }: Setting = {}) {
  const club = await liveClub();
  const table = new Table(
    club.double,
    club.world.addChannel(club.guild),
    club.member('Ada'),
    club.member(blackName),
  );
  if (settings) await table.white.slash(table.channel, 'settings', settings);
  await table.start({ time: '3+0', ...terms });
  await club.bot.settle();
  const black = await pageOf(table, table.black);
  const link = await askForLink(table.white, table.channel);
  const tab = await LiveTab.open(browser, link, device, prepare);
  await tab.says('Your move');
  /** Waits for White's move, which must be this one, and answers it. */
  const reply = async (expected: string, answer?: string) => {
    await expect.poll(() => black.moves.at(-1), { interval: 10 }).toBe(expected);
    if (answer && (await black.type(answer))?.kind !== 'done') throw new Error(`${answer} was not played`);
  };
  return { club, table, black, link, tab, reply };
}
