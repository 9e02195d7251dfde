import { makePgn } from '../../../../chess/notation/pgn-writer.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { exportedPgn } from '../../../../text/exported-pgn.js';
import type { Reader } from '../../../../text/reader.js';

export function pgnMessage(reader: Reader, record: GameRecord): Message {
  const file = { name: `rookery-${record.id}.pgn`, data: Buffer.from(makePgn(exportedPgn(record))) };
  return { content: reader.say('archive-as-pgn', { id: record.id }), files: [file] };
}
