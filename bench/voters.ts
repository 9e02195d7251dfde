import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../sandbox/bot-process.js';
import { Member } from '../sandbox/discord/member.js';
import type { Message } from '../sandbox/discord/model.js';
import { Stage } from '../sandbox/stage.js';
import { Table } from '../sandbox/table.js';
import type { Finding } from './measure.js';
import { median, ms, times, wallMs } from './measure.js';

const VOTERS = 1000;
const SPELLINGS = ['e4', 'e2e4', '6 4 4 4', 'pawn to e4', 'Nf3', 'knight to f3', 'd4', 'c4'];

interface Rush {
  readonly work: string;
  /** The ballots are spread evenly over this long. */
  readonly overMs: number;
  readonly isByTaps?: boolean;
}

const RUSHES: readonly Rush[] = [
  { work: 'typed, over 12 s', overMs: 12_000 },
  { work: 'by two taps each, over 12 s', overMs: 12_000, isByTaps: true },
  { work: 'typed, within 1 s', overMs: 1000 },
];

/** The waits for each answer. One that never came counts as endless. */
async function castAll(
  table: Table,
  voters: readonly Member[],
  { overMs, isByTaps }: Rush,
): Promise<number[]> {
  const { board, channel } = table;
  const waits: number[] = [];
  const timed = async (answer: Promise<Message>): Promise<Message> => {
    const sentAt = performance.now();
    const message = await answer;
    waits.push(performance.now() - sentAt);
    return message;
  };
  await Promise.all(
    voters.map(async (voter, index) => {
      await sleep((index * overMs) / voters.length);
      const cast = isByTaps
        ? timed(voter.tap(board, /g1/)).then((prompt) => timed(voter.tap(prompt, /f3/)))
        : timed(voter.slash(channel, 'move', { move: SPELLINGS[index % SPELLINGS.length]! }));
      await cast.catch(() => waits.push(Number.POSITIVE_INFINITY));
    }),
  );
  return waits;
}

/** A thousand voters in the shortest window. The baseline is the same crowd asking for `/help`, which stores nothing. */
export async function* voters(): AsyncGenerator<Finding> {
  const stage = await (await Stage.prepare()).start();
  const { double, guild } = stage;
  const crowd = Array.from(
    { length: VOTERS },
    (_, index) => new Member(double, double.world.addUser(`Voter ${index}`)),
  );
  for (const rush of RUSHES) {
    const table = Table.in(double, guild);
    const { channel } = table;
    const plain = await Promise.all(
      crowd.map((member, index) =>
        sleep((index * rush.overMs) / VOTERS).then(() => wallMs(() => member.slash(channel, 'help'))),
      ),
    );
    await table.white.slash(channel, 'vote start', { opponent: table.black, color: 'white', window: '15s' });
    const waits = await castAll(table, crowd, rush);
    const { content } = await until(
      'the count',
      () => table.posts().find((post) => post.content.includes('On move 1,')),
      60_000,
    );
    const counted = [...content.matchAll(/(\d+) for /g)].reduce((sum, [, votes]) => sum + Number(votes), 0);
    const edits = double.requests.filter((line) => line.startsWith(`PATCH /channels/${channel.id}/`)).length;
    yield {
      work: `${VOTERS} ballots, ${rush.work}: ${counted} counted, ${edits} edits of the board. Median and longest wait`,
      rookery: `${ms(median(waits))}, ${ms(Math.max(...waits))}`,
      baseline: `${ms(median(plain))}, ${ms(Math.max(...plain))}`,
      ratio: times(Math.max(...waits) / Math.max(...plain)),
      target: 'under 3 s',
    };
  }
  await stage.close();
}
