import { customId } from '../../../../discord/kit/custom-id.js';

const AT_MOVE = { study: 'number', at: 'number' } as const;

/** From the move `at`. On the shared board it moves everyone, and on a private one only that message. */
export const STEP = customId('study-step', { ...AT_MOVE, to: 'number', flipped: 'number', slot: 'number' });
export const PICK_LINE = customId('study-line', { ...AT_MOVE, flipped: 'number' });
export const PICK_PIECE = customId('study-piece', { ...AT_MOVE, menu: 'number' });
export const PLAY = customId('study-move', { ...AT_MOVE, move: 'text' }, 'by-state');
export const ASK_ENGINE = customId('study-engine', AT_MOVE);
export const ASK_OPENINGS = customId('study-openings', AT_MOVE);
export const READ = customId('study-read', { ...AT_MOVE, what: ['moves', 'comments'], page: 'number' });
export const PROMOTE = customId('study-promote', AT_MOVE, 'by-state');
export const ASK_DELETE_LINE = customId('study-cut?', AT_MOVE);
export const DELETE_LINE = customId('study-cut', { ...AT_MOVE, seen: 'number' }, 'by-state');
export const UNCOMMENT = customId('study-uncomment', { ...AT_MOVE, comment: 'number' }, 'by-state');
/** `seen` is the version of the tree that the board showed. */
export const UNDO = customId('study-undo', { ...AT_MOVE, seen: 'number' }, 'by-state');
export const DELETE_STUDY = customId('study-delete', { study: 'number' }, 'by-state');
export const EXPLORE = customId('explore', { game: 'number' }, 'by-state');
