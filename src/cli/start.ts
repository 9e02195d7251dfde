import { startBot } from '../bot.js';
import { parseConfig, readEnvironment } from '../config.js';
import { createLogger } from '../log.js';

export async function start(): Promise<void> {
  const config = parseConfig(readEnvironment());
  const log = createLogger(config);
  const bot = await startBot({ config, log });
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => resolve(undefined));
  });
  const failure = await Promise.race([signalled, bot.failed]);
  log.info('Stopping');
  await bot.stop();
  if (failure) throw failure;
  process.exit(0);
}
