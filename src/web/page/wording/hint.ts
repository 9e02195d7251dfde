import { localSan } from '../../../chess/notation/language.js';
import { makeSan } from '../../../chess/notation/san.js';
import { restoreMove, restoreStart } from '../../../chess/notation/stored-history.js';
import type { GameReply } from '../../../features/playing/live/protocol.js';
import { sentences } from '../../../text/phrases.js';
import { pieceHint } from '../../../text/piece-hint.js';
import { reader } from '../reader.js';
import { type Telling, told } from './answers.js';

/** First the piece, and then the move with a button that plays it. */
export function hintTold({ best, isFirst, isFollowed }: Extract<GameReply, { kind: 'hint' }>): Telling {
  const before = restoreStart(best.position);
  const move = restoreMove(best.moves[0]!);
  if (!isFirst)
    return told(reader.say('page-hint-move', { move: localSan(makeSan(before, move), best.notation) }), best);
  return told(
    sentences(pieceHint(reader, { before, move }), isFollowed && reader.say('computer-helped-win')),
  );
}
