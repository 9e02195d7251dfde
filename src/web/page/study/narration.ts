import { commentsOf, ROOT, shapesOf, variationStart } from '../../../chess/tree/move-tree.js';
import { continuationText, markMeanings, moveName } from '../../../text/move-names.js';
import { turnText } from '../../../text/position.js';
import { shapesText } from '../../../text/shapes.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { explosionText, holdingsLines } from '../../../text/variant.js';
import { reader } from '../reader.js';
import type { StudyState } from './study-state.js';

/** All that the page shows of the move on the board, for a screen reader. */
export function moveTold({ node, present, place: { tree } }: StudyState): string {
  const spoken = present.lastPly ? spokenMove(reader, present.lastPly) : 'a pass';
  const shapes = shapesOf(node);
  return [
    node.id === ROOT
      ? 'The start position.'
      : `${[moveName(reader, tree, node), spoken, ...markMeanings(reader, node)].join(', ')}.`,
    present.lastPly && explosionText(reader, present.lastPly),
    ...holdingsLines(reader, present.position),
    variationStart(tree, node.id) && 'In a variation.',
    ...commentsOf(node).map(({ author, text }) => `${author?.name ?? 'Comment'}: ${text}`),
    shapes.length > 0 && `Drawn: ${shapesText(reader, shapes)}.`,
    turnText(reader, present.position),
    node.children.length > 1 && continuationText(reader, tree, node),
  ]
    .filter(Boolean)
    .join(' ');
}

export function statusOf(state: StudyState): { text: string; tone: 'plain' | 'turn' | 'warning' } {
  const { isConnected, isEngineThinking, hasUnsaved, place, view, present } = state;
  if (!isConnected)
    return {
      text: `Connection lost. ${hasUnsaved ? 'Your edits are waiting.' : 'Reconnecting…'}`,
      tone: 'warning',
    };
  if (isEngineThinking) return { text: 'The engine is thinking…', tone: 'plain' };
  if (place.own !== undefined) return { text: 'You are on your own.', tone: 'turn' };
  if (!place.isFollowing) return { text: 'The others have moved on.', tone: 'turn' };
  return { text: view.news?.text ?? turnText(reader, present.position), tone: 'plain' };
}
