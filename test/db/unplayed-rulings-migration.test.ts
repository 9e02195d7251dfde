import { expect, test } from 'vitest';
import { emptyClub } from '../helpers/club.js';
import { restoreRelease } from '../helpers/releases.js';

/** Ada has beaten Boris in game 1, which ended as given, and in game 3, of atomic. */
async function ratingsAfterUpgrade(reason: string, moves: string, sql = '') {
  const club = await emptyClub();
  await restoreRelease(
    2,
    club.settings.DATABASE_URL!,
    `DELETE FROM "Recalculation";
    UPDATE "Game" SET "reason" = '${reason}', "moves" = '${moves}' WHERE "id" = 1;
    ${sql}`,
  );
  await club.start();
  await club.bot.settle();
  const rows = await club.bot.db.rating.findMany({ orderBy: [{ kind: 'asc' }, { name: 'asc' }] });
  return rows.map(({ kind, name, rating, games }) => `${kind} ${name} ${Math.round(rating)} after ${games}`);
}

const ATOMIC = ['atomic Ada 1742 after 1', 'atomic Boris 1258 after 1'];
const CORRESPONDENCE = ['correspondence Ada 1742 after 1', 'correspondence Boris 1258 after 1'];

test.each(['', 'e2e4'])(
  'an upgrade takes a game that was ruled on after "%s" out of the ratings',
  async (moves) => {
    expect(await ratingsAfterUpgrade('adjudication', moves)).toEqual(ATOMIC);
  },
);

test('the ratings that rested on such a game are worked out again', async () => {
  const bothInOneRating = `
    UPDATE "RatingEntry" SET "kind" = 'correspondence';
    DELETE FROM "Rating" WHERE "kind" = 'atomic';
    UPDATE "Rating" SET "rating" = 921, "games" = 2;`;
  expect(await ratingsAfterUpgrade('adjudication', '', bothInOneRating)).toEqual(CORRESPONDENCE);
});

test.each([
  ['adjudication', 'e2e4 e7e5'],
  ['resignation', 'e2e4'],
])('a game that ended by %s after "%s" stays in them', async (reason, moves) => {
  expect(await ratingsAfterUpgrade(reason, moves)).toEqual([...ATOMIC, ...CORRESPONDENCE]);
});
