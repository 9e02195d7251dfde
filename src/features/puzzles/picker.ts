import { randomInt } from 'node:crypto';
import { COLORS } from '../../chess/color.js';
import { type StoredHistory, storeMoves } from '../../chess/notation/stored-history.js';
import type { Database } from '../../db/database.js';
import { type Audience, visiblePlaces } from '../../service/audience.js';
import { MemberData } from '../../service/member-data.js';
import { backgroundStep } from '../../support/background-step.js';
import { ANY_THEME } from '../exercises/exercise.js';
import type { Library } from './library.js';
import type { Puzzle } from './puzzle.js';
import { bandOf } from './puzzle-rows.js';
import type { Starters } from './starters.js';

/** The theme that stands for a server's own games. */
export const CLUB_THEME = 'club';

/** A server's own puzzle is preferred when it is within this many points. */
const CLUB_REACH = 300;
/** Where nothing is rated, a puzzle that has been seen is better than one that is further off than this. */
const UNSEEN_REACH = 200;
const DRAWS_FOR_EACH = 3;
const RISING_RATINGS = { from: 600, to: 2600 };
const DAILY_RATINGS = [1200, 1900] as const;

/** Decides which puzzle comes next. */
export class Picker {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly library: Library,
    private readonly starters: Starters,
  ) {}

  /** The themes that hold what was typed, whatever its case and spaces. `also` are names that the library lacks. */
  async themesLike(typed: string, also: readonly string[]): Promise<string[]> {
    await this.starters.ready();
    const all = [...also, ANY_THEME, ...(await this.library.themes())];
    return all.filter((theme) => squeezed(theme).includes(squeezed(typed)));
  }

  /** By its name, its plural, or a beginning that no other has. */
  async themeNamed(typed: string, also: readonly string[]): Promise<string | undefined> {
    const stem = squeezed(typed).replace(/s$/, '');
    const begun = (await this.themesLike(stem, also)).filter((theme) => squeezed(theme).startsWith(stem));
    const named = begun.find((theme) => [squeezed(typed), stem].includes(squeezed(theme)));
    return named ?? (begun.length === 1 ? begun[0] : undefined);
  }

  /**
   * Up to `count` puzzles that every server has, each with a solution of its own, the easiest first. Those with the
   * lines of `earlier` only make up the number.
   */
  async several(
    theme: string,
    rating: number,
    count: number,
    earlier: readonly StoredHistory[],
  ): Promise<{ puzzles: Puzzle[]; repeats: number }> {
    const used = await this.library.idsOf(earlier);
    const bySolution = new Map<string, Puzzle>();
    const drawn: number[] = [];
    for (const avoided of [used, []]) {
      for (let draws = 0; bySolution.size < count && draws < count * DRAWS_FOR_EACH; draws++) {
        const request = { theme: theme.toLowerCase(), rating, unseenBy: '', except: [...avoided, ...drawn] };
        const puzzle = await backgroundStep(() => this.library.choose(request));
        if (!puzzle) break;
        drawn.push(puzzle.id);
        const solution = storeMoves(puzzle.line.moves.slice(1));
        if (!bySolution.has(solution)) bySolution.set(solution, puzzle);
      }
    }
    const puzzles = [...bySolution.values()].sort((a, b) => a.rating - b.rating);
    return { puzzles, repeats: puzzles.filter(({ id }) => used.includes(id)).length };
  }

  /**
   * Ids of puzzles for one colour that rise by a hundred points every `perBand`. None is a server's own, since a race's
   * players need not see the same channels.
   */
  async rising(perBand: number): Promise<number[]> {
    await this.starters.ready();
    const solver = COLORS[randomInt(COLORS.length)]!;
    const drawn: { id: number; rating: number }[] = [];
    for (let band = bandOf(RISING_RATINGS.from); band <= bandOf(RISING_RATINGS.to); band++)
      drawn.push(...(await backgroundStep(() => this.library.sample(band, solver, perBand))));
    return drawn.sort((a, b) => a.rating - b.rating).map(({ id }) => id);
  }

  /** One of everyone's, and if possible one that the member has not had. */
  async unrated(userId: string, rating: number, except: readonly number[]): Promise<Puzzle | undefined> {
    await this.starters.ready();
    const request = { theme: ANY_THEME, rating, except };
    return (
      (await this.library.choose({ ...request, unseenBy: userId }, UNSEEN_REACH)) ??
      this.library.choose({ ...request, unseenBy: '' })
    );
  }

  /** A server's own puzzle is a position of one of its games, so it goes only to those who may see that game. */
  async forMember(asker: Required<Audience>, theme: string, rating: number): Promise<Puzzle | undefined> {
    await this.starters.ready();
    const request = {
      theme: theme === CLUB_THEME ? ANY_THEME : theme.toLowerCase(),
      rating,
      unseenBy: asker.memberId,
    };
    const { guildId } = asker;
    const club = { guildId, placeIds: await visiblePlaces(asker, await this.library.clubPlaces(guildId)) };
    const own = (reach?: number): Promise<Puzzle | undefined> =>
      this.library.choose({ ...request, club }, reach);
    if (theme === CLUB_THEME) return own();
    return (await own(CLUB_REACH)) ?? (await this.library.choose(request)) ?? own();
  }

  /** A server sees puzzles as a member does, so none comes twice until it has had them all. */
  async forDaily(guildId: string): Promise<Puzzle | undefined> {
    await this.starters.ready();
    const userId = `daily-${guildId}`;
    const choose = (): Promise<Puzzle | undefined> =>
      this.library.choose({ theme: ANY_THEME, rating: randomInt(...DAILY_RATINGS), unseenBy: userId });
    const puzzle =
      (await choose()) ?? (await this.db.puzzleAttempt.deleteMany({ where: { userId } }).then(choose));
    if (puzzle)
      await this.memberData.storeAbout([], (tx) =>
        tx.puzzleAttempt.create({ data: { userId, puzzleId: puzzle.id } }),
      );
    return puzzle;
  }
}

function squeezed(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}
