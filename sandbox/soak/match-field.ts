import { until } from '../bot-process.js';
import { Member } from '../discord/member.js';
import { Hall } from '../hall.js';
import type { Stage } from '../stage.js';
import { answerWithin } from './answers.js';
import { type CalledGame, calledGames, nameOf } from './called-games.js';
import type { Figures } from './counts.js';
import { Errands } from './errands.js';
import { guildOn, SHARDS } from './half.js';
import { auditTeams, finalsIn, gamesBetween } from './team-audit.js';
import { type Board, halves, type Squad, scoreOf } from './team-tally.js';

const NAMES = ['North', 'South'];
const ROUNDS = [1, 2];
const OUTCOMES: Record<number, string> = { 0: 'lost to', 0.5: 'drew with', 1: 'beat' };

interface Side extends Squad {
  readonly hall: Hall;
  readonly arbiter: Member;
}

/** Two servers, one on each shard, that play a game with each colour. Their arbiters agree to change the first result. */
export class MatchField {
  /** The one that makes the match comes first. */
  private readonly sides: readonly [Side, Side];
  private readonly called: ReadonlyMap<string, CalledGame>;
  private ruling: { game: CalledGame; points: number; wasEarly: boolean } | undefined;
  private isRuled = false;

  constructor(
    private readonly stage: Stage,
    private readonly boards: number,
    private readonly pick: (bound: number) => number,
  ) {
    const { double } = stage;
    const [even, odd] = SHARDS.map((shard): Side => {
      const name = NAMES[shard]!;
      const names = Array.from({ length: boards }, (_, index) => `${name} ${index + 1}`);
      const hall = new Hall(double, guildOn(double.world, shard, 0, { name }), names);
      const arbiter = new Member(double, double.world.addUser(`${name} arbiter`, { isModerator: true }));
      return { name, hall, arbiter, members: hall.players };
    });
    this.sides = pick(2) === 0 ? [even!, odd!] : [odd!, even!];
    this.called = calledGames(double.world, this.halls, pick);
  }

  get isOver(): boolean {
    return this.isRuled && this.halls.every((hall) => finalsIn(hall).length > 0);
  }

  async begin(): Promise<void> {
    const [{ hall: host }, { hall: rival }] = this.sides;
    const terms = { name: 'Soak', format: 'match', double: true, time: '30+0', pause: '1s' };
    await host.organiser.slash(host.channel, 'event create', terms);
    const code = await until('the code', () =>
      this.stage.double.world
        .visible(host.channel, host.organiser.user)
        .flatMap(({ content }) => /accept code:(\w+)/.exec(content)?.[1] ?? [])
        .at(0),
    );
    await rival.organiser.slash(rival.channel, 'event accept', { code });
    for (const hall of this.halls) {
      const card = await until('the card', () => hall.posts(/^\*\*Soak\*\* · /)[0]);
      for (const player of hall.players) await player.tap(card, /^Join$/);
    }
  }

  play(goesOn: () => boolean): Promise<void> {
    const errands = new Errands(goesOn);
    const { organiser, channel } = this.sides[0].hall;
    errands.once('start', () =>
      errands.insistOn(/ starts now| is under way/, () =>
        answerWithin(organiser.send(channel, 'event start')),
      ),
    );
    return errands.run(() => {
      for (const game of this.games) errands.once(game, () => game.play(errands));
      const ended = this.games.find(({ shown }) => shown !== undefined);
      if (ended) errands.once('ruling', () => this.overrule(errands, ended));
    });
  }

  async audit(): Promise<{ done: Figures; failures: Figures }> {
    const { halls, sides, games } = this;
    const boards = this.dueBoards();
    const common = await auditTeams(this.stage, { halls, teams: sides, games, boards });
    const postedOtherThan = (times: number, pattern: RegExp): number =>
      halls.filter((hall) => hall.posts(pattern).length !== times).length;
    return {
      done: { boards: this.boards, games: games.length },
      failures: {
        'channels not told once of each round': postedOtherThan(ROUNDS.length, / ha(s|ve) begun[:,]/),
        "channels not told once of the arbiter's request": postedOtherThan(1, / asks that /),
        'results changed by one arbiter alone': Number(this.ruling?.wasEarly ?? true),
        'final messages with a wrong score or board': sides.filter((side) => !this.isFinalRight(side, boards))
          .length,
        ...common,
      },
    };
  }

  private get halls(): Hall[] {
    return this.sides.map(({ hall }) => hall);
  }

  private get games(): CalledGame[] {
    return [...this.called.values()];
  }

  /** The second arbiter acts only on what the bot posts in their own channel. */
  private async overrule(errands: Errands, game: CalledGame): Promise<void> {
    const [first, second] = this.pick(2) === 0 ? this.sides : [this.sides[1], this.sides[0]];
    const [result, points] = game.meant === 1 ? ['black', 0] : ['white', 1];
    const board = 1 + first.members.findIndex((one) => Object.values(game.players).includes(one));
    const ask = ({ arbiter, hall }: Side): Promise<string> =>
      answerWithin(arbiter.send(hall.channel, 'event result', { result, board, round: game.round }));
    await errands.insistOn(/^Nothing changes yet|has asked for that result already/, () => ask(first));
    await errands.awaits(() => second.hall.posts(/^The other server's arbiter asks/).length > 0);
    this.ruling = { game, points, wasEarly: game.shown !== game.meant };
    await errands.insistOn(/ is now |has that result already/, () => ask(second));
    this.isRuled = true;
  }

  /** The server that made the match has White on the odd boards, and then on the even ones. */
  private dueBoards(): Board[] {
    return ROUNDS.flatMap((round) =>
      Array.from({ length: this.boards }, (_, index): Board => {
        const [white, black] = ((index + round) % 2 === 1 ? this.sides : this.sides.toReversed()).map(
          (team) => ({
            team,
            player: team.members[index],
          }),
        );
        const [game] = gamesBetween(this.games, round, white!.player, black!.player);
        const points = (game === this.ruling?.game ? this.ruling?.points : game?.meant) ?? Number.NaN;
        return {
          round,
          board: index + 1,
          white: { ...white!, points },
          black: { ...black!, points: 1 - points },
        };
      }),
    );
  }

  /** Each server is told every board from its own player's side. */
  private isFinalRight(side: Side, boards: readonly Board[]): boolean {
    const final = finalsIn(side.hall)[0];
    const file = final?.attachments.find(({ filename }) => filename.endsWith('.txt'));
    const text = `${final?.content}\n${String(file?.data ?? '')}`.replaceAll('**', '');
    const [best, other] = this.sides
      .map((team) => scoreOf(team, boards))
      .sort((a, b) => b.gamePoints - a.gamePoints);
    const score = `${halves(best!.gamePoints)}–${halves(other!.gamePoints)}`;
    const head =
      best!.gamePoints === other!.gamePoints
        ? `Soak is tied, ${score},`
        : `Soak is won by ${best!.team.name}, ${score} against ${other!.team.name}!`;
    const lines = boards.map(({ round, board, white, black }) => {
      const [own, theirs, color] = white.team === side ? [white, black, 'White'] : [black, white, 'Black'];
      return `Round ${round}, board ${board}: ${nameOf(own.player!)}, with ${color}, ${OUTCOMES[own.points]} ${nameOf(theirs.player!)}`;
    });
    return text.startsWith(head) && lines.every((line) => text.includes(line));
  }
}
