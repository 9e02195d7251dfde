import type { History } from '../../chess/history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import type { Asker } from '../../engine/fair-play-guard.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { type Audience, visiblePlaces } from '../../service/audience.js';
import { inBackground } from '../../support/background-step.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { positionName } from '../../text/opening.js';
import type { Core } from '../core-parts.js';
import type { SiteGames } from '../elsewhere/site-games.js';
import { type Count, OpeningCounts, type Whose } from './opening-counts.js';
import { siteCounts } from './site-counts.js';
import { type Explored, NO_GAME, type PlayedMove } from './values.js';

export type Inquirer = Required<Audience> & Asker;

/** What has been played from a position, in the finished games that a member may see. */
export class Openings {
  private readonly counts: OpeningCounts;

  constructor(private readonly parts: Core<'db' | 'fairPlay'> & { siteGames: SiteGames }) {
    this.counts = new OpeningCounts(parts.db);
  }

  /** Which moves have won is advice, so it is withheld wherever the engine's would be. */
  async after(asker: Inquirer, line: History, whose?: Whose): Promise<Result<Explored, HelpRefusal>> {
    const { position } = line;
    // Asked first, so that a count which ends meanwhile is not taken for part of this answer.
    const isComplete = await this.counts.isComplete(asker.guildId);
    const counts = await (whose ? this.ofPlayer(asker, position, whose) : this.ofServer(asker, position));
    const admitted = await this.parts.fairPlay.admit(asker, line, 'candidate-line');
    if (!admitted.ok) return refuse(admitted.refusal);
    const name = line.positions.map(positionName).findLast(Boolean) ?? null;
    return ok({ name, moves: summed(position, counts), isComplete });
  }

  /** A member sees their own games wherever they were played. */
  private async ofServer(asker: Inquirer, position: Position): Promise<Count[]> {
    const all = await this.counts.ofServer(asker.guildId, position);
    const open = await openPlaces(asker, all);
    const seen = all.filter(({ placeId }) => open.has(placeId));
    if (seen.length === all.length) return all;
    return [
      ...seen,
      ...(await this.counts.ofPlayer(asker, position, { playerId: asker.memberId }, [...open])),
    ];
  }

  private async ofPlayer(
    asker: Inquirer,
    position: Position,
    whose: Whose,
  ): Promise<Omit<Count, 'placeId'>[]> {
    const all = await this.counts.ofPlayer(asker, position, whose);
    const open = await openPlaces(
      asker,
      all.filter(({ isOwn }) => !isOwn),
    );
    const elsewhere = await this.parts.siteGames.of(asker, whose.playerId, whose.side);
    return [
      ...all.filter(({ isOwn, placeId }) => isOwn || open.has(placeId)),
      ...(elsewhere.length > 0 ? await inBackground(siteCounts(elsewhere, position)) : []),
    ];
  }
}

/** The busiest are asked about first, since an audience that has to ask Discord does that only so often. */
async function openPlaces(audience: Audience, counts: readonly Count[]): Promise<Set<string>> {
  const busiest = counts.toSorted((a, b) => b.games - a.games).map(({ placeId }) => placeId);
  return new Set(await visiblePlaces(audience, [...new Set(busiest)]));
}

function summed(position: Position, counts: readonly Omit<Count, 'placeId'>[]): PlayedMove[] {
  const played = position.legalMoves().flatMap((legal): PlayedMove[] => {
    const move = makeCoordinates(legal);
    const results = { white: 0, draw: 0, black: 0 };
    let gameId = NO_GAME;
    for (const count of counts) {
      if (count.move !== move) continue;
      results[count.won] += count.games;
      gameId = Math.max(gameId, count.gameId);
    }
    const games = results.white + results.draw + results.black;
    return games > 0
      ? [{ move, name: positionName(position.play(legal)) ?? null, games, results, gameId }]
      : [];
  });
  return played.sort((a, b) => b.games - a.games || b.gameId - a.gameId);
}
