import { UserError } from '../../src/support/user-error.js';
import { startDemo } from './demo.js';

const DEFAULT_PORT = 4646;

function chosenPort(): number {
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (Number.isInteger(port) && port >= 0 && port <= 65_535) return port;
  throw new UserError('PORT must be a number from 0 to 65535.');
}

// Listening before the start, and more than once: npm and tsx both pass a Ctrl+C on.
const interrupted = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
});

try {
  const demo = await startDemo(chosenPort());
  console.log(`The Rookery demo is at ${demo.address}\nCtrl+C stops it. Nothing is kept.`);
  await interrupted;
  await demo.stop();
  process.exit(0);
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exit(1);
}
