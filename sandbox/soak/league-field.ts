import type { Member } from '../discord/member.js';
import type { Message } from '../discord/model.js';
import { Hall } from '../hall.js';
import type { Stage } from '../stage.js';
import { agreeAndBegin } from './agreeing.js';
import { answerWithin } from './answers.js';
import { type CalledGame, calledGames, nameOf } from './called-games.js';
import type { Figures } from './counts.js';
import { Errands } from './errands.js';
import { auditTeams, finalsIn, gamesBetween } from './team-audit.js';
import { type Board, halves, type Squad, scoreOf } from './team-tally.js';

const RESERVES = 2;
const CALL = /^Agree a time for your game: \*\*(.+?)\*\* v \*\*(.+?)\*\*, in round (\d+)/;
const QUESTION = / needs a reserve for round (\d+) /;

/** A player who will miss a round. The team's first `refusals` reserves cannot come either. */
interface Absence {
  readonly round: number;
  readonly team: Squad;
  readonly player: Member;
  readonly refusals: number;
}

/** The teams of a league whose players agree their own times, and its organiser, who begins each round early. */
export class LeagueField {
  private readonly hall: Hall;
  private readonly teams: Squad[];
  private readonly rounds: number;
  private readonly absences: Absence[];
  private readonly called: ReadonlyMap<string, CalledGame>;
  /** Every message that has notified somebody, in order. */
  private readonly notices: Message[] = [];

  constructor(
    private readonly stage: Stage,
    teams: number,
    private readonly boards: number,
    pick: (bound: number) => number,
  ) {
    const { double, guild } = stage;
    const size = boards + RESERVES;
    const letters = Array.from({ length: teams }, (_, index) => String.fromCodePoint(65 + index));
    const names = letters.flatMap((letter) =>
      Array.from({ length: size }, (_, index) => `${letter}${index + 1}`),
    );
    this.hall = new Hall(double, guild, names);
    this.teams = letters.map((letter, index) => ({
      name: `Team ${letter}`,
      members: this.hall.players.slice(index * size, (index + 1) * size),
    }));
    this.rounds = teams - 1;
    // A third of the line-ups lack a player, and the reserves' answers take each course in turn.
    let course = pick(RESERVES + 1);
    this.absences = this.everyRound.flatMap((round) =>
      this.teams
        .filter((_, index) => (index + round) % 3 === 0)
        .map((team) => ({
          round,
          team,
          player: team.members[pick(boards)]!,
          refusals: course++ % (RESERVES + 1),
        })),
    );
    this.called = calledGames(double.world, [this.hall], pick);
    double.world.on('message', (message) => {
      if (message.notified.length > 0) this.notices.push(message);
    });
  }

  get isOver(): boolean {
    return finalsIn(this.hall).length > 0;
  }

  /** All are level in rating, so a team's order is that in which they join. */
  async begin(): Promise<void> {
    const { organiser, channel } = this.hall;
    const terms = { name: 'Soak', format: 'league', boards: this.boards, time: '30+0', every: '1d' };
    await organiser.slash(channel, 'event create', terms);
    for (const { name, members } of this.teams)
      for (const [index, member] of members.entries())
        await (index === 0
          ? member.slash(channel, 'event team', { name })
          : member.slash(channel, 'event join', { team: name }));
  }

  play(goesOn: () => boolean): Promise<void> {
    const errands = new Errands(goesOn);
    errands.once('rounds', () => this.organise(errands));
    return errands.run(() => {
      for (const notice of this.notices) errands.once(notice, () => this.answer(errands, notice));
      for (const game of this.games) errands.once(game, () => game.play(errands));
    });
  }

  async audit(): Promise<{ done: Figures; failures: Figures }> {
    const { hall, teams, games, rounds } = this;
    const boards = this.dueBoards();
    const common = await auditTeams(this.stage, { halls: [hall], teams, games, boards });
    const played = boards.filter(({ white, black }) => white.player && black.player).length;
    const scores = teams.map((team) => scoreOf(team, boards));
    const asked = this.absences.reduce((sum, { refusals }) => sum + Math.min(refusals + 1, RESERVES), 0);
    const noticed = (pattern: RegExp): number =>
      this.notices.filter(({ content }) => pattern.test(content)).length;
    return {
      done: {
        teams: teams.length,
        rounds,
        games: games.length,
        absences: this.absences.length,
        'boards forfeited': boards.length - played,
      },
      failures: {
        'teams that did not meet each other once': scores.filter(
          ({ matches }) =>
            matches.length !== rounds || new Set(matches.map(({ other }) => other)).size !== rounds,
        ).length,
        'rounds announced too often or too seldom': hall.posts(/^Round \d+ of/).length - rounds,
        'calls to agree a time too many or too few': noticed(CALL) - played,
        'reserves asked too often or too seldom': noticed(QUESTION) - asked,
        'teams wrong in the final message': this.wrongLines(boards),
        ...common,
      },
    };
  }

  private get everyRound(): number[] {
    return Array.from({ length: this.rounds }, (_, index) => index + 1);
  }

  private get games(): CalledGame[] {
    return [...this.called.values()];
  }

  /** A round's absences are told while the one before it is played. The bot refuses a start until that one is over. */
  private async organise(errands: Errands): Promise<void> {
    const { organiser, channel } = this.hall;
    for (const round of this.everyRound) {
      await Promise.all(
        this.absences
          .filter((absence) => absence.round === round)
          .map(({ player }) =>
            errands.insistOn(/^You miss round|^You have said that you cannot/, () =>
              answerWithin(player.send(channel, 'event bye', { round })),
            ),
          ),
      );
      await errands.insist(
        () => this.games.every(({ shown }) => shown !== undefined) && organiser.send(channel, 'event start'),
        () =>
          this.fixturesOf(round).length > 0 ||
          this.notices.some(({ content }) => Number(CALL.exec(content)?.[3]) === round),
      );
    }
  }

  private async answer(errands: Errands, notice: Message): Promise<void> {
    const named = (name: string): Member => this.hall.players.find((one) => nameOf(one) === name)!;
    const [, white = '', black = '', round] = CALL.exec(notice.content) ?? [];
    if (round) {
      const players = { white: named(white), black: named(black) };
      const isTheirs = ({ notified }: Message): boolean =>
        Object.values(players).some(({ id }) => notified.includes(id));
      return agreeAndBegin(errands, notice, players, {
        news: () => this.notices.slice(this.notices.indexOf(notice)).filter(isTheirs),
        hasBegun: () => gamesBetween(this.games, Number(round), players.white, players.black).length > 0,
      });
    }
    const wanted = QUESTION.exec(notice.content)?.[1];
    if (!wanted) return;
    const reserve = this.hall.players.find(({ id }) => notice.notified.includes(id))!;
    const team = this.teams.find(({ members }) => members.includes(reserve))!;
    const isWilling = this.standIn(Number(wanted), team) === reserve;
    const [button, heard] = isWilling
      ? [/^I can play$/, /^You play round/]
      : [/^I cannot play$/, /^You will not be asked again|^You have said that you cannot/];
    await errands.insistOn(heard, () => answerWithin(reserve.press(notice, button)));
  }

  private absenceOf(round: number, team: Squad): Absence | undefined {
    return this.absences.find((one) => one.round === round && one.team === team);
  }

  private standIn(round: number, team: Squad): Member | undefined {
    const absence = this.absenceOf(round, team);
    return absence && team.members[this.boards + absence.refusals];
  }

  /** As the round was announced. The first team has White on the odd boards. */
  private fixturesOf(round: number): Squad[][] {
    const content = this.hall.posts(new RegExp(`^Round ${round} of`))[0]?.content ?? '';
    return [...content.matchAll(/^- \*\*(.+?)\*\* v \*\*(.+?)\*\*/gm)].map(([, ...names]) =>
      names.map((wanted) => this.teams.find(({ name }) => name === wanted)!),
    );
  }

  private dueBoards(): Board[] {
    return this.everyRound.flatMap((round) =>
      this.fixturesOf(round).flatMap((pair) =>
        Array.from({ length: this.boards }, (_, index): Board => {
          const [white, black] = (index % 2 === 0 ? pair : pair.toReversed()).map((team) => {
            const regular = team.members[index];
            return {
              team,
              player: this.absenceOf(round, team)?.player === regular ? this.standIn(round, team) : regular,
            };
          });
          const meant = gamesBetween(this.games, round, white!.player, black!.player)[0]?.meant;
          return {
            round,
            board: index + 1,
            white: { ...white!, points: meant ?? (white!.player ? 1 : 0) },
            black: { ...black!, points: meant === undefined ? (black!.player ? 1 : 0) : 1 - meant },
          };
        }),
      ),
    );
  }

  /** Each team's line has to give its points and every match, at a place that those points allow. */
  private wrongLines(boards: readonly Board[]): number {
    const final = finalsIn(this.hall)[0];
    const file = final?.attachments.find(({ filename }) => filename.endsWith('.txt'));
    const text = `${final?.content}\n${String(file?.data ?? '')}`
      .replaceAll('**', '')
      .replaceAll('points', 'point');
    const scores = this.teams.map((team) => scoreOf(team, boards));
    return scores.filter(({ team, matchPoints, gamePoints, matches }) => {
      const results = matches.map(
        ({ other, own, theirs }) => `${halves(own)}–${halves(theirs)} against ${other.name}`,
      );
      const due = ` ${team.name} · ${matchPoints} match point · ${halves(gamePoints)} game point: ${results.join(', ')}.`;
      const place = Number.parseInt(text.split('\n').find((line) => line.endsWith(due)) ?? '', 10);
      const leads = scores.map((other) => other.matchPoints - matchPoints || other.gamePoints - gamePoints);
      const isPlaced =
        place > leads.filter((lead) => lead > 0).length && place <= leads.filter((lead) => lead >= 0).length;
      return !isPlaced || text.split('\n')[0]!.includes(team.name) !== (place === 1);
    }).length;
  }
}
