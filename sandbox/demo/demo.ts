import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildLivePage } from '../../scripts/build-live-page.js';
import { startBot } from '../../src/app/bot.js';
import { parseConfig } from '../../src/app/config.js';
import { createLogger } from '../../src/app/log.js';
import { DiscordDouble } from '../discord/double.js';
import { freePort } from '../free-port.js';
import { SiteDoubles } from '../sites/doubles.js';
import { buildPage } from './build-page.js';
import { serveOnLoopback } from './http.js';
import { demoRoutes } from './routes.js';
import { seedSites } from './site-seed.js';
import { Town } from './town.js';

export interface Demo {
  readonly address: string;
  readonly double: DiscordDouble;
  readonly sites: SiteDoubles;
  stop(): Promise<void>;
}

/** The real bot, the double and the page. The bot reads no setting of the user's, and nothing outlives the process. */
export async function startDemo(port: number): Promise<Demo> {
  const folder = mkdtempSync(join(tmpdir(), 'rookery-demo-'));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', removeFolder);

  const [page] = await Promise.all([buildPage(join(folder, 'page')), buildLivePage()]);
  const double = await DiscordDouble.start();
  const sites = await SiteDoubles.start();
  seedSites(sites);
  const town = new Town(double.world);

  const config = parseConfig({
    ...double.environment,
    ...sites.environment,
    DATABASE_URL: `file:${join(folder, 'rookery.db')}`,
    LOG_LEVEL: 'warn',
    PUBLIC_URL: `http://127.0.0.1:${await freePort()}`,
  });
  const bot = await startBot({ config, log: createLogger(config) });
  // The welcomes are there before the first look.
  await bot.settle();
  const { server, address } = await serveOnLoopback(port, demoRoutes(double, sites, town, page));

  const stop = async (): Promise<void> => {
    server.close().closeAllConnections();
    await bot.stop();
    double.close();
    sites.close();
    process.off('exit', removeFolder);
    removeFolder();
  };
  return { address, double, sites, stop };
}
