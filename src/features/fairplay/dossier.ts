import { type Color, opposite } from '../../chess/color.js';
import { STANDARD_START } from '../../chess/variant.js';
import type { Asker, FairPlayGuard } from '../../engine/fair-play-guard.js';
import { wasPlayed } from '../../game/outcome.js';
import { memberIds, seatOf } from '../../game/seat.js';
import { USUAL_RATING } from '../../human/ratings.js';
import type { Audience } from '../../service/audience.js';
import type { EndedGame } from '../../service/finished-games.js';
import type { GameRecord } from '../../service/game-record.js';
import { originOf } from '../../service/ongoing-positions.js';
import { backgroundStep } from '../../support/background-step.js';
import { SECOND } from '../../support/time.js';
import type { Core } from '../core-parts.js';
import type { KnownRatings } from '../ratings/known-ratings.js';
import { ratingKindOf } from '../ratings/rating-kind.js';
import { EXAMINED_PLIES, examine } from './examine.js';
import { type Examined, type Finds, findsIn, MOST_SECONDS } from './finds.js';
import { type Evenness, evennessOf, evenShare } from './move-times.js';
import { type Win, type Wins, winsOf } from './wins.js';

export interface DossierParts extends Core<'db' | 'archive' | 'fairPlay' | 'log'> {
  readonly memberRatings: KnownRatings;
}

export interface EngineFigures extends Finds {
  readonly gameIds: readonly number[];
  /** The mean of those that the games were compared with. */
  readonly rating: number;
  /** Whether the fair-play guard kept any position from the engine. */
  readonly isPartial: boolean;
}

export interface Dossier {
  /** How many games against people it rests on. */
  readonly games: number;
  readonly finds: EngineFigures | 'no-games' | 'withheld' | 'no-engine';
  readonly evenness: Evenness | undefined;
  readonly wins: Wins | undefined;
}

type Arbiter = Required<Audience> & Asker;
type Admission = Awaited<ReturnType<FairPlayGuard['admitInPart']>>;

/** The figures were measured on sets of so many. */
export const GAMES_EXAMINED = 10;
const GAMES_READ = 200;
const GAMES_SEARCHED = 5000;
/** The measured games end about here, and a cheat's rating can go far past it. */
const HIGHEST_RATING = 2600;

/** A member's latest games, among those that the arbiter can see, beside what people do. Nothing is stored or decided. */
export class Dossiers {
  constructor(private readonly parts: DossierParts) {}

  async of(arbiter: Arbiter, playerId: string): Promise<Dossier> {
    const { memberRatings } = this.parts;
    const games = await this.againstPeople(arbiter, playerId);
    const telling = games.filter(isTelling);
    const shares = telling.flatMap((game) => {
      if (game.control.kind !== 'minutes') return [];
      const seconds = game.afterPly.map((left) => left / SECOND);
      return evenShare(seconds, game.control.incrementSeconds, sideIn(game, playerId)) ?? [];
    });
    const rating = (await memberRatings.present(arbiter.guildId, playerId)) ?? USUAL_RATING;
    return {
      games: games.length,
      evenness: evennessOf(shares.slice(0, GAMES_EXAMINED)),
      wins: winsOf(await this.ratedWins(playerId, games), rating),
      finds: await this.finds(arbiter, playerId, telling.slice(0, GAMES_EXAMINED)),
    };
  }

  /** Newest first. Aborted games, and those against the computer, must be no way to bury the others. */
  private async againstPeople(arbiter: Arbiter, playerId: string): Promise<EndedGame[]> {
    const counts = (game: EndedGame): boolean =>
      wasPlayed(pliesOf(game)) &&
      seatOf({ id: game.playerIds[opposite(sideIn(game, playerId))], name: '' }).kind !== 'computer';
    const games: EndedGame[] = [];
    for await (const some of this.parts.archive.endedOf(arbiter, playerId, GAMES_SEARCHED))
      if (games.push(...some.filter(counts)) >= GAMES_READ) break;
    return games.slice(0, GAMES_READ);
  }

  private async ratedWins(userId: string, games: readonly EndedGame[]): Promise<Win[]> {
    const plies = new Map(games.map((game) => [game.id, pliesOf(game)]));
    const entries = await this.parts.db.ratingEntry.findMany({
      where: { gameId: { in: [...plies.keys()] }, userId, counts: true, score: 1 },
    });
    return entries.map(({ gameId, opponentId, before, after, playedAt }) => ({
      opponentId,
      plies: plies.get(gameId)!,
      gain: after - before,
      playedAt: Number(playedAt),
    }));
  }

  private async finds(
    arbiter: Arbiter,
    playerId: string,
    games: readonly EndedGame[],
  ): Promise<Dossier['finds']> {
    const { archive, log } = this.parts;
    if (games.length === 0) return 'no-games';
    const examined: (Examined & { record: GameRecord })[] = [];
    for (const game of games) {
      const { id, control } = game;
      const record = await backgroundStep(() => archive.byId(arbiter, id));
      const admitted = record && (await this.admit(arbiter, record));
      if (!admitted?.ok || !record) continue;
      const { history, variant } = record.game;
      const color = sideIn(game, playerId);
      const rating = await this.ratingIn(record, color);
      const { engine, withheld } = admitted.value;
      const choices = await examine(engine, { history, variant, color, rating }, withheld?.plies).catch(
        (error: unknown) => log.warn({ err: error, game: id }, "A dossier goes without the engine's figures"),
      );
      if (!choices) return 'no-engine';
      const seconds =
        control.kind === 'minutes' ? control.minutes * 60 + 40 * control.incrementSeconds : MOST_SECONDS;
      examined.push({ record, rating, seconds, choices });
    }

    // A game in play may have reached one of these positions meanwhile.
    const shown: typeof examined = [];
    let isPartial = false;
    for (const game of examined) {
      const still = await this.admit(arbiter, game.record);
      if (!still.ok) continue;
      const { withheld } = still.value;
      isPartial ||= withheld !== undefined;
      shown.push({ ...game, choices: game.choices.filter(({ ply }) => !withheld?.plies.has(ply)) });
    }
    if (shown.length === 0) return 'withheld';
    return {
      ...findsIn(shown),
      gameIds: shown.map(({ record }) => record.id),
      rating: Math.round(shown.reduce((sum, { rating }) => sum + rating, 0) / shown.length),
      isPartial: isPartial || shown.length < games.length,
    };
  }

  private admit({ guildId, member, channelId }: Arbiter, record: GameRecord): Promise<Admission> {
    const { history, players } = record.game;
    const asker = { guildId, member, channelId, alsoFor: memberIds(players), cannotWait: true };
    return this.parts.fairPlay.admitInPart(asker, history, originOf(record));
  }

  /** The higher of then and now, since a strong newcomer's first ratings are far too low. */
  private async ratingIn(record: GameRecord, color: Color): Promise<number> {
    const { memberRatings } = this.parts;
    const { variant, clock, players } = record.game;
    const then = (await memberRatings.inGame(record))[color] ?? USUAL_RATING;
    const now = await memberRatings.present(
      record.clubId,
      players[color].id,
      ratingKindOf(variant, clock.control),
    );
    return Math.min(Math.max(then, now ?? then), HIGHEST_RATING);
  }
}

function sideIn({ playerIds }: EndedGame, playerId: string): Color {
  return playerIds.white === playerId ? 'white' : 'black';
}

function pliesOf({ moves }: EndedGame): number {
  return moves === '' ? 0 : moves.split(' ').length;
}

/** Like the games that the figures were measured on. One that has been voided is evidence still. */
function isTelling(game: EndedGame): boolean {
  const isStandard = game.variant === 'standard' && game.startFen === STANDARD_START.rules.startFen;
  return isStandard && !game.wasHelped && pliesOf(game) > EXAMINED_PLIES.from + 1;
}
