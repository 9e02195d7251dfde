import { restoreHistory, type StoredHistory } from '../../chess/notation/stored-history.js';
import { replayGif } from '../../render/replay-gif.js';
import type { Scene } from '../../render/scene.js';
import { serveJobs } from '../../support/worker-queue.js';

export interface ReplayJob {
  readonly history: StoredHistory;
  readonly look: Pick<Scene, 'degrees' | 'theme'>;
}

serveJobs(({ history, look }: ReplayJob) => replayGif(restoreHistory(history), look));
