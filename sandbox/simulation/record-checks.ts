// The rules that can be checked from what is stored. Each works its answer out afresh from the games.

import { COLORS, type Color } from '../../src/chess/color.js';
import type { Game } from '../../src/db/generated/sqlite/client.js';
import { RATING_KIND } from '../../src/features/ratings/rating-kind.js';
import { Standings } from '../../src/features/ratings/standings.js';
import { isAgainstComputer } from '../../src/game/game.js';
import { isMember } from '../../src/game/seat.js';
import { playersOf } from '../../src/service/game-record.js';
import { POINTS, pointsAt } from './points.js';
import type { Check } from './step.js';
import { placesFollowMatches, teamsSitInOrder } from './team-checks.js';

const NO_RESULT = ['aborted', 'no-first-move', 'abandoned', 'voided'];
const FORFEITS = ['no-show', 'forfeit', 'double-forfeit'];
const RULINGS = ['adjudication', 'voided', 'forfeit', 'double-forfeit'];

/** As an event's table has it. */
function markOf({ reason, winner }: Game): string | null {
  if (reason === null) return null;
  if (NO_RESULT.includes(reason)) return 'void';
  const [white, black, neither] = FORFEITS.includes(reason) ? ['+-', '-+', '--'] : ['1-0', '0-1', '1/2-1/2'];
  return winner === 'white' ? white : winner === 'black' ? black : neither;
}

/** Runs a check only after a step that has changed one of its tables. */
function after(tables: readonly string[], check: Check): Check {
  return (step) => (tables.some((table) => step.changed.includes(table)) ? check(step) : []);
}

const playedGamesAreRated: Check = async ({ db }) => {
  const entries = await db.ratingEntry.findMany();
  return (await db.game.findMany()).flatMap((game) => {
    const mark = markOf(game) ?? '';
    const isDue = game.isRated && game.moves.includes(' ') && /\d/.test(mark);
    const players = playersOf(game);
    return COLORS.flatMap((color, side) => {
      const entered = entries.find(
        ({ gameId, userId }) => gameId === game.id && userId === players[color].id,
      )?.score;
      // A game that ends after a player has had their data deleted is not entered.
      if (entered === undefined && !Object.values(players).every(isMember)) return [];
      const due = isDue ? POINTS[mark]![side] : undefined;
      return entered === due ? [] : `game ${game.id} gives ${color} ${due}, and ${entered} is entered`;
    });
  });
};

const ratingsFollowEntries: Check = async ({ db }) => {
  const entries = await db.ratingEntry.findMany({ orderBy: { id: 'asc' } });
  const replay = new Standings();
  for (const gameId of new Set(entries.map((entry) => entry.gameId))) {
    const sides = entries.filter((entry) => entry.gameId === gameId);
    replay.play(RATING_KIND.parse(sides[0]!.kind), sides, Number(sides[0]!.playedAt));
  }
  const ratings = await db.rating.findMany();
  const keys = new Set([...ratings, ...entries].map(({ kind, userId }) => `${kind} ${userId}`));
  return [...keys].flatMap((key) => {
    const [kind, userId = ''] = key.split(' ');
    const [stored, due] = [
      ratings.find((row) => row.kind === kind && row.userId === userId),
      replay.byUser(RATING_KIND.parse(kind)).get(userId),
    ].map((one) => one && `${one.rating.toFixed(4)} from ${one.games} games`);
    return stored === due ? [] : `${key} is ${stored}, and its games give ${due}`;
  });
};

const tablesFollowGames: Check = async ({ db }) => {
  const games = new Map((await db.game.findMany()).map((game) => [game.id, game]));
  return (await db.pairing.findMany()).flatMap(({ id, gameId, result, ruler }) => {
    const game = games.get(gameId ?? 0);
    const isAstray = game && ruler === null && result !== markOf(game);
    return isAstray ? `pairing ${id} has ${result}, and its game ${markOf(game)}` : [];
  });
};

const standingsFollowTables: Check = async ({ db }) => {
  const breaches: string[] = [];
  for (const { id: eventId, terms, round } of await db.event.findMany({ where: { phase: 'finished' } })) {
    // An arena's streaks and a knockout's matches are not a plain sum.
    if (!/"format":"(swiss|round-robin|match|league|simul)"/.test(terms)) continue;
    // A team's player has the team's place.
    const isOwnPlace = !/"format":"(match|league)"/.test(terms);
    const pairings = await db.pairing.findMany({ where: { eventId, round: { lte: round } } });
    const field = await db.entrant.findMany({ where: { eventId, isInField: true } });
    for (const { id, points, place, status } of field) {
      const due = pairings.reduce((sum, one) => sum + pointsAt(one, id), 0);
      if (points !== due) breaches.push(`entrant ${id} has ${points} points, and results for ${due}`);
      if (
        place &&
        (status === 'removed' ||
          (isOwnPlace && field.some((other) => other.place && other.points! > due && other.place >= place)))
      )
        breaches.push(`entrant ${id} cannot have place ${place}`);
    }
  }
  return breaches;
};

const rulingsAreLogged: Check = async ({ db }) => {
  const logged = (await db.ruling.findMany()).map(
    ({ decision }) => (JSON.parse(decision) as { game?: number }).game,
  );
  const ruled = await db.game.findMany({
    where: { reason: { in: RULINGS }, id: { notIn: logged.flatMap((id) => id ?? []) } },
  });
  return ruled.map(({ id, reason }) => `game ${id} ended by ${reason}, which no arbiter ruled`);
};

const liveGamesHaveBoards: Check = async ({ db, world }) =>
  (await db.game.findMany({ where: { reason: null } }))
    .filter(({ boardMessageId }) => world.messages.get(boardMessageId ?? '')?.isDeleted !== false)
    .map(({ id }) => `game ${id} has no board`);

const oneNotificationATurn: Check = async ({ db, said }) =>
  (await db.game.findMany({ where: { reason: null, notice: { contains: '"kind":"move"' } } })).flatMap(
    (game) => {
      const { notified = [] } = said.find(({ id }) => id === game.boardMessageId) ?? {};
      const waiting = [game.whiteId, game.blackId].filter((id) => id !== game.awaitingId);
      return waiting.some((id) => notified.includes(id))
        ? `game ${game.id} notified the player who is not to move`
        : [];
    },
  );

const oneGameAGesture: Check = ({ newGames }) => {
  const asked = newGames.filter(({ isMandatory }) => !isMandatory);
  return asked.length > 1 ? [`games ${asked.map(({ id }) => id).join()} began together`] : [];
};

const bansHold: Check = async ({ db, newGames, now }) => {
  if (newGames.length === 0) return [];
  const bans = await db.ban.findMany({ where: { OR: [{ until: null }, { until: { gt: now } }] } });
  // A ban is one server's, and a member may play for another.
  const isBanned = (game: Game, color: Color): boolean =>
    bans.some(
      ({ guildId, bannedId }) =>
        bannedId === game[`${color}Id`] && guildId === (game[`${color}GuildId`] ?? game.guildId),
    );
  return newGames
    .filter((game) => !isAgainstComputer({ players: playersOf(game) }))
    .filter((game) => COLORS.some((color) => isBanned(game, color)))
    .map(({ id }) => `game ${id} began with a banned player`);
};

const RATINGS = ['Game', 'Rating', 'RatingEntry'];
const EVENTS = ['Game', 'Event', 'Entrant', 'Pairing'];

export const RECORD_CHECKS = {
  'a game is rated if it was played, and as it ended': after(RATINGS, playedGamesAreRated),
  'ratings follow from the rated games': after(RATINGS, ratingsFollowEntries),
  "an event's table follows from its games": after(EVENTS, tablesFollowGames),
  'standings follow from the table': after(EVENTS, standingsFollowTables),
  "a team's place follows from its matches": after(EVENTS, placesFollowMatches),
  'teams meet as often as they should, with each player on one board': after(EVENTS, teamsSitInOrder),
  'a result comes from play or from an arbiter': after(['Game', 'Ruling'], rulingsAreLogged),
  'a move notifies only the player to move': after(['Game'], oneNotificationATurn),
  'a doubled tap starts one game': oneGameAGesture,
  'a banned member starts no game against another': bansHold,
  'a live game has its board': after(['Game'], liveGamesHaveBoards),
};
