import { pino } from 'pino';
import { Member } from '../sandbox/discord/member.js';
import { randomGame } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { startBot } from '../src/app/bot.js';
import { parseConfig } from '../src/app/config.js';
import { lineSan } from '../src/chess/notation/san.js';
import { type Content, isToMove } from '../src/features/repertoire/content.js';
import { scheduled } from '../src/features/repertoire/schedule.js';
import { DAY } from '../src/support/time.js';
import { type Finding, median, ms, wallMs } from './measure.js';

const PLIES = 40;
const ROUNDS = 30;

/** Wall time from a skip to the next question, when every move has a card and all are due. */
export async function* drills(): AsyncGenerator<Finding> {
  const stage = await Stage.prepare();
  const { world, environment } = stage.double;
  const config = parseConfig({ ...environment, DATABASE_URL: stage.databaseUrl, BACKUP_DIR: 'off' });
  const bot = await startBot({ config, log: pino({ level: 'silent' }) });
  const channel = world.addChannel(stage.guild);
  world.keepsFiles = true;

  async function timed(games: number): Promise<number> {
    const member = new Member(stage.double, world.addUser('Ada'));
    const lines = Array.from({ length: games }, (_, seed) => `${lineSan(randomGame(seed, PLIES).plies())} *`);
    const file = world.addFile('lines.pgn', Buffer.from(lines.join('\n\n')));
    const added = await member.slash(channel, 'repertoire add', { color: 'white', file });
    if (!added.content.startsWith('Added')) throw new Error(added.content);
    const { content } = await bot.db.repertoire.findFirstOrThrow({ where: { userId: member.id } });
    const positions = new Set((JSON.parse(content) as Content).moves.map(([from]) => from));
    const card = { userId: member.id, color: 'white', ...scheduled(undefined, true, Date.now() - 9 * DAY) };
    for (const position of positions)
      if (isToMove('white', position))
        await bot.db
          .$executeRaw`INSERT INTO "RepertoireCard" VALUES (${card.userId}, 'white', ${position}, ${card.dueAt}, ${card.memory})`;
    const times: number[] = [];
    let question = await member.slash(channel, 'repertoire drill');
    while (times.length < ROUNDS)
      times.push(await wallMs(async () => void (question = await member.tap(question, /Next/))));
    return median(times);
  }

  const [small, full] = [await timed(5), await timed(510)];
  yield {
    work: 'A drill among nearly 20,000 moves, beside one among 200',
    rookery: ms(full),
    baseline: ms(small),
    ratio: `${(full / small).toFixed(1)}x`,
    target: 'under 250 ms',
  };
  await bot.stop();
  await stage.close();
}
