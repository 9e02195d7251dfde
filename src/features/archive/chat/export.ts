import { makeFen } from '../../../chess/notation/fen.js';
import { GameChoice, type ShowGame } from '../../../discord/games/game-choice.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { codeBlock } from '../../../discord/kit/markup.js';
import { choice, required } from '../../../discord/kit/options.js';
import { backgroundStep } from '../../../support/background-step.js';
import { KeyedQueues } from '../../../support/keyed-queues.js';
import type { StudyThreads } from '../../study/chat/thread.js';
import { pgnMessage } from './views/pgn.js';

export function exportCommand(
  gameChoice: GameChoice,
  studyThreads: StudyThreads,
  showReplay: ShowGame,
): Command {
  // PGN has no limit. However many a member asks for, they are written one by one, between other people's moves.
  const writing = new KeyedQueues();

  async function exportPgn(context: Context, named: string | undefined): Promise<void> {
    const message = await writing.add(context.member.id, async () => {
      const record = await gameChoice.chosen(context, named);
      return record && backgroundStep(() => pgnMessage(context.reader, record));
    });
    if (message) await context.reply.tell(message);
  }

  return command({
    name: 'export',
    description: 'archive-export-command',
    options: {
      format: required(choice('archive-export-format-option', ['fen', 'pgn', 'gif'])),
      game: gameChoice.option(),
    },
    async run(context, { format, game }) {
      const study = game === undefined ? await studyThreads.at(context) : undefined;
      if (study) return study.export(context, format);
      if (format === 'pgn') return exportPgn(context, game);
      const record = await gameChoice.chosen(context, game);
      if (!record) return;
      if (format === 'gif') return showReplay(context, record);
      await context.reply.tell(codeBlock(makeFen(record.game.history.position)));
    },
  });
}
