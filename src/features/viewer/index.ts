import type { Database } from '../../db/database.js';
import { MemberData } from '../../service/member-data.js';
import type { Now } from '../../support/time.js';
import type { Feature } from '../feature.js';
import type { ViewCommandParts } from './commands.js';
import { viewCommands } from './commands.js';
import { Uploads } from './uploads.js';

export interface ViewerNeeds extends ViewCommandParts {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly now: Now;
}

/** `/view`: a position, or a pasted or uploaded game to step through. */
export function viewer(needs: ViewerNeeds): Feature {
  const uploads = new Uploads(needs.db, needs.memberData, needs.now);
  return {
    ...viewCommands(uploads, needs),
    help: ['`/view` a FEN or a PGN.'],
    topic: { name: 'games' },
    chores: [{ name: 'viewed file expiry', run: (shards) => uploads.clearExpired(shards) }],
    personalData: uploads.personalData(),
  };
}
