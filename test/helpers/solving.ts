import { expect, onTestFinished } from 'vitest';
import type { Message } from '../../sandbox/discord/model.js';
import { linkIn } from '../../sandbox/live-client.js';
import { SolveClient, solutionOf } from '../../sandbox/solve-client.js';
import type { RushMessage } from '../../src/features/puzzles/live/protocol.js';

/** Opens the link in a private answer, and waits for the page's first state. */
export async function solvingPage<State extends { seen: string } = RushMessage>(
  link: Message | string,
  via?: string,
) {
  const page = new SolveClient<State>(typeof link === 'string' ? link : linkIn(link), via);
  onTestFinished(() => page.socket.terminate());
  await page.sees();
  return page;
}

export async function playRight(page: SolveClient, moves: number) {
  for (let made = 0; made < moves; made++) {
    const { task } = await page.sees((state) => state.task);
    expect(await page.move(solutionOf(task!)[0]!)).toBe('done');
  }
}
