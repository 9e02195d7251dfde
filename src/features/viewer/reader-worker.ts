import { serveJobs } from '../../support/worker-queue.js';
import { readGames } from './viewed-game.js';

serveJobs(readGames);
