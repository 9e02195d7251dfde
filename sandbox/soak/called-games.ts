import { type ByColor, COLORS, type Color } from '../../src/chess/color.js';
import type { Member } from '../discord/member.js';
import type { Channel, Message } from '../discord/model.js';
import type { World } from '../discord/world.js';
import type { Hall } from '../hall.js';
import type { Errands } from './errands.js';

const CALL = /^Your game in .*, round (\d+) is on: \*\*(.+?)\*\* v \*\*(.+?)\*\*/;
const WHITES_POINTS: Record<string, number> = { '1-0': 1, '½-½': 0.5, '0-1': 0 };

export const nameOf = ({ user }: Member): string => user.global_name;

/** A game of an event, as its players see it. */
export class CalledGame {
  /** The thread in which each has been called, which is in their own server. */
  readonly threads: Partial<Record<Color, Channel>> = {};
  readonly boards: Message[] = [];

  /** `meant` is White's points, on which the two have settled. */
  constructor(
    readonly round: number,
    readonly players: ByColor<Member>,
    readonly meant: number,
  ) {}

  get calls(): Message[] {
    return this.boards.filter(({ content }) => CALL.test(content));
  }

  /** White's points, by the last result that has been shown. */
  get shown(): number | undefined {
    const results = this.boards.flatMap(({ content }) => /^(?:1-0|0-1|½-½)/m.exec(content) ?? []);
    return WHITES_POINTS[results.at(-1) ?? ''];
  }

  async play(errands: Errands): Promise<void> {
    const { players, threads, meant } = this;
    const isOver = (): boolean => this.shown !== undefined;
    await errands.awaits(() => threads.white && threads.black);
    for (const [color, move] of [
      ['white', 'e4'],
      ['black', 'e5'],
    ] as const)
      await errands.insist(
        () => players[color].send(threads[color]!, 'move', { move }),
        () => isOver() || this.shows(threads[color === 'white' ? 'black' : 'white']!, ` ${move}**`),
      );
    const loser = meant === 1 ? 'black' : 'white';
    await errands.insist(
      () =>
        meant === 0.5
          ? COLORS.map((color) => players[color].send(threads[color]!, 'draw'))
          : players[loser].send(threads[loser]!, 'resign', { confirm: true }),
      isOver,
    );
  }

  private shows({ id }: Channel, text: string): boolean {
    return this.boards.some(({ channel_id, content }) => channel_id === id && content.includes(text));
  }
}

/** Fills with the games that are called in these halls' threads, by the number under their boards. */
export function calledGames(
  world: World,
  halls: readonly Hall[],
  pick: (bound: number) => number,
): ReadonlyMap<string, CalledGame> {
  const games = new Map<string, CalledGame>();
  const named = (name: string): Member =>
    halls.flatMap(({ players }) => players).find((one) => nameOf(one) === name)!;
  world.on('message', (message) => {
    const thread = world.channels.get(message.channel_id);
    const hall = halls.find(({ channel }) => channel.id === thread?.parent_id);
    const number = /Game (\d+) ·/.exec(message.content)?.[1];
    if (!hall || !number) return;
    const [, round, white = '', black = ''] = CALL.exec(message.content) ?? [];
    if (round && !games.has(number))
      games.set(
        number,
        new CalledGame(Number(round), { white: named(white), black: named(black) }, pick(3) / 2),
      );
    const game = games.get(number);
    if (!game) return;
    // A copy, since a board is edited once another has replaced it.
    game.boards.push({ ...message });
    for (const color of COLORS)
      if (round && hall.players.includes(game.players[color])) game.threads[color] = thread;
  });
  return games;
}
