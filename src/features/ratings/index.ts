import { COLORS } from '../../chess/color.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { command, control, type Feature } from '../../discord/kit/feature.js';
import { boldName } from '../../discord/kit/markup.js';
import { integer, member } from '../../discord/kit/options.js';
import type { Services } from '../../discord/services.js';
import { ANONYMOUS } from '../../game/seat.js';
import { changeText, ratingText } from '../../support/glicko.js';
import { LEADERBOARD_PAGE, leaderboardMessage } from './leaderboard.js';
import { settle } from './ledger.js';
import { profileMessage } from './profile.js';
import { GAMES_A_DAY_FOR_A_PAIR } from './standings.js';

/** Glicko-2 ratings, for each server. `alsoOnProfile` lets another feature add a line. */
export function ratings(
  services: Services,
  alsoOnProfile: (userId: string) => Promise<string | undefined>,
): Feature {
  const { db, heavy, now } = services;
  return {
    help: ['`/profile`, `/leaderboard`.'],

    // A finished game's board stays owed until it has been made, and making it settles the game. So no crash skips this.
    async epilogue({ id, guildId, isRated, game }) {
      const entries = isRated ? await settle(db, id, guildId) : [];
      if (entries.length === 0) return {};
      if (!entries[0]?.counts)
        return {
          remarks: [`Not rated: only ${GAMES_A_DAY_FOR_A_PAIR} games a day between the same players count.`],
        };
      const changes = COLORS.flatMap((color) => {
        const entry = entries.find(({ userId }) => userId === game.players[color].id);
        if (!entry) return [];
        return `${boldName(game.players[color])} ${ratingText({ rating: entry.after, deviation: entry.deviation })} (${changeText(entry.before, entry.after)})`;
      });
      return { remarks: [`Ratings: ${changes.join(' · ')}`] };
    },

    commands: [
      command({
        name: 'profile',
        description: "See a member's rating and record in this server",
        options: { player: member('Whose (yours if left out)') },
        async run(context, given) {
          const player = given.player ?? context.member;
          const limited = heavy.take(context.member.id);
          if (limited) return tellRefusal(context, limited);
          await context.reply.post(
            await profileMessage(services, context.guildId, player, await alsoOnProfile(player.id)),
          );
        },
      }),
      command({
        name: 'leaderboard',
        description: "See this server's ratings, and where you stand",
        options: { page: integer('Which page', 1, 100_000) },
        async run(context, { page = 1 }) {
          await context.reply.post(await leaderboardMessage(db, context, page, now()));
        },
      }),
    ],
    controls: [
      control(LEADERBOARD_PAGE, async (context, { owner, page }) => {
        const message = await leaderboardMessage(db, context, page, now());
        await (owner === context.member.id ? context.reply.update(message) : context.reply.tell(message));
      }),
    ],

    personalData: {
      export: async (userId) => ({
        ratings: await db.rating.findMany({ where: { userId } }),
        ratedGames: await db.ratingEntry.findMany({
          where: { userId },
          omit: { id: true, opponentId: true },
        }),
      }),
      async erase(tx, userId) {
        await tx.rating.deleteMany({ where: { userId } });
        await tx.ratingEntry.deleteMany({ where: { userId } });
        await tx.ratingEntry.updateMany({
          where: { opponentId: userId },
          data: { opponentId: ANONYMOUS.id },
        });
      },
    },
  };
}
