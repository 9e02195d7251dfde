import { SnowflakeUtil } from 'discord.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context, TapContext } from '../../../discord/kit/invocation.js';
import { choice, flag } from '../../../discord/kit/options.js';
import type { PersonalData } from '../../../service/personal-data.js';
import { RateLimit } from '../../../support/rate-limit.js';
import { HOUR } from '../../../support/time.js';
import { WorkQueue } from '../../../support/work-queue.js';
import type { Core } from '../../core-parts.js';
import { Eraser } from '../eraser.js';
import { exportFiles } from '../export-files.js';
import { deletionQuestion, exportMessage, overviewMessage, PRIVACY } from './views.js';

const QUESTION_HOLDS_FOR = HOUR;

interface Needs extends Core<'memberData' | 'games' | 'ownGames' | 'heavy'> {
  readonly eraser: Eraser;
  readonly holders: readonly PersonalData[];
}

export function privacyCommands({ memberData, games, ownGames, eraser, holders, heavy }: Needs): Handlers {
  // An export holds a file in memory, so only two run at once. A deletion's steps take turns by themselves.
  const exports = new WorkQueue({ rate: heavy, concurrency: 2, most: { member: 2, server: 10, all: 20 } });
  const deletions = new WorkQueue({
    rate: new RateLimit({ limit: 10, what: 'deletions', period: 'minute' }),
    concurrency: Number.POSITIVE_INFINITY,
    most: { member: 2, server: 100, all: 500 },
  });

  async function exportData(context: Context): Promise<void> {
    const { reader, member, reply } = context;
    const ran = await exports.run(context, async () => {
      for await (const file of exportFiles(member.id, holders)) {
        await reply.tell(exportMessage(reader, file));
      }
    });
    if (!ran.ok) return tellRefusal(context, ran.refusal);
    // The file holds the moves of ongoing games, also one whose board could not be posted.
    const awaited = (await ownGames.ongoing(member.id))
      .filter(({ awaitingId }) => awaitingId === member.id)
      .map(({ id }) => id);
    for await (const record of ownGames.map(member.id, awaited, (found) => found))
      await games.shownTo(member.id, record);
  }

  async function erase(context: Context, how: 'tell' | 'update'): Promise<void> {
    const ran = await deletions.run(context, () => eraser.erase(context));
    await (ran.ok
      ? context.reply[how]({ content: context.reader.say('privacy-deleted') })
      : tellRefusal(context, ran.refusal));
  }

  /** A question from before the member's last deletion is not about what they have done since. */
  async function isStale({ member, messageId, requestId }: TapContext): Promise<boolean> {
    const age = SnowflakeUtil.timestampFrom(requestId) - SnowflakeUtil.timestampFrom(messageId);
    return age >= QUESTION_HOLDS_FOR || memberData.hasErasedSince(member.id, messageId);
  }

  return {
    commands: [
      command({
        name: 'privacy',
        description: 'privacy-command',
        options: {
          action: choice('privacy-action-option', ['export', 'delete']),
          confirm: flag('privacy-confirm-option'),
        },
        run(context, { action, confirm }) {
          if (action === 'export') return exportData(context);
          if (action === 'delete' && confirm) return erase(context, 'tell');
          return context.reply.tell(
            action === 'delete' ? deletionQuestion(context.reader) : overviewMessage(context.reader),
          );
        },
      }),
    ],
    controls: [
      control(PRIVACY, async (context, { step }) => {
        if (step === 'export') return exportData(context);
        if (step === 'ask') return context.reply.update(deletionQuestion(context.reader));
        return (await isStale(context))
          ? context.reply.tell(deletionQuestion(context.reader, true))
          : erase(context, 'update');
      }),
    ],
  };
}
