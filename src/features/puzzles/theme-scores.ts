import type { Database, PersonalTransaction } from '../../db/database.js';
import type { ThemeScore } from '../../db/generated/sqlite/client.js';

/** A theme says nothing until it has had this many rated attempts. */
export const LEAST_TRIES = 3;
const MOST_SHOWN = 3;
/** As if each theme had also had this many attempts that went as expected, so that a few misses do not outweigh many. */
const PRIOR_TRIES = 5;

/** These say how long a puzzle is, how it ends or where it comes from, and are nothing to practise. */
const NOT_SKILLS = new Set(
  'advantage crushing equality oneMove short long veryLong master masterVsMaster superGM'.split(' '),
);

/** `lead` is how far the member's rating was above the puzzle's. */
export async function countThemes(
  tx: PersonalTransaction,
  userId: string,
  themes: readonly string[],
  { isSolved, lead }: { isSolved: boolean; lead: number },
): Promise<void> {
  const [solved, expected] = [Number(isSolved), 1 / (1 + 10 ** (-lead / 400))];
  for (const theme of themes.filter((one) => !NOT_SKILLS.has(one)))
    await tx.themeScore.upsert({
      where: { userId_theme: { userId, theme } },
      create: { userId, theme, tried: 1, solved, expected },
      update: { tried: { increment: 1 }, solved: { increment: solved }, expected: { increment: expected } },
    });
}

/** Those in which the member solves fewer than their rating predicts, so that a theme is not weak for being hard. */
export async function weakestThemes(db: Database, userId: string): Promise<ThemeScore[]> {
  const shortfall = ({ expected, solved, tried }: ThemeScore): number =>
    (expected - solved) / (tried + PRIOR_TRIES);
  const scores = await db.themeScore.findMany({
    where: { userId, tried: { gte: LEAST_TRIES } },
    orderBy: { theme: 'asc' },
  });
  return scores
    .filter((score) => shortfall(score) > 0)
    .sort((a, b) => shortfall(b) - shortfall(a))
    .slice(0, MOST_SHOWN);
}
