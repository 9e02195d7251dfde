import { until } from '../sandbox/bot-process.js';
import { sansOf } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { isBoard, Table } from '../sandbox/table.js';
import { MOST_COMPUTER_GAMES } from '../src/features/computer/computer-games.js';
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

/** A member's wait for the computer's first move at level 1, just after another has asked for 60 games at level 8. */
export async function computerTurns(): Promise<Finding[]> {
  const stage = await (await Stage.prepare()).start();
  const newTable = (): Table => Table.in(stage.double, stage.guild);
  const hasMoved = (table: Table): boolean =>
    table.posts().some(({ content }) => content.startsWith('**1. '));
  const firstMove = (): Promise<number> =>
    wallMs(async () => {
      const table = newTable();
      await table.white.slash(table.channel, 'computer', { level: 1, color: 'black' });
      await until('its move', () => hasMoved(table));
    });

  await firstMove();
  const [quiet = 0, busy = 0] = await alternate(3, firstMove, async () => {
    const { white: member } = newTable();
    const tables = Array.from({ length: 60 }, newTable);
    await Promise.all(
      tables.map(({ channel }) => member.slash(channel, 'computer', { level: 8, color: 'black' })),
    );
    const wait = await firstMove();
    await until('their moves', () => tables.filter(hasMoved).length === MOST_COMPUTER_GAMES, 60_000);
    return wait;
  });
  await stage.close();
  return [
    {
      work: "The computer's move beside another member's 60 games, and beside none",
      rookery: ms(busy),
      baseline: ms(quiet),
      ratio: '',
      target: 'at most one search more',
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

  // The engine gives no help in a live game, so the reviewed one must be another than those being played.
  const reviewed = sansOf(sampleGame(4, 60));

  await waitAt(await newTable());
  const [quiet = 0, busy = 0] = await alternate(
    3,
    async () => waitAt(await newTable()),
    async () => {
      const last = await newTable();
      await last.play(...reviewed);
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
