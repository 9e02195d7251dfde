import { restoreHistory, type StoredHistory } from '../../chess/notation/stored-history.js';
import { replayGif } from '../../render/replay-gif.js';
import type { Scene } from '../../render/scene.js';

export interface ReplayJob {
  readonly history: StoredHistory;
  readonly look: Pick<Scene, 'degrees' | 'theme'>;
}

export default function drawReplay({ history, look }: ReplayJob): Uint8Array {
  return replayGif(restoreHistory(history), look);
}
