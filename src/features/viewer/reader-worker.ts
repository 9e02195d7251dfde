import { decodeText } from '../../support/decode-text.js';
import { serveJobs } from '../../support/worker-queue.js';
import { readGames } from './viewed-game.js';

serveJobs(async (bytes: Uint8Array) => readGames(await decodeText(bytes)));
