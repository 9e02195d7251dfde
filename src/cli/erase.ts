import { createInterface } from 'node:readline';
import { openExistingDatabase } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { idsIn } from '../operations/known-ids.js';
import { UserError } from '../support/user-error.js';
import { databaseUrl } from './operator.js';

export interface EraseOptions {
  readonly member?: string;
  readonly server?: string;
  readonly yes?: true;
}

const WHAT_GOES = {
  member:
    'Their live games are resigned, their studies and homework go, and their opponents keep their games with that seat anonymous. A ban that stands stays.',
  server:
    "Its games, live ones too, and its ratings, events, studies, homework, puzzles, bans, rulings and settings go. Members' own settings stay.",
};

export async function eraseCommand({ member, server, yes }: EraseOptions): Promise<void> {
  const id = member ?? server;
  if (id === undefined) throw new UserError('Say what to erase, with --member ID or --server ID.');
  const [kind, other] = member ? (['member', 'server'] as const) : (['server', 'member'] as const);
  const url = await databaseUrl();
  const name = nameOf(locate(url));
  const database = await openExistingDatabase(url);
  try {
    const isKnown = (await idsIn(database.db, kind)).includes(id);
    if (!isKnown && (await idsIn(database.db, other)).includes(id))
      throw new UserError(`${id} is a ${other}'s id, so nothing was erased. Use --${other}.`);
    const question = `Erase ${kind} ${id} from ${name}? ${WHAT_GOES[kind]} This cannot be undone, not even by a restore.`;
    if (!yes && !(await isConfirmed(question)))
      throw new UserError('Nothing was erased. Answer yes, or add --yes.');
    // Even if this database has nothing of them, a backup may.
    await (await import('../operations/erase.js')).erase(database, [{ kind, id }]);
    console.log(
      `${isKnown ? `Erased ${kind} ${id} from ${name}.` : `Found no ${kind} ${id} in ${name}.`} Backups, and the .replaced-* copy that a restore leaves, keep what they hold until they are removed, and a restore erases it again.`,
    );
  } finally {
    await database.close();
  }
}

/** Input that ends without an answer is a no. */
async function isConfirmed(question: string): Promise<boolean> {
  process.stdout.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();
  return /^y(es)?$/i.test(value.trim());
}
