import { makeFen } from '../../../chess/notation/fen.js';
import { makePgn } from '../../../chess/notation/pgn-writer.js';
import type { ShowGame } from '../../../discord/games/game-choice.js';
import { GameChoice } from '../../../discord/games/game-choice.js';
import type { Command } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import { codeBlock } from '../../../discord/kit/markup.js';
import { choice, required } from '../../../discord/kit/options.js';
import { exportedPgn } from '../../../words/exported-pgn.js';

export function exportCommand(gameChoice: GameChoice, showReplay: ShowGame): Command {
  return command({
    name: 'export',
    description: 'Get a game as FEN, as PGN or as an animated replay',
    options: {
      format: required(
        choice('The position (fen), the moves (pgn), or a replay for all to see (gif)', [
          'fen',
          'pgn',
          'gif',
        ]),
      ),
      game: gameChoice.option(),
    },
    async run(context, { format, game }) {
      const record = await gameChoice.chosen(context, game);
      if (!record) return;
      if (format === 'gif') return showReplay(context, record);
      if (format === 'fen') return context.reply.tell(codeBlock(makeFen(record.game.history.position)));
      const file = { name: `rookery-${record.id}.pgn`, data: Buffer.from(makePgn(exportedPgn(record))) };
      await context.reply.tell({ content: `Game ${record.id} as PGN.`, files: [file] });
    },
  });
}
