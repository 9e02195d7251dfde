import { lines, playerName, smallPrint } from '../../../../discord/kit/markup.js';
import { pgnFaultText } from '../../../../text/pgn-fault.js';
import { quoted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { Wording } from '../../../../text/wording.js';
import type { FileGames, FileRefusal } from '../../reader-worker.js';

export const FILE_REFUSALS: Wording<FileRefusal> = {
  'no-game-found': 'pgn-no-game-found',
  'no-names': 'insights-no-names',
  'too-many-games': (reader, { limit }) => reader.say('viewer-too-many-games', { limit }),
  'bad-pgn': (reader, { index, fault }) => pgnFaultText(reader, index, fault),
  whose: (reader, { typed, players }) =>
    lines(
      typed === undefined
        ? reader.say('insights-whose')
        : reader.say('insights-no-such-name', { typed: quoted(typed) }),
      ...players.map((one) => reader.say('insights-candidate', { name: playerName(one), games: one.games })),
    ),
};

export function fileNote(reader: Reader, { leftOut, firstUnreadable }: FileGames): string {
  const index = firstUnreadable && firstUnreadable.index + 1;
  return lines(
    leftOut > 0 && smallPrint(reader.say('insights-left-out-of-file', { leftOut })),
    index !== undefined && smallPrint(reader.say('insights-unreadable', { index })),
  );
}
