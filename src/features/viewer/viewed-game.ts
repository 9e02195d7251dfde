// This runs on the worker thread, where each module that is imported costs its memory a second time.

import type { History } from '../../chess/history.js';
import type { PgnEntry, TreeEntry } from '../../chess/notation/pgn-reader.js';
import { makeTreePgn } from '../../chess/notation/pgn-tree-writer.js';
import { storeEpd, storeHistory } from '../../chess/notation/stored-history.js';
import { shortened } from '../../support/shortened.js';
import type { ViewedGame } from './stored-page.js';

/** A step replays from the last checkpoint, so it costs the same however long the game is. */
export const CHECKPOINT_EVERY = 200;

/** Checking and keeping the variations of a whole database would take four times as long, and ten times the room. */
export const GAMES_KEPT_WHOLE = 100;
const KEPT_TAGS = [
  'Event',
  'Site',
  'Date',
  'Round',
  'White',
  'Black',
  'WhiteElo',
  'BlackElo',
  'TimeControl',
  'Orientation',
];
const LONGEST_TAG = 100;

function checkpointsOf({ positions, length }: History): Pick<ViewedGame, 'checkpoints'> {
  const checkpoints = positions
    .filter((_, ply) => ply > 0 && ply < length && ply % CHECKPOINT_EVERY === 0)
    .map(storeEpd);
  return checkpoints.length > 0 ? { checkpoints } : {};
}

function keptTags(tags: PgnEntry['tags']): Record<string, string> {
  return Object.fromEntries(
    KEPT_TAGS.flatMap((name) => (tags[name] ? [[name, shortened(tags[name], LONGEST_TAG)]] : [])),
  );
}

function annotationsOf(
  { index, read }: TreeEntry,
  hasRoom: boolean,
): Pick<ViewedGame, 'annotated' | 'mainLineOnly'> {
  if (index >= GAMES_KEPT_WHOLE) return { mainLineOnly: 'late-in-file' };
  if (!hasRoom) return { mainLineOnly: 'no-room' };
  const whole = read();
  return whole.ok ? { annotated: makeTreePgn(whole.value) } : { mainLineOnly: whole.refusal };
}

export function viewedGame(entry: TreeEntry, hasRoom: boolean): ViewedGame {
  const { tags, game } = entry;
  const known = (text = ''): string => shortened(text.replace(/\.?\?+/g, '').trim(), 45);
  const result = game.ok && game.value.result !== '*' ? game.value.result.replaceAll('1/2', '½') : '';
  return {
    white: known(tags.White),
    black: known(tags.Black),
    details: [known(tags.Event), known(tags.Date), result].filter(Boolean).join(' · '),
    ...(game.ok
      ? {
          tags: keptTags(tags),
          result: game.value.result,
          history: storeHistory(game.value.history),
          ...checkpointsOf(game.value.history),
        }
      : { fault: game.refusal }),
    ...(game.ok && entry.isAnnotated && annotationsOf(entry, hasRoom)),
    ...(game.ok && game.value.castlingNote && { castlingNote: game.value.castlingNote }),
  };
}
