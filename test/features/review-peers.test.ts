import { expect, test } from 'vitest';
import { rookery } from '../helpers/cli.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { REAL_ENGINE, REAL_REVIEW } from '../helpers/real-engine.js';
import { Sparring } from '../helpers/sparring.js';

/** Hardly anybody gives a bishop away so, and nearly any other move is sound. */
const GIFT = 'e4 e5 Nf3 Nc6 Ba6 bxa6';
const avoidedBy = (peers: string) =>
  new RegExp(`Ba6\\?\\?[^]*Most players rated about ${peers} would have avoided this\\.`);

test('uploads of one game share a review, and each speaks of its own rating', REAL_REVIEW, async () => {
  const club = await openClub(REAL_ENGINE);
  const { white, black, channel } = club.table();
  await white.slash(channel, 'review', { pgn: `[WhiteElo "1234"]\n\n${GIFT} *` });
  await club.bot.settle();
  const first = club.world.visible(channel).at(-1)!;
  expect(first.content).toMatch(avoidedBy('1200'));

  const never = fakeEngine('hang');
  await club.restart(0, { ENGINE_PATH: never.path });
  const second = await black.slash(channel, 'review', { pgn: `[WhiteElo "1870"]\n\n${GIFT} *` });
  expect(second.content).toMatch(avoidedBy('1900'));
  expect((await black.tap(first, /Turning/)).content).toMatch(avoidedBy('1200'));
  const pgn = String((await black.tap(second, /PGN/)).attachments[0]?.data);
  expect(pgn.replaceAll('\n', ' ')).toMatch(/Ba6 \$4 \{[^}]*Most players rated about 1900/);
  expect(never.heard(/./)).toEqual([]);
});

test(
  "the rating is the game's, else the member's present one, and goes with their data",
  REAL_REVIEW,
  async () => {
    const club = await openClub(REAL_ENGINE);
    const game = await club.game({ rated: true });
    const { white, black, channel } = game;
    await game.play(...GIFT.split(' '));
    await white.tap(await white.slash(channel, 'resign'), /Resign|Yes/);
    await club.bot.settle();
    await club.bot.db.ratingEntry.updateMany({ data: { before: 1120, opponentRating: 1120 } });
    await club.bot.db.rating.updateMany({ data: { rating: 1790 } });
    const review = async (options = {}) => {
      await black.slash(channel, 'review', options);
      await club.bot.settle();
      return club.world.visible(channel).at(-1)!.content;
    };
    expect(await review()).toMatch(avoidedBy('1100'));
    expect(await review({ pgn: GIFT })).toMatch(avoidedBy('1800'));

    await white.tap(await white.tap(await white.slash(channel, 'privacy'), /Delete/), /Yes/);
    await club.bot.settle();
    expect(await review({ game: '1' })).toMatch(avoidedBy('1500 \\(assumed, as no rating is known\\)'));
  },
);

test("a member with no rating is set beside the computer's", REAL_REVIEW, async () => {
  const ada = new Sparring(await openClub(REAL_ENGINE));
  await ada.start({ rating: 2000, fen: '3r2k1/5ppp/8/8/8/8/5PPP/2Q3K1 w - - 0 30' });
  await ada.at.move('Qd2');
  await ada.end('black');
  await ada.at.send('review');
  await ada.club.bot.settle();
  expect(ada.at.last(/Review of/)?.content).toMatch(
    /Most players rated about 2000 \(assumed, as no rating is known\)/,
  );
});

test('rookery review --json says which mistakes were avoidable', REAL_REVIEW, async () => {
  const { stdout } = await rookery(['review', '-', '--json'], { input: `[WhiteElo "1400"]\n\n${GIFT} *` });
  expect(JSON.parse(stdout).moves.slice(-2)).toEqual([
    { san: 'Ba6', judgement: 'blunder', difficulty: { kind: 'avoidable', rating: 1400 } },
    { san: 'bxa6', judgement: null },
  ]);
});
