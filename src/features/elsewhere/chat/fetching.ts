import { askerOf } from '../../../discord/games/audiences.js';
import { siteFaultText } from '../../../discord/games/site-fault.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { loadRefusalText } from '../../../discord/kit/load-refusal.js';
import { lines, smallPrint } from '../../../discord/kit/markup.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { sentences } from '../../../text/phrases.js';
import type { SiteGames } from '../site-games.js';

/**
 * Runs a command's work in its queue, once the new games of the player whom it is about have been fetched. So a slow
 * site holds no place there. `note` is for the answer, and is empty unless a site has failed.
 */
export async function afterFetching(
  { siteGames, queue }: { siteGames: SiteGames; queue: WorkQueue },
  context: Context,
  playerId: string | undefined,
  work: (note: string) => Promise<void>,
): Promise<void> {
  const { reader, reply } = context;
  const faults = playerId ? await siteGames.refresh(context, askerOf(context), playerId) : [];
  const note = lines(
    ...faults.map((fault) =>
      smallPrint(
        sentences(reader.say('elsewhere-stale', { site: fault.site }), siteFaultText(reader, fault)),
      ),
    ),
  );
  const ran = await queue.run(context, () => work(note));
  if (!ran.ok) await reply.tell(loadRefusalText(reader, ran.refusal));
}
