import { expect, onTestFinished, test } from 'vitest';
import { Member } from '../../../sandbox/discord/member.js';
import { isPrivate, snowflakes } from '../../../sandbox/discord/model.js';
import { isOver, type Player, person } from '../../../sandbox/human-games.js';
import { BLITZ, type PastGame, storePastGames } from '../../../sandbox/past-games.js';
import { sansOf, unfinishedGame } from '../../../sandbox/random-games.js';
import { everyRow } from '../../../sandbox/rows.js';
import { Table } from '../../../sandbox/table.js';
import { parseConfig } from '../../../src/app/config.js';
import { createLogger } from '../../../src/app/log.js';
import { History } from '../../../src/chess/history.js';
import { STANDARD_START } from '../../../src/chess/variant.js';
import { Engine } from '../../../src/engine/engine.js';
import { FairPlayGuard } from '../../../src/engine/fair-play-guard.js';
import { BUNDLED } from '../../../src/engine/programs.js';
import { dossierMessage } from '../../../src/features/fairplay/chat/views/dossier.js';
import { Dossiers } from '../../../src/features/fairplay/dossier.js';
import { KnownRatings } from '../../../src/features/ratings/known-ratings.js';
import { Archive } from '../../../src/service/archive.js';
import { DAY, SECOND } from '../../../src/support/time.js';
import { english } from '../../../src/text/english.js';
import { arbitratedClub, type Meeting, ratedWins } from '../../helpers/arbitration.js';
import { played } from '../../helpers/chess.js';
import type { Club } from '../../helpers/club.js';
import { pastGame } from '../../helpers/past-game.js';
import { REAL_ENGINE, REAL_REVIEW } from '../../helpers/real-engine.js';

/** People play the opening, and `player` has both sides from there, so that the game stays close. */
async function gameOf(seed: number, player: Player = person(1500, seed), plies = 60): Promise<History> {
  const opener = person(2200, seed);
  let history = History.from(STANDARD_START);
  while (history.length < plies && !isOver(history))
    history = history.play(await (history.length < 10 ? opener : player)(history));
  return history;
}

function bundledEngine() {
  const engine = new Engine({ play: BUNDLED, analysis: BUNDLED });
  onTestFinished(() => engine.stop());
  return engine;
}

/** The double's own ids come from the real clock. */
function accountMade({ double, world, time }: Club, daysAgo: number) {
  const user = { ...world.addUser('Other'), id: snowflakes(() => time - daysAgo * DAY)() };
  world.users.set(user.id, user);
  return new Member(double, user);
}

async function scene(settings = {}) {
  const setting = await arbitratedClub(settings);
  const { club, channel, arbiter } = setting;
  const [suspect, rival] = [club.member('Carlos'), club.member('Vera')];
  const ask = async (player = suspect, by = arbiter) => {
    const answer = await by.slash(channel, 'club dossier', { player });
    expect(answer).toSatisfy(isPrivate);
    return answer.content;
  };
  return { ...setting, suspect, rival, ask };
}

test(
  "an engine's moves stand out and a person's do not, with no verdict and nothing done",
  REAL_REVIEW,
  async () => {
    const { club, channel, suspect, rival, ask } = await scene(REAL_ENGINE);
    const [engine, honest] = [bundledEngine(), club.member('Hana')];
    const helped: Player = async (history) =>
      (await engine.search('analysis', { history, variant: 'standard', nodes: 3000, milliseconds: 5000 }))[0]
        .moves[0]!;
    const meetings: Meeting[] = [];
    for (const seed of [1, 2, 3, 4, 5])
      meetings.push(
        [suspect, rival, await gameOf(seed, helped), channel],
        [honest, rival, await gameOf(seed), channel],
      );
    await storePastGames(
      club.bot.db,
      ratedWins(club, meetings).map((game) => ({ ...game, timeControl: BLITZ })),
    );
    const { KnownArbiter: _noted, Heartbeat: _beat, ...before } = await everyRow(club.bot.db);

    const dossier = await ask();
    expect(dossier).toMatch(
      /would find about \d+, usually \d+ to \d+\. \*\*This stands out[^]*games 9, 7, 5, 3, 1\.[^]*no verdict/,
    );
    expect(await ask(honest)).toMatch(/This does not stand out/);
    expect(await everyRow(club.bot.db)).toMatchObject(before);
  },
);

test('short wins over the same new accounts are set apart from other wins, and unplayed games hide none', async () => {
  const { club, channel, suspect, ask } = await scene();
  const [puppet, once, old] = [accountMade(club, 5), accountMade(club, 6), accountMade(club, 902)];
  const [short, long] = [played('e4 e5'), unfinishedGame(1, 31)];
  const wins: [Member, History][] = [
    [puppet, short],
    [puppet, short],
    [puppet, long],
    [once, short],
    [old, short],
    [old, short],
  ];
  await storePastGames(
    club.bot.db,
    ratedWins(
      club,
      wins.map(([loser, history]) => [suspect, loser, history, channel]),
    ),
  );
  const unplayed = pastGame(new Table(club.double, channel, suspect, old), History.from(STANDARD_START));
  await storePastGames(club.bot.db, Array<PastGame>(250).fill(unplayed));
  const entries = await club.bot.db.ratingEntry.findMany({
    where: { userId: suspect.id },
    orderBy: { id: 'asc' },
  });
  const gainAfter = (games: number) => Math.round(entries[games - 1]!.after - 1500);

  const dossier = await ask();
  expect(dossier).toContain(
    '**5 of 6** ended within 15 moves. Over many games, that could come to anything from 44% to 97%',
  );
  expect(dossier).toContain(`Of about ${gainAfter(6)} points won, **${gainAfter(2)}** came from`);
  expect(dossier).toContain(`- <@${puppet.id}>: 3 wins, 2 short, ${gainAfter(3)} points; account 3 days old`);
  expect(dossier).toMatch(new RegExp(`- <@${old.id}>: 2 wins, 2 short, \\d+ points; account 901 days old`));
  expect(dossier).not.toContain(once.id);
});

test("move times are those that each side's clock was charged", async () => {
  const { club, suspect, rival, ask } = await scene();
  const table = await new Table(club.double, club.table().channel, suspect, rival).start({ time: '30+5' });
  for (const [ply, san] of sansOf(unfinishedGame(2, 40)).entries()) {
    await club.pass(SECOND * (ply % 2 === 0 ? 8 : [2, 10, 40][ply % 3]!));
    await table.play(san);
  }
  expect(await ask()).toMatch(/has no finished game/);
  await rival.slash(table.channel, 'resign', { confirm: true });
  expect(await ask()).toMatch(/In 1 game, \*\*100%\*\* of moves .* usually show 26% to 84%/);
  expect(await ask(rival)).toContain('**33%**');
});

test('hidden games count only for one who can see them, and only arbiters ask, about others', async () => {
  const { club, channel, moderator, arbiter, suspect, rival, ask } = await scene();
  const [hidden, secret] = [club.table({ isHidden: true }).channel, club.member('Secret')];
  const history = await gameOf(1);
  await storePastGames(
    club.bot.db,
    ratedWins(club, [
      [suspect, secret, history, hidden],
      [suspect, secret, history, hidden],
      [suspect, rival, history, channel],
    ]),
  );
  await rival.slash(channel, 'report', { player: suspect, reason: 'Too good' });
  const partial = await ask();
  expect(partial).toMatch(/latest 1 game against[^]*has 1 open[^]*From game 3\.[^]*\*\*0 of 1\*\*/);
  expect(partial).not.toContain(secret.id);
  expect(await ask(suspect, moderator)).toMatch(
    new RegExp(`latest 3 games[^]*games 3, 2, 1\\.[^]*${secret.id}`),
  );
  expect(await ask(suspect, rival)).toMatch(/^That needs the/);
  expect(await ask(arbiter)).toMatch(/cannot read your own/);
});

test('the positions of a game in play are left out until it is over', async () => {
  const { club, channel, arbiter, suspect, rival, ask } = await scene();
  const history = await gameOf(3);
  await storePastGames(club.bot.db, ratedWins(club, [[suspect, rival, history, channel]]));
  const whole = await ask();
  const live = await new Table(club.double, club.table().channel, arbiter, rival).start();
  await live.play(...sansOf(history.upTo(30)));
  const guarded = await ask();
  const positionsIn = (text: string) => Number(/of (\d+)\*\* positions/.exec(text)?.[1]);
  expect(guarded).toContain('like a game in play, or homework, are left out');
  expect(positionsIn(guarded)).toBeLessThan(positionsIn(whole));
  await rival.slash(live.channel, 'resign', { confirm: true });
  expect(await ask()).toBe(whole);
});

test('with no engine it says so, and gives the other figures', async () => {
  const { club, channel, arbiter, suspect, rival } = await scene();
  await storePastGames(club.bot.db, ratedWins(club, [[suspect, rival, await gameOf(1), channel]]));
  const engine = bundledEngine();
  engine.stop();
  const { db } = club.bot;
  const dossiers = new Dossiers({
    db,
    archive: new Archive(db),
    memberRatings: new KnownRatings({ db, now: () => club.time }),
    fairPlay: new FairPlayGuard(engine, () => false),
    log: createLogger(parseConfig({ ...club.settings, LOG_LEVEL: 'warn' }), {
      write: (line) => club.warnings.push(line),
    }),
  });
  const asker = { guildId: club.guild.id, memberId: arbiter.id, member: arbiter, canSee: async () => true };
  const { content } = dossierMessage(
    english,
    { id: suspect.id, name: 'Carlos' },
    await dossiers.of(asker, suspect.id),
    0,
  );
  expect(content).toMatch(/no engine is answering[^]*\*\*0 of 1\*\* ended within/);
  expect(club.warnings.join()).toContain("without the engine's figures");
});
