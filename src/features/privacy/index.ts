import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { tellRefusal } from '../../discord/games/refusals.js';
import { button, buttonRows } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { type Context, command, control, type Feature } from '../../discord/kit/feature.js';
import type { Message } from '../../discord/kit/message.js';
import { choice, flag } from '../../discord/kit/options.js';
import type { Services } from '../../discord/services.js';
import { playedBy } from '../../service/game-lists.js';
import { MINUTE } from '../../support/time.js';
import { coreData } from './core-data.js';

const PRIVACY = customId('privacy', { step: ['export', 'ask', 'delete'] });
const LARGEST_PLAIN_FILE = 8 * 2 ** 20;

const OVERVIEW: Message = {
  content:
    'I store your Discord id, the display name that you had in each game, your games, challenges and settings, and what comes of them. I read no messages.',
  rows: buttonRows([
    button('Export my data', PRIVACY.make({ step: 'export' }), 'primary'),
    button('Delete my data', PRIVACY.make({ step: 'ask' })),
  ]),
};

const QUESTION: Message = {
  content:
    'Delete all that I store about you, in every server? Your live games are resigned. Your opponents keep their games, with your seat anonymous. Messages already posted stay in Discord. This cannot be undone.',
  rows: buttonRows([button('Yes, delete everything', PRIVACY.make({ step: 'delete' }), 'danger')]),
};

/** `/privacy`, over the core's tables and those of every feature. */
export function privacy(
  { db, games, store, settings, announcer, heavy }: Services,
  features: readonly Feature[],
): Feature {
  const holders = [coreData(db), ...features.flatMap((feature) => feature.personalData ?? [])];

  async function exportData(context: Context): Promise<void> {
    const { member, reply } = context;
    const limited = heavy.take(member.id);
    if (limited) return tellRefusal(context, limited);
    const all = { userId: member.id };
    for (const holder of holders) Object.assign(all, await holder.export(member.id));
    const json = Buffer.from(
      JSON.stringify(all, (_key, value: unknown) => (typeof value === 'bigint' ? Number(value) : value), 2),
    );
    const file =
      json.length > LARGEST_PLAIN_FILE
        ? { name: 'rookery-data.json.gz', data: await promisify(gzip)(json) }
        : { name: 'rookery-data.json', data: json };
    await reply.tell({ content: 'This is all that I store about you.', files: [file] });
    // The file holds the moves of live games, also one whose board could not be posted.
    for (const { id } of await db.game.findMany({
      where: { awaitingId: member.id, isClockHeld: true },
      select: { id: true },
    })) {
      const record = await store.byId(id);
      if (record) await games.shownTo(member.id, record);
    }
  }

  async function erase(userId: string): Promise<Message> {
    const live = { ...playedBy(userId), reason: null };
    for (let isErased = false; !isErased; ) {
      for (const { id } of await db.game.findMany({ where: live, select: { id: true } })) {
        const resigned = await games.act({ id }, { type: 'resign', by: userId });
        if (resigned.ok) await announcer.post(resigned.value);
      }
      isErased = await db.$transaction(
        async (tx) => {
          // An open challenge of theirs may have been accepted meanwhile.
          if ((await tx.game.count({ where: live })) > 0) return false;
          for (const holder of holders) await holder.erase(tx, userId);
          return true;
        },
        { timeout: MINUTE },
      );
    }
    settings.forgetMember(userId);
    return { content: 'Your data is deleted. If you play again, you start afresh.' };
  }

  return {
    help: ['`/privacy`: your data.'],
    commands: [
      command({
        name: 'privacy',
        description: 'Export or delete what is stored about you',
        options: {
          action: choice('What to do', ['export', 'delete']),
          confirm: flag('Delete at once, without being asked'),
        },
        async run(context, { action, confirm }) {
          if (action === 'export') return exportData(context);
          await context.reply.tell(
            action !== 'delete' ? OVERVIEW : confirm ? await erase(context.member.id) : QUESTION,
          );
        },
      }),
    ],
    controls: [
      control(PRIVACY, async (context, { step }) => {
        if (step === 'export') return exportData(context);
        await context.reply.update(step === 'ask' ? QUESTION : await erase(context.member.id));
      }),
    ],
  };
}
