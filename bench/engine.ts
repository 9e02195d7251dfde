import { until } from '../sandbox/bot-process.js';
import { sansOf } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { isBoard, Table } from '../sandbox/table.js';
import { alternate, type Finding, median, ms, times, wallMs } from './measure.js';
import { sampleGame } from './sample-games.js';

/** From a member's move to the board with the reply, at full strength. The first reply also waits for the engine to start. */
export async function computerReply(): Promise<Finding[]> {
  const stage = await (await Stage.prepare()).start();
  const table = Table.in(stage.double, stage.guild);
  const { white: member, channel } = table;
  await member.slash(channel, 'computer', { level: 8, color: 'white' });
  const waits: number[] = [];
  while (waits.length < 8) {
    const [choice] = await member.suggest(channel, 'move', { move: '' });
    if (!choice) break;
    waits.push(
      await wallMs(async () => {
        const own = await member.slash(channel, 'move', { move: choice.value });
        await until('the reply', () =>
          table.posts().some((post) => isBoard(post) && BigInt(post.id) > BigInt(own.id)),
        );
      }),
    );
  }
  await stage.close();
  const [first = 0, ...later] = waits;
  return [
    {
      work: "The computer's reply at level 8",
      rookery: `${ms(median(later))} (the first: ${ms(first)})`,
      baseline: '',
      ratio: '',
      target: 'about 2000 ms',
    },
  ];
}

/** How long other members wait for their boards while a review runs, and while none does. */
export async function reviewDelay(): Promise<Finding[]> {
  const stage = await (await Stage.prepare()).start();
  const script = sansOf(sampleGame(3, 60));
  const newTable = async (): Promise<Table> => (await stage.games(1))[0]!;
  const waitAt = async (table: Table): Promise<number> =>
    (await wallMs(() => table.play(...script))) / script.length;

  let last = await newTable();
  await waitAt(last);
  const [quiet = 0, busy = 0] = await alternate(
    3,
    async () => waitAt((last = await newTable())),
    async () => {
      await last.white.slash(last.channel, 'resign', { confirm: true });
      const review = await last.white.slash(last.channel, 'review');
      await until('the engine to be at work', () => !review.content.includes(' 0%'), 60_000);
      const wait = await waitAt(await newTable());
      await until('the review', () => review.content.includes('accuracy'), 180_000);
      return wait;
    },
  );
  await stage.close();
  return [
    {
      work: "A move's wait during a review, beside none",
      rookery: ms(busy),
      baseline: ms(quiet),
      ratio: times(busy / quiet),
      target: '',
    },
  ];
}
