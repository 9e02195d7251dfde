import { Member } from '../../sandbox/discord/member.js';
import type { Guild } from '../../sandbox/discord/model.js';
import type { PastGame } from '../../sandbox/past-games.js';
import { storePastGames } from '../../sandbox/past-games.js';
import { runSql } from '../../sandbox/postgres.js';
import { seeded } from '../../sandbox/random-games.js';
import { Stage } from '../../sandbox/stage.js';
import { COLORS } from '../../src/chess/color.js';
import { History } from '../../src/chess/history.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { openDatabase } from '../../src/db/database.js';
import { locate } from '../../src/db/location.js';
import type { Player } from '../../src/game/seat.js';
import { REPLAY_PLY_LIMIT } from '../../src/render/replay-gif.js';
import { MINUTE } from '../../src/support/time.js';
import { sampleGame } from '../sample-games.js';

const SCALE = Number(process.env.NEIGHBOURS_SCALE ?? 1);
export const GAMES = { all: 100_000 * SCALE, rated: 20_000 * SCALE, veterans: 5000 * SCALE };
const MEMBERS = 2000;

/** A server with a long past, in a database with a longer one. */
export interface CrowdedClub {
  readonly guild: Guild;
  /** Has played a quarter of the server's games. */
  readonly veteran: Member;
  /** The number of a game that is as long as a replay can be. */
  readonly longGame: number;
}

/** A game in which nothing is taken and no pawn moves after the first few, so that it can go on and on. */
export function endlessGame(plies: number): History {
  const pick = seeded(plies);
  const moves = [...sampleGame(1, 12).moves];
  let { position } = History.from(STANDARD_START, moves);
  while (moves.length < plies) {
    const from = position;
    const quiet = from
      .legalMoves()
      .filter(
        (move) => !from.capturedBy(move) && from.mover(move).role !== 'pawn' && !from.play(move).isCheck(),
      );
    const move = quiet[pick(quiet.length)]!;
    moves.push(move);
    position = from.play(move);
  }
  return History.from(STANDARD_START, moves);
}

/** To be called before the bot starts. */
export async function crowdedClub({ double, databaseUrl }: Stage): Promise<CrowdedClub> {
  const guild = double.world.addGuild();
  const channels = Array.from({ length: 5 }, () => double.world.addChannel(guild));
  const veteran = new Member(double, double.world.addUser('Veteran'));
  const histories = Array.from({ length: 10 }, (_, seed) => sampleGame(seed, 80));
  const pick = seeded(1);
  const snowflake = (index: number): string => String(10n ** 18n + BigInt(index) * 7919n);
  const player = (index: number): Player => ({ id: snowflake(index), name: `Member ${index}` });

  function* games(): Generator<PastGame> {
    const firstAt = Date.now() - GAMES.all * 10 * MINUTE;
    for (let index = 0; index < GAMES.all; index++) {
      const isHere = index % (GAMES.all / GAMES.rated) === 0;
      const first = isHere ? pick(MEMBERS) : MEMBERS + pick(50_000);
      const isVeterans = index % (GAMES.all / GAMES.veterans) === 0;
      yield {
        venue: {
          guildId: isHere ? guild.id : snowflake(index % 1000),
          channelId: snowflake(index),
          parentChannelId: isHere ? channels[pick(channels.length)]!.id : snowflake(index % 1000),
          ownsThread: true,
        },
        white: isVeterans ? { id: veteran.id, name: 'Veteran' } : player(first),
        black: player(isHere ? (first + 1 + pick(MEMBERS - 1)) % MEMBERS : first + 1),
        winner: COLORS[pick(3)],
        history:
          index === GAMES.all - GAMES.all / GAMES.rated
            ? endlessGame(REPLAY_PLY_LIMIT)
            : histories[index % histories.length]!,
        playedAt: firstAt + index * 10 * MINUTE,
        isRated: isHere,
      };
    }
  }

  const database = await openDatabase(databaseUrl, 'tool');
  await storePastGames(database.db, games());
  // A PostgreSQL server gathers its statistics by itself within a minute. SQLite is left with none, as a bot leaves it.
  if (locate(databaseUrl).provider === 'postgresql') await runSql(databaseUrl, 'VACUUM ANALYZE');
  await database.close();
  return { guild, veteran, longGame: GAMES.all - GAMES.all / GAMES.rated + 1 };
}
