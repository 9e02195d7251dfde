import { setTimeout as sleep } from 'node:timers/promises';
import { History } from '../../src/chess/history.js';
import { makeSan, moveNumber, parseSan } from '../../src/chess/notation/san.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { DiscordDouble } from '../discord/double.js';
import { Member } from '../discord/member.js';
import type { Message } from '../discord/model.js';
import { Table } from '../table.js';
import { answerWithin } from './answers.js';

const VOTERS = 12;
const CANDIDATES = 3;

/** One member's ballots in one position. */
interface Attempts {
  /** The last that was acknowledged. */
  sure?: string;
  /** Those sent since, which got no answer and may have been stored. */
  maybe: string[];
}

/** A server that votes against one member. Each tally that is announced is checked against what the voters were told. */
export class VotingGame {
  readonly done = { 'ballots sent': 0, 'ballots acknowledged': 0, 'votes counted': 0 };
  readonly failures = {
    'ballots lost': 0,
    'ballots doubled or invented': 0,
    'votes won by the wrong move': 0,
    'vote games stuck': 0,
  };
  private readonly voters: Member[];
  private history = History.from(STANDARD_START);
  /** By ply, and then by voter. */
  private readonly attempts = new Map<number, Map<Member, Attempts>>();
  private readonly tallies = new Map<number, { played: string; votes: Map<string, number> }>();

  constructor(
    double: DiscordDouble,
    readonly table: Table,
    private readonly pick: (bound: number) => number,
  ) {
    this.voters = Array.from(
      { length: VOTERS },
      (_, index) => new Member(double, double.world.addUser(`Voter ${index}`)),
    );
  }

  async start(): Promise<this> {
    const { white, black, channel } = this.table;
    await white.slash(channel, 'vote start', { opponent: black, color: 'white', window: '15s' });
    return this;
  }

  notice({ content }: Message): void {
    const { position, length } = this.history;
    const [, number, played = ''] = /^\*\*(\d+\.+) (\S+?)\*\*/.exec(content) ?? [];
    const move = number === moveNumber(position) && parseSan(position, played);
    if (!move) return;
    const votes = [...content.matchAll(/(\d+) for \*\*(\S+?)\*\*/g)].map(
      ([, count, san = '']) => [san, Number(count)] as const,
    );
    if (position.turn === 'white') this.tallies.set(length, { played, votes: new Map(votes) });
    this.history = this.history.play(move);
  }

  async play(goesOn: () => boolean): Promise<void> {
    while (goesOn()) await this.step();
  }

  /** Plays until one more vote has been counted, and then checks them all. */
  async audit(inTime: () => boolean): Promise<void> {
    const counted = this.tallies.size;
    while (this.tallies.size === counted && inTime()) await this.step();
    this.failures['vote games stuck'] += Number(this.tallies.size === counted);
    for (const [ply, { played, votes }] of this.tallies) {
      const all = [...(this.attempts.get(ply)?.values() ?? [])];
      const total = [...votes.values()].reduce((sum, count) => sum + count, 0);
      let lost = all.filter(({ sure }) => sure).length - total;
      let extra = total - all.filter(({ sure, maybe }) => sure ?? maybe[0]).length;
      for (const san of this.candidates(ply)) {
        const least = all.filter(
          ({ sure, maybe }) => sure === san && maybe.every((other) => other === san),
        ).length;
        const most = all.filter(({ sure, maybe }) => sure === san || maybe.includes(san)).length;
        lost = Math.max(lost, least - (votes.get(san) ?? 0));
        extra = Math.max(extra, (votes.get(san) ?? 0) - most);
      }
      this.done['votes counted']++;
      this.failures['ballots lost'] += Math.max(0, lost);
      this.failures['ballots doubled or invented'] += Math.max(0, extra);
      this.failures['votes won by the wrong move'] += Number(
        votes.get(played) !== Math.max(...votes.values()),
      );
    }
  }

  private async step(): Promise<void> {
    const ply = this.history.length;
    const moves = this.candidates(ply);
    if (ply % 2 === 1) {
      this.table.black.send(this.table.channel, 'move', { move: moves[0]! });
      return sleep(1000);
    }
    const voters = new Set(Array.from({ length: 3 }, () => this.voters[this.pick(VOTERS)]!));
    await Promise.all([...voters].map((voter) => this.vote(voter, ply, moves[this.pick(moves.length)]!)));
    await sleep(this.pick(600));
  }

  private async vote(voter: Member, ply: number, move: string): Promise<void> {
    const inPosition = this.attempts.get(ply) ?? new Map<Member, Attempts>();
    const attempts = inPosition.get(voter) ?? { maybe: [] };
    this.attempts.set(ply, inPosition.set(voter, attempts));
    attempts.maybe.push(move);
    const sent = Array.from({ length: this.pick(5) === 0 ? 2 : 1 }, () =>
      voter.send(this.table.channel, 'move', { move }),
    );
    this.done['ballots sent'] += sent.length;
    const receipts = (await Promise.all(sent.map(answerWithin))).filter((text) =>
      text.includes(`on move ${1 + ply / 2}: **${move}**`),
    );
    this.done['ballots acknowledged'] += receipts.length;
    if (receipts.length > 0) Object.assign(attempts, { sure: move, maybe: [] });
  }

  /** Pawn moves come first, since none of them can be played twice. */
  private candidates(ply: number): string[] {
    const position = this.history.positions[ply]!;
    return position
      .legalMoves()
      .map((move) => makeSan(position, move))
      .sort()
      .reverse()
      .slice(0, CANDIDATES);
  }
}
