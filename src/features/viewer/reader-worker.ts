import { decodeText } from '../../support/decode-text.js';
import { serveJobs } from '../../support/worker-queue.js';
import { readGames } from './viewed-game.js';

serveJobs((bytes: Uint8Array) => readGames(decodeText(bytes)));
