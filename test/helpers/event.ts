import { until } from '../../sandbox/bot-process.js';
import type { Member } from '../../sandbox/discord/member.js';
import { Hall } from '../../sandbox/hall.js';
import type { Table } from '../../sandbox/table.js';
import { type Club, openClub } from './club.js';

export const NAMES = ['Ada', 'Boris', 'Chen', 'Dara', 'Emil', 'Farah', 'Goran', 'Hana', 'Ivo'];

export type Winner = 'white' | 'black' | 'draw';

export const nameOf = (member: Member) => member.user.global_name;

/** An event in a club of its own. Its players are level in rating, so they are seeded in the order of `NAMES`. */
export class Tourney extends Hall {
  constructor(
    readonly club: Club,
    names: readonly string[],
  ) {
    super(club.double, club.guild, names);
  }

  get boards() {
    return this.live.map(({ white, black }) => `${nameOf(white)}-${nameOf(black)}`);
  }

  get standings() {
    return this.posts(/^Standings of/);
  }

  get final() {
    return this.posts().find(({ attachments }) => attachments.length > 0);
  }

  player(name: string) {
    return this.players.find((member) => nameOf(member) === name)!;
  }

  /** Sends an `/event` command, as the organiser or as a player, and lets all that follows from it happen. */
  async send(name: string, options = {}, by?: string) {
    const answer = await (by ? this.player(by) : this.organiser).slash(
      this.channel,
      `event ${name}`,
      options,
    );
    await this.calm();
    return answer;
  }

  async say(name: string, options = {}, by?: string) {
    return (await this.send(name, options, by)).content;
  }

  async exported(format: string) {
    return String((await this.send('export', { format })).attachments[0]?.data);
  }

  /** Creates the event, and has the first `count` players join it. */
  async announce(options = {}, count = this.players.length) {
    const card = await this.send('create', { name: 'Club night', format: 'swiss', pause: '0s', ...options });
    for (const player of this.players.slice(0, count)) await player.tap(card, /^Join$/);
    await this.calm();
    return card;
  }

  async begin(options = {}, count = this.players.length) {
    await this.announce(options, count);
    await this.send('start');
    return this;
  }

  async finish(table: Table, winner: Winner) {
    if (winner === 'draw') {
      await table.play('e4', 'e5');
      for (const player of [table.white, table.black]) await player.slash(table.channel, 'draw');
    } else
      await table[winner === 'white' ? 'black' : 'white'].slash(table.channel, 'resign', { confirm: true });
  }

  /** Ends every live game. Unless told otherwise, the better seed wins. */
  async playRound(
    winnerAt = (table: Table): Winner => (nameOf(table.white) < nameOf(table.black) ? 'white' : 'black'),
  ) {
    for (const table of this.live) await this.finish(table, winnerAt(table));
    await this.calm();
  }

  async pass(milliseconds: number) {
    await this.club.pass(milliseconds);
    await this.calm();
  }

  /** Polls until the events have stopped changing. What has failed stays owed until time passes. */
  async calm() {
    const seen: string[] = [];
    await until('the events to come to rest', async () => {
      const { bot, double } = this.club;
      await bot.settle();
      const events = await bot.db.event.findMany({ select: { version: true }, orderBy: { id: 'asc' } });
      const now = JSON.stringify([events, double.requests.filter((line) => !line.startsWith('GET')).length]);
      return seen.push(now) > 1 && seen.at(-2) === now;
    });
  }
}

export async function tourney(players: number | readonly string[]) {
  return new Tourney(await openClub(), typeof players === 'number' ? NAMES.slice(0, players) : players);
}
