import type { PersonalTransaction } from '../../db/database.js';
import type { Player } from '../../game/seat.js';
import type { PuzzleMode } from './values.js';

/** Keeps a member's best score in a mode, in the server where it was made. */
export async function recordScore(
  tx: PersonalTransaction,
  guildId: string,
  member: Player,
  mode: PuzzleMode,
  score: number,
): Promise<void> {
  await enrol(tx, guildId, member);
  await tx.puzzleScore.updateMany({
    where: { guildId, userId: member.id, [mode]: { lt: score } },
    data: { [mode]: score },
  });
}

/** A puzzle rating holds everywhere, and is listed only in the servers where its member has solved. */
export async function enrol(
  tx: PersonalTransaction,
  guildId: string,
  { id: userId, name }: Player,
): Promise<void> {
  await tx.puzzleScore.upsert({
    where: { guildId_userId: { guildId, userId } },
    create: { guildId, userId, name },
    update: { name },
  });
}
