import { onTestFinished } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { freePort } from '../../sandbox/free-port.js';
import { askForLink, LiveClient } from '../../sandbox/live-client.js';
import type { Table } from '../../sandbox/table.js';
import { FINAL_CLOSES } from '../../src/web/protocol.js';
import { type Club, openClub } from './club.js';

export async function liveClub(settings = {}) {
  return openClub({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}`, ...settings });
}

export function connect(link: string, options = {}) {
  const client = new LiveClient(link, options);
  onTestFinished(() => client.socket.terminate());
  return client;
}

export async function closeOf(page: LiveClient) {
  const code = await page.closed();
  return Object.entries(FINAL_CLOSES).find(([, final]) => final === code)?.[0] ?? code;
}

export async function pageOf(table: Table, member: Member) {
  return connect(await askForLink(member, table.channel)).ready();
}

/** A game with both players on the page. */
export class LiveGame {
  constructor(
    readonly club: Club,
    readonly table: Table,
    public white: LiveClient,
    public black: LiveClient,
  ) {}

  get mover() {
    return this.white.moves.length % 2 === 0 ? this.white : this.black;
  }

  /** Types moves in turn, and waits until both pages show each. */
  async play(...moves: string[]) {
    for (const text of moves) {
      const { mover } = this;
      const answer = await mover.type(text);
      if (answer?.kind !== 'done') throw new Error(`${text} was not played: ${JSON.stringify(answer)}`);
      await this.inStep(mover);
    }
  }

  async inStep(leader: LiveClient) {
    for (const page of [this.white, this.black]) await page.sees(({ seen }) => seen === leader.game!.seen);
  }
}

export async function liveGame(options = {}, given?: Club) {
  const club = given ?? (await liveClub());
  const table = await club.game({ time: '3+0', ...options });
  await club.bot.settle();
  const game = new LiveGame(club, table, await pageOf(table, table.white), await pageOf(table, table.black));
  await game.white.sees(({ presence }) => presence.black === 'here');
  return game;
}
