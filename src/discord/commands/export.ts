import { makeFen } from '../../chess/notation/fen.js';
import { makePgn, type PgnRecord } from '../../chess/notation/pgn-writer.js';
import { pgnRecordOf } from '../../game/game-pgn.js';
import type { GameRecord } from '../../service/game-record.js';
import { openingName } from '../../words/opening.js';
import { chosenGame, gameOption } from '../games/game-choice.js';
import { type Context, command, type Feature } from '../kit/feature.js';
import { codeBlock } from '../kit/markup.js';
import { choice, required } from '../kit/options.js';
import type { Services } from '../services.js';

export function exportedPgn({ game, startedAt }: GameRecord): PgnRecord {
  return pgnRecordOf(game, startedAt, { Opening: openingName(game.history) });
}

export function exporting(
  services: Services,
  showReplay: (context: Context, record: GameRecord) => Promise<void>,
): Feature {
  return {
    help: ['`/games` lists, `/export` saves.'],
    commands: [
      command({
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
          game: gameOption(services),
        },
        async run(context, { format, game }) {
          const record = await chosenGame(services, context, game);
          if (!record) return;
          if (format === 'gif') return showReplay(context, record);
          if (format === 'fen') return context.reply.tell(codeBlock(makeFen(record.game.history.position)));
          const file = { name: `rookery-${record.id}.pgn`, data: Buffer.from(makePgn(exportedPgn(record))) };
          await context.reply.tell({ content: `Game ${record.id} as PGN.`, files: [file] });
        },
      }),
    ],
  };
}
