import { pino } from 'pino';
import { Member } from '../sandbox/discord/member.js';
import { bookishGame, oweAllGames } from '../sandbox/opening-games.js';
import { type PastGame, storePastGames } from '../sandbox/past-games.js';
import { sansOf, seeded } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { startBot } from '../src/app/bot.js';
import { parseConfig } from '../src/app/config.js';
import { makeFen } from '../src/chess/notation/fen.js';
import { openDatabase } from '../src/db/database.js';
import { OpeningIndexer } from '../src/features/openings/indexer.js';
import { MemberData } from '../src/service/member-data.js';
import { type Finding, median, ms, percentile, wallMs } from './measure.js';
import { sampleGame } from './sample-games.js';

const GAMES = Number(process.env.OPENINGS_GAMES ?? 100_000);
/** These are left to the running bot. The others are indexed beforehand in large steps, to save time. */
const LEFT_TO_THE_BOT = 2000;
const SHAPE = { plies: 50, bookPlies: 14, loyalty: 2 };
const ROUNDS = 30;

/** Wall time from the command to its answer, with the bot in this process. */
export async function* openings(): AsyncGenerator<Finding> {
  const stage = await Stage.prepare();
  const { double, guild } = stage;
  const channels = Array.from({ length: 20 }, (_, index) =>
    double.world.addChannel(guild, { isHidden: index > 15 }),
  );
  const members = Array.from(
    { length: 200 },
    (_, index) => new Member(double, double.world.addUser(`Member ${index}`)),
  );
  const pick = seeded(1);
  const seat = (index: number): PastGame['white'] => ({ id: members[index]!.id, name: `Member ${index}` });
  function* games(): Generator<PastGame> {
    for (let count = 0; count < GAMES; count++) {
      // The first member has played a tenth of all games.
      const one = count % 10 === 0 ? 0 : 1 + pick(99);
      const [white, black] = pick(2) === 0 ? [one, 100 + pick(100)] : [100 + pick(100), one];
      yield {
        venue: {
          guildId: guild.id,
          channelId: channels[pick(20)]!.id,
          parentChannelId: null,
          ownsThread: false,
        },
        white: seat(white),
        black: seat(black),
        winner: (['white', 'black', undefined] as const)[pick(3)],
        history: bookishGame(pick, SHAPE),
        playedAt: Date.now(),
        isRated: false,
      };
    }
  }
  const database = await openDatabase(stage.databaseUrl, 'tool');
  await storePastGames(database.db, games());
  await oweAllGames(database.db);
  const indexer = new OpeningIndexer({ db: database.db, memberData: new MemberData(database, Date.now) });
  for (let left = GAMES; left > LEFT_TO_THE_BOT; left -= 500) await indexer.step(guild.id, 500);
  await database.close();

  const config = parseConfig({ ...double.environment, DATABASE_URL: stage.databaseUrl, BACKUP_DIR: 'off' });
  const bot = await startBot({ config, log: pino({ level: 'silent' }) });
  const startedAt = performance.now();
  const owed = await bot.db.openingDebt.count();
  const waits: number[] = [];
  for (let seed = 0; (await bot.db.openingDebt.count()) > 0; seed++) {
    const [table] = await stage.games(1);
    for (const san of sansOf(sampleGame(seed, 30))) waits.push(await wallMs(() => table!.play(san)));
  }
  const perSecond = Math.round((1000 * owed) / (performance.now() - startedAt));
  const row = (work: string, times: readonly number[], target: string): Finding => ({
    work,
    rookery: `${ms(median(times))}, 95% within ${ms(percentile(times, 95))}, slowest ${ms(Math.max(...times))}`,
    baseline: '',
    ratio: '',
    target,
  });
  yield row(`A move, while the last games are indexed at ${perSecond} a second`, waits, 'under 250 ms');
  // The guard would withhold positions near those games, and a refusal is no answer to time.
  await bot.db.game.deleteMany({ where: { reason: null } });

  const line = bookishGame(seeded(1), SHAPE);
  const cases = [
    ['the start', members[1]!, {}],
    ['ply 4', members[2]!, { fen: makeFen(line.positions[4]!) }],
    ['the start, by a member with a tenth of the games', members[3]!, { player: members[0]! }],
    ['the start, asked by that member, who has games in hidden channels', members[0]!, {}],
  ] as const;
  for (const [where, asker, options] of cases) {
    const times: number[] = [];
    for (let round = 0; round <= ROUNDS; round++) {
      // Each in another channel than the last, so that none is taken for a doubled command.
      const ask = async (): Promise<void> => {
        const { content } = await asker.slash(channels[round % 16]!, 'openings', options);
        if (!content.includes('White won')) throw new Error(`No moves were listed: ${content}`);
      };
      times.push(await wallMs(ask));
    }
    // The first loads the table of names.
    yield row(`/openings among ${GAMES} games, at ${where}`, times.slice(1), 'under 50 ms');
  }
  await bot.stop();
  await stage.close();
}
