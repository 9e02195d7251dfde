import { Readable } from 'node:stream';
import { rowFaultText } from '../../src/cli/row-fault.js';
import type { Database } from '../../src/db/database.js';
import { importPuzzles } from '../../src/features/puzzles/import.js';
import { Library } from '../../src/features/puzzles/library.js';

export const HEADER =
  'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags';
/** After 1... h6?, White mates by 2. Re8+ Rxe8 3. Rxe8#; the pawn on h6 does not help, as the bishop guards h7. */
export const BACK_RANK =
  'a0001,r5k1/5ppp/8/8/8/3B4/4RPPP/4R1K1 b - - 0 1,h7h6 e2e8 a8e8 e1e8,1200,80,90,10,trial mateIn2,https://lichess.org/abcd1234#2,';
/** Either rook mates. */
export const TWO_MATES = 'a0002,7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1,h8g8 a1a8,2400,80,90,10,trial mateIn1,,';

export async function importText(db: Database, text: string | Buffer, sampleSize?: number) {
  const bad: string[] = [];
  const counts = await importPuzzles(
    new Library(db),
    Readable.from([Buffer.from(text)]),
    {
      badRow: (line, why) => bad.push(`${line}: ${rowFaultText(why)}`),
    },
    sampleSize,
  );
  return { ...counts, bad };
}

/** A zstd frame of one uncompressed block, after a skippable frame as in Lichess's files. */
export function zstd(text: string) {
  const size = Buffer.alloc(3);
  size.writeUIntLE((text.length << 3) | 1, 0, 3);
  return Buffer.concat([
    Buffer.from('502a4d180400000000000000', 'hex'),
    Buffer.from('28b52ffd0058', 'hex'),
    size,
    Buffer.from(text),
  ]);
}
