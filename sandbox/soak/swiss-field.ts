import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../src/db/database.js';
import { unwrap } from '../../src/support/result.js';
import { pairSwiss } from '../../src/tournament/swiss/pair.js';
import { pointsOf, type Tournament } from '../../src/tournament/tournament.js';
import { readTrf } from '../../src/tournament/trf/reader.js';
import type { Hall } from '../hall.js';
import type { Stage } from '../stage.js';
import type { Table } from '../table.js';
import type { Figures } from './counts.js';
import { workLeftOwed } from './owed-work.js';

const RESEND_AFTER_MS = 1500;
/** One game in this many loses its thread. */
const DELETED_ONE_IN = 25;

/** The players of a Swiss. Each pair settles on a result, and sends what leads to it until their thread shows it. */
export class SwissField {
  /** White's points, by the two players' names. */
  private readonly meant = new Map<string, number>();
  private threadsDeleted = 0;

  constructor(
    private readonly stage: Stage,
    private readonly hall: Hall,
    private readonly rounds: number,
    private readonly pick: (bound: number) => number,
  ) {}

  get isOver(): boolean {
    return this.hall.posts().some(({ attachments }) => attachments.length > 0);
  }

  async begin(): Promise<void> {
    const { organiser, channel, players } = this.hall;
    const terms = { name: 'Soak', format: 'swiss', rounds: this.rounds, time: '30+0', pause: '1s' };
    const card = await organiser.slash(channel, 'event create', terms);
    for (const player of players) await player.tap(card, /^Join$/);
    await organiser.slash(channel, 'event start');
  }

  async play(goesOn: () => boolean): Promise<void> {
    while (goesOn())
      await Promise.all([sleep(RESEND_AFTER_MS), ...this.hall.live.map((table) => this.attempt(table))]);
  }

  async audit(): Promise<{ done: Figures; failures: Figures }> {
    const { stage, hall, rounds } = this;
    const database = await openDatabase(stage.databaseUrl, 'tool');
    const { db } = database;
    const owed = await workLeftOwed(db);
    const [games, entries] = [await db.game.count(), await db.ratingEntry.count()];
    // A resignation that overtakes the first moves ends a game that was never played.
    const played = await db.game.count({ where: { moves: { contains: ' ' } } });
    const scored = (await db.entrant.aggregate({ _sum: { points: true } }))._sum.points;
    await database.close();

    const exported = await hall.organiser.slash(hall.channel, 'event export', { format: 'trf' });
    const tournament = unwrap(readTrf(String(exported.attachments[0]?.data)));
    const boards = rounds * Math.floor(hall.players.length / 2);
    const threads = stage.double.world
      .threadsOf(hall.channel)
      .flatMap(({ name }) => /^Board \d+/.exec(name) ?? []);
    const calls = [...stage.double.world.messages.values()].filter(({ content }) =>
      content.startsWith('Your game in'),
    );
    return {
      done: { rounds, games, 'threads deleted': this.threadsDeleted },
      failures: {
        'rounds not as the rules pair them': roundsMispaired(tournament, rounds),
        'games too many or too few': games - boards,
        'boards with a second thread': threads.length - new Set(threads).size,
        'calls to a game too many or too few': calls.length - boards,
        'rounds announced twice': Math.max(0, hall.posts(/^Round \d+ of/).length - rounds),
        'results not as played': this.wrongResults(tournament),
        'points too many or too few': (scored ?? 0) - rounds * Math.ceil(hall.players.length / 2),
        'games not rated once': entries / 2 - played,
        'standings messages beside the last': hall.posts(/^Standings of/).length,
        'podiums too many or too few':
          hall.posts().filter(({ attachments }) => attachments.length > 0).length - 1,
        'work still owed': owed,
      },
    };
  }

  /** Any of it may come twice, or out of turn. */
  private async attempt(table: Table): Promise<void> {
    const { white, black, channel } = table;
    const pair = `${white.user.global_name} v ${black.user.global_name}`;
    const isNew = !this.meant.has(pair);
    if (isNew) this.meant.set(pair, this.pick(3) / 2);
    const points = this.meant.get(pair);
    const steps = [
      () => white.send(channel, 'move', { move: 'e4' }),
      () => black.send(channel, 'move', { move: 'e5' }),
      ...(points === 0.5
        ? [white, black].map((player) => () => player.send(channel, 'draw'))
        : [() => (points === 1 ? black : white).send(channel, 'resign', { confirm: true })]),
    ];

    if (isNew && this.pick(DELETED_ONE_IN) === 0) {
      this.threadsDeleted++;
      return this.stage.double.world.deleteChannel(channel);
    }
    for (const step of steps) {
      await sleep(this.pick(300));
      // The thread goes on to the next round's game.
      if (this.hall.live.includes(table)) step();
    }
  }

  private wrongResults({ players }: Tournament): number {
    return players
      .flatMap(({ name, rounds }) => rounds.map((result) => ({ name, result })))
      .filter(({ name, result }) => {
        if (result.kind === 'bye') return result.bye !== 'pairing';
        if (result.kind !== 'game') return true;
        const pair = `${name} v ${players[result.opponent - 1]?.name}`;
        return result.color === 'white' && this.meant.get(pair) !== pointsOf(result);
      }).length;
  }
}

function roundsMispaired(tournament: Tournament, rounds: number): number {
  return Array.from({ length: rounds }, (_, index) => index).filter((played) => {
    const players = tournament.players.map((card) => ({ ...card, rounds: card.rounds.slice(0, played) }));
    const { pairs } = unwrap(pairSwiss({ ...tournament, players }, played + 1));
    return pairs.some(([white, black]) => {
      const result = tournament.players[white - 1]?.rounds[played];
      return result?.kind !== 'game' || result.opponent !== black || result.color !== 'white';
    });
  }).length;
}
