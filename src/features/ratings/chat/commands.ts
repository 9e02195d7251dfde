import { readersOf } from '../../../discord/games/audiences.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { choice, integer, member } from '../../../discord/kit/options.js';
import { PAGE_SIZE, pageCount } from '../../../discord/kit/paging.js';
import type { Audience } from '../../../service/audience.js';
import { backgroundStep } from '../../../support/background-step.js';
import { clamp } from '../../../support/clamp.js';
import { NO_SERVER } from '../../../support/shards.js';
import { WorkQueue } from '../../../support/work-queue.js';
import type { Reader } from '../../../text/reader.js';
import type { Linking } from '../../accounts/index.js';
import type { Core } from '../../core-parts.js';
import type { Puzzles } from '../../puzzles/index.js';
import type { Reviews } from '../../review/index.js';
import { RATING_KINDS, type RatingKind } from '../rating-kind.js';
import { type Profile, RatingStore } from '../rating-store.js';
import { LEADERBOARD_PAGE, leaderboardMessage } from './views/leaderboard.js';
import { leadingRecords, profileMessage, type ShownProfile } from './views/profile.js';

export interface RatingCommandParts extends Core<'browsing' | 'heavy' | 'now'> {
  readonly puzzles: Puzzles;
  readonly reviews: Reviews;
  readonly linked: Linking;
}

export function ratingCommands(
  store: RatingStore,
  { browsing, heavy, puzzles, reviews, linked, now }: RatingCommandParts,
): Handlers {
  const noteFor = async (reader: Reader, guildId: string): Promise<string | false> =>
    (await store.isBeingRecalculated(guildId)) && smallPrint(reader.say('rating-recalculating'));

  /** With no kind chosen, it is the first that anybody has. */
  async function leaderboard(
    { reader, guildId, member: asker }: Invocation,
    wanted: number,
    chosen: RatingKind | undefined,
  ): Promise<Message> {
    // One moment for all of it, so that the order agrees with the question marks.
    const moment = now();
    const counts = await store.counts(guildId, moment);
    const inUse = RATING_KINDS.filter((kind) => counts.has(kind));
    const kind = chosen ?? inUse[0] ?? RATING_KINDS[0];
    const total = counts.get(kind) ?? 0;
    const page = clamp(wanted, 1, pageCount(total));
    const rows = await store.top({ guildId, kind }, (page - 1) * PAGE_SIZE, PAGE_SIZE, moment);
    const own = await store.ranked({ guildId, kind }, asker.id, moment);
    const others = inUse.filter((other) => other !== kind);
    return leaderboardMessage(
      reader,
      { kind, others, rows, page, total, asker, own, note: await noteFor(reader, guildId) },
      moment,
    );
  }

  async function profileOf(
    audience: Audience,
    userId: string,
    chosen: RatingKind | undefined,
    moment: number,
  ): Promise<ShownProfile> {
    const kinds = chosen ? [chosen] : RATING_KINDS;
    const isInServer = audience.guildId !== NO_SERVER;
    const records = await store.records(audience.guildId, userId, kinds, moment);
    const open = isInServer ? await store.records(NO_SERVER, userId, kinds, moment) : [];
    const leading = leadingRecords(records);
    const full: Profile[] = [];
    for (const record of leading) full.push(await store.profile(audience, record));
    return { chosen, isInServer, full, open, brief: records.filter((record) => !leading.includes(record)) };
  }

  return {
    commands: [
      command({
        name: 'profile',
        description: 'rating-profile-command',
        options: {
          player: member('rating-profile-player-option'),
          rating: choice('rating-profile-option', RATING_KINDS),
        },
        queue: new WorkQueue({ rate: heavy, concurrency: 8, most: { member: 10, server: 100, all: 500 } }),
        async run(context, given) {
          const { reader } = context;
          const player = given.player ?? context.member;
          const moment = now();
          const shown = await profileOf(readersOf(context), player.id, given.rating, moment);
          const accounts = await linked.inProfile(context, player.id);
          const extra = lines(
            lines(
              accounts.forAll,
              await puzzles.profileLine(reader, player.id),
              await reviews.profileLines(reader, readersOf(context), player.id),
            ),
            await noteFor(reader, context.guildId),
          );
          await context.reply.post(
            await backgroundStep(() => profileMessage(reader, player, shown, extra, moment)),
          );
          if (accounts.forArbiter) await context.reply.tell({ content: accounts.forArbiter });
        },
      }),
      command({
        name: 'leaderboard',
        // Outside a server it would list strangers who have played in private.
        needsServer: true,
        description: 'rating-leaderboard-command',
        options: {
          page: integer('rating-leaderboard-page-option', 1, 100_000),
          rating: choice('rating-leaderboard-option', [...RATING_KINDS, 'puzzle']),
        },
        queue: browsing,
        async run(context, { page = 1, rating }) {
          await context.reply.post(
            await (rating === 'puzzle'
              ? puzzles.leaderboard(context, page)
              : leaderboard(context, page, rating)),
          );
        },
      }),
    ],
    controls: [
      control(
        LEADERBOARD_PAGE,
        async (context, { owner, page, kind }) => {
          const message = await leaderboard(context, page, kind);
          await (owner === context.member.id ? context.reply.update(message) : context.reply.tell(message));
        },
        { queue: browsing },
      ),
    ],
  };
}
