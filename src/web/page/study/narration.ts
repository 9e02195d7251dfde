import { commentsOf, ROOT, shapesOf, variationStart } from '../../../chess/tree/move-tree.js';
import { continuationText, markMeanings, moveName } from '../../../text/move-names.js';
import { sentences } from '../../../text/phrases.js';
import { turnText } from '../../../text/position.js';
import { shapesText } from '../../../text/shapes.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { explosionText, holdingsLines } from '../../../text/variant.js';
import { reader } from '../reader.js';
import type { StudyState } from './study-state.js';

/** All that the page shows of the move on the board, for a screen reader. */
export function moveTold({ node, present, place: { tree } }: StudyState): string {
  const spoken = present.lastPly ? spokenMove(reader, present.lastPly) : reader.say('study-pass');
  const shapes = shapesOf(node);
  return sentences(
    node.id === ROOT
      ? reader.say('studypage-start-position')
      : `${[moveName(reader, tree, node), spoken, ...markMeanings(reader, node)].join(', ')}.`,
    present.lastPly && explosionText(reader, present.lastPly),
    ...holdingsLines(reader, present.position),
    variationStart(tree, node.id) && reader.say('studypage-variation'),
    ...commentsOf(node).map(
      ({ author, text }) => `${author?.name ?? reader.say('studypage-comment')}: ${text}`,
    ),
    shapes.length > 0 && reader.say('study-drawn', { shapes: shapesText(reader, shapes) }),
    turnText(reader, present.position),
    node.children.length > 1 && continuationText(reader, tree, node),
  );
}

export function statusOf(state: StudyState): { text: string; tone: 'plain' | 'turn' | 'warning' } {
  const { isConnected, isEngineThinking, hasUnsaved, place, view, present } = state;
  if (!isConnected)
    return {
      text: sentences(
        reader.say('studypage-connection-lost'),
        reader.say(hasUnsaved ? 'studypage-edits-waiting' : 'studypage-reconnecting'),
      ),
      tone: 'warning',
    };
  if (isEngineThinking) return { text: reader.say('studypage-engine-thinking'), tone: 'plain' };
  if (place.own !== undefined || state.isInOtherChapter)
    return { text: reader.say('studypage-on-your-own-news'), tone: 'turn' };
  if (!place.isFollowing) return { text: reader.say('studypage-others-moved'), tone: 'turn' };
  return { text: view.news?.text ?? turnText(reader, present.position), tone: 'plain' };
}
