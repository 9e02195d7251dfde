import { until } from '../sandbox/bot-process.js';
import { sansOf } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { alternate, type Finding, ms, times } from './measure.js';
import { sampleGame } from './sample-games.js';

/** How long other members wait for their boards while a review runs, and while none does. */
export async function reviewDelay(): Promise<Finding[]> {
  const stage = await (await Stage.prepare()).start();
  const script = sansOf(sampleGame(3, 60));
  const played = async (): Promise<{ wait: number; review: () => Promise<() => Promise<unknown>> }> => {
    const table = (await stage.games(1))[0]!;
    const start = performance.now();
    await table.play(...script);
    const wait = (performance.now() - start) / script.length;
    const review = async () => {
      await table.white.slash(table.channel, 'resign', { confirm: true });
      const message = await table.white.slash(table.channel, 'review');
      await until('the engine to be at work', () => !message.content.includes(' 0%'), 60_000);
      return () => until('the review', () => message.content.includes('accuracy'), 180_000);
    };
    return { wait, review };
  };

  let last = await played();
  const [quiet = 0, busy = 0] = await alternate(
    3,
    async () => (last = await played()).wait,
    async () => {
      const finished = await last.review();
      const { wait } = await played();
      await finished();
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
