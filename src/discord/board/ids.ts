import { customId } from '../kit/custom-id.js';

// `seen` is the game's position version. Ply numbers would not do: they repeat after a takeback.
export const AT_POSITION = { game: 'number', seen: 'number' } as const;

export const PICK_PIECE = customId('piece', { ...AT_POSITION, menu: 'number' });
export const PLAY_MOVE = customId('move', { ...AT_POSITION, move: 'text' }, 'by-state');
export const SEEK = customId('seek', { ...AT_POSITION, offer: ['draw', 'takeback'] }, 'by-state');
export const ANSWER = customId(
  'answer',
  { ...AT_POSITION, offer: ['draw', 'takeback'], answer: ['accept', 'decline'] },
  'by-state',
);
export const ASK_RESIGN = customId('resign?', AT_POSITION);
export const RESIGN = customId('resign', AT_POSITION, 'by-state');
export const BERSERK = customId('berserk', { game: 'number' }, 'by-state');
export const REMATCH = customId('rematch', { game: 'number' }, 'by-state');
export const OPEN_BOARD = customId('live', { game: 'number' });
export const OPEN_STUDY_BOARD = customId('study-live', { study: 'number' });
export const MOVES = customId('moves', { game: 'number' });

/** On a finished game's board and on a viewed game. `game` is the key of what is reviewed. */
export const REVIEW = customId('review', { game: 'text', part: ['summary', 'pgn', 'points'] });
