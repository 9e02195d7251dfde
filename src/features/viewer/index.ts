import { joinHandlers } from '../../discord/kit/command.js';
import type { Core } from '../core-parts.js';
import type { Feature } from '../feature.js';
import { Files, type FilesParts } from './chat/files.js';
import { Showing } from './chat/showing.js';
import { type ViewCommandParts, viewCommands } from './chat/view.js';
import { viewChess } from './chat/view-chess.js';
import { Uploads } from './uploads.js';

export type ViewerNeeds = ViewCommandParts & FilesParts & Core<'db' | 'memberData' | 'now'>;

/** `/view` and **View chess**: a position, or a pasted, uploaded or linked game to step through. */
export function viewer(needs: ViewerNeeds): Feature & { readonly files: Files } {
  const uploads = new Uploads(needs.db, needs.memberData, needs.now);
  const files = new Files(uploads, needs);
  const showing = new Showing(files, needs);
  return {
    ...joinHandlers(viewCommands(uploads, files, showing, needs), viewChess(files, showing, needs)),
    files,
    topic: { name: 'games' },
    expiry: (shards) => uploads.clearExpired(shards),
    personalData: uploads.personalData(),
  };
}
