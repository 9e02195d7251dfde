import { NESTING_LIMIT } from '../../chess/notation/pgn-game.js';
import { STUDY_LIMITS as LIMITS, type StudyRefusal } from '../../service/study.js';
import { type Wording, word } from '../../text/wording.js';

const LIMIT_TEXTS: Record<keyof typeof LIMITS, string> = {
  studies: `You have ${LIMITS.studies} studies in this server, which is the limit. See them with \`/studies list\`, and make room with \`/studies delete\`.`,
  moves: `A study holds at most ${LIMITS.moves} half-moves in all of its lines, and that would be more. Delete a line, or use a second study.`,
  kilobytes: `A study holds at most ${LIMITS.kilobytes} kB with its comments, and that would be more. Delete a line or a comment, or use a second study.`,
  commentLength: `A comment has at most ${LIMITS.commentLength} characters. Send it as two.`,
  comments: `That move has ${LIMITS.comments} comments, which is the limit.`,
  shapes: `A position has at most ${LIMITS.shapes} arrows and circles. Clear some first.`,
  editors: `A study has at most ${LIMITS.editors} named editors. Give them a role, and name that.`,
  nameLength: `A name has at most ${LIMITS.nameLength} characters.`,
};

const STUDY_REFUSALS: Wording<StudyRefusal> = {
  'no-study': () => 'That study no longer exists, or is now in a channel that you cannot see.',
  'not-an-editor': () =>
    'The owner of this study has not made you an editor. You can still step through it by yourself, and export it.',
  'not-the-owner': () => "Only the study's owner can do that.",
  'not-the-author': () => "Only its author, or the study's owner, can delete a comment.",
  'others-line': () =>
    "That line holds what others have added, so only the study's owner can delete it. You can delete what you added.",
  'others-first': () =>
    "That would put it before a line that others have added to, which only the study's owner can do.",
  'others-remark': () =>
    "Someone else marked or drew that, so only they or the study's owner can replace or clear it.",
  'nothing-to-undo': () => 'This study has no edit left to take back.',
  'no-own-edit': () =>
    "You have no edit left to take back in this study. Only its owner can take back other people's.",
  'undo-stale': () => 'The study has been edited since then, so that did nothing. Look at it, and try again.',
  'built-upon': () =>
    "Taking back your last edit would take away what others have added, so only the study's owner can.",
  'move-deleted': () => 'That move is no longer in the study, so that did nothing.',
  'board-moved': () => 'The board has moved on since then, so that tap did nothing. Use the latest board.',
  'line-grown': () =>
    'Someone has added to that line since you were asked, so it was not deleted. Look at it, and ask again.',
  'illegal-step': () => 'That move cannot be played in that position.',
  'needs-a-move': () => 'That needs a move, and this is the start position. Step to a move first.',
  'empty-text': () => 'That text is empty.',
  unchanged: () => 'The study is like that already, so nothing was changed.',
  'nested-too-deep': () => `Variations may be nested ${NESTING_LIMIT} deep, and that would be deeper.`,
  'thread-taken': () => 'Another study has just been opened in this thread. Please try again.',
  'study-limit': ({ limit }) => LIMIT_TEXTS[limit],
};

export function studyRefusalText(refusal: StudyRefusal): string {
  return word(STUDY_REFUSALS, refusal);
}
