import type { APIButtonComponent } from 'discord.js';
import { moveCount } from '../../../chess/tree/move-tree.js';
import { obstacleText } from '../../../discord/games/refusals.js';
import { naming } from '../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import {
  channelLink,
  inert,
  lines,
  mention,
  playerName,
  roleMention,
  shortName,
  smallPrint,
} from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import type { PostingObstacle } from '../../../discord/kit/posting.js';
import type { GameRecord } from '../../../service/game-record.js';
import { STUDY_LIMITS, type Study, type StudyHead } from '../../../service/study.js';
import { counted, listed, quoted } from '../../../text/phrases.js';
import { titleOf } from './board.js';
import { DELETE_STUDY, EXPLORE } from './ids.js';

export const ONE_SOURCE =
  'Give just one of `game`, `fen`, `pgn` and `file`. With a PGN, `game` says which of its games.';
export const GAME_IS_LIVE = 'That game is still being played. It can be studied once it is over.';
export const GAME_IS_HIDDEN =
  'That game was played where not everyone here can see it, and a study is open to all who read this channel. Open it where it was played.';
export const STUDY_IS_HIDDEN =
  'That study was made where not everyone here can see it, so it stays there. Send this in its channel, or in one that is as private.';
export const NO_THREAD_HERE =
  'A study needs a thread of its own, and I cannot make one here. Use a text channel, or a thread that has no game or study in it.';
export const DELETED_BOARD = 'This study has been deleted.';

export function noThreadText(cause: PostingObstacle | string): string {
  return typeof cause === 'string'
    ? `A study needs a thread of its own, and Discord would not make one: ${inert(cause)}. Try again later, or use another channel.`
    : `A study needs a thread of its own, and ${obstacleText(cause, 'here')}, or send the command in a thread.`;
}

export function studyLabel(study: Pick<StudyHead, 'name' | 'ownerId'>): string {
  return `${playerName(study)}, by ${mention(study.ownerId)}`;
}

export function noSuchStudyText(typed: string): string {
  return `There is no study ${quoted(typed)} that you can see in this server. \`/studies list\` has yours.`;
}

export function exploreButtons({ id, game }: GameRecord): APIButtonComponent[] {
  return game.history.length > 0 ? [button('Explore', EXPLORE.make({ game: id }))] : [];
}

export function openedNews(study: StudyHead): string {
  return lines(
    `${mention(study.ownerId)} opened a study${study.editors.isEveryone ? ', which everyone may edit' : ''}.`,
    smallPrint(
      '`/move` plays for either side, `/line` comments and draws, and `/studies editors` says who may.',
    ),
  );
}

export function whereText(study: StudyHead, isNew: boolean): string {
  return `${titleOf(study)} is ${isNew ? '' : 'already '}open in ${channelLink(study.threadId ?? study.placeId)}.`;
}

export function editorsText({ ownerId, editors: { isEveryone, roleId, memberIds } }: StudyHead): string {
  if (isEveryone) return 'Everyone may edit it.';
  return `Only ${listed([mention(ownerId), ...(roleId ? [roleMention(roleId)] : []), ...memberIds.map(mention)])} may edit it.`;
}

export function listText(own: readonly StudyHead[]): string {
  if (own.length === 0) return 'You have no studies in this server. Open one with `/study`.';
  return lines(
    `You have ${own.length} of at most ${STUDY_LIMITS.studies} studies in this server:`,
    ...own.map(
      ({ id, name, threadId }) =>
        `**${id}** ${threadId ? channelLink(threadId) : 'no thread'} ${shortName(name)}`,
    ),
    smallPrint('`/studies open` gives one a new thread, and `/studies delete` removes it.'),
  );
}

export function deleteStudyQuestion(study: Study): Message {
  return {
    content: lines(
      `Delete ${titleOf(study)}, with its ${counted(moveCount(study.game.tree), 'move')} and everyone's comments? That cannot be undone.`,
      smallPrint(
        `\`/studies export ${naming('study', study)}\` saves it first. Or send \`/studies delete ${naming('study', study)} confirm:True\`.`,
      ),
    ),
    rows: buttonRows([button('Delete the study', DELETE_STUDY.make({ study: study.id }), 'danger')]),
  };
}
