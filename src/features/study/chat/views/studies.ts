import type { APIButtonComponent } from 'discord.js';
import { moveCount } from '../../../../chess/tree/move-tree.js';
import { obstacleValues } from '../../../../discord/games/refusals.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import {
  channelLink,
  inert,
  lines,
  mention,
  playerName,
  roleMention,
  shortName,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { PostingObstacle } from '../../../../discord/kit/posting.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { NO_SERVER } from '../../../../support/shards.js';
import { quoted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { type Study, type StudyHead } from '../../study.js';
import { STUDY_LIMITS } from '../../values.js';
import { titleOf } from './board.js';
import { DELETE_STUDY, EXPLORE } from './ids.js';

export function noThreadText(reader: Reader, cause: PostingObstacle | string): string {
  return typeof cause === 'string'
    ? reader.say('study-thread-refused', { cause: inert(cause) })
    : reader.say('study-cannot-post', obstacleValues(reader, cause));
}

export function studyLabel(reader: Reader, study: Pick<StudyHead, 'name' | 'ownerId'>): string {
  return reader.say('study-label', { study: playerName(study), member: mention(study.ownerId) });
}

export function noSuchStudyText(reader: Reader, typed: string): string {
  return reader.say('study-not-found', { typed: quoted(typed) });
}

export function exploreButtons(reader: Reader, { id, guildId, game }: GameRecord): APIButtonComponent[] {
  return game.history.length > 0 && guildId !== NO_SERVER
    ? [button(reader.say('study-explore-button'), EXPLORE.make({ game: id }))]
    : [];
}

export function openedNews(reader: Reader, study: StudyHead): string {
  return lines(
    reader.say(study.editors.isEveryone ? 'study-opened-for-everyone' : 'study-opened', {
      member: mention(study.ownerId),
    }),
    smallPrint(reader.say('study-how-to-use')),
  );
}

export function whereText(reader: Reader, study: StudyHead, isNew: boolean): string {
  return reader.say(isNew ? 'study-open' : 'study-already-open', {
    title: titleOf(reader, study),
    channel: channelLink(study.threadId ?? study.placeId),
  });
}

export function editorsText(
  reader: Reader,
  { ownerId, editors: { isEveryone, roleId, memberIds } }: StudyHead,
): string {
  if (isEveryone) return reader.say('study-everyone-may-edit');
  return reader.say('study-editors', {
    member: reader.list([
      mention(ownerId),
      ...(roleId ? [roleMention(roleId)] : []),
      ...memberIds.map(mention),
    ]),
  });
}

export function listText(reader: Reader, own: readonly StudyHead[]): string {
  if (own.length === 0) return reader.say('study-list-empty');
  return lines(
    reader.say('study-list-heading', { own: own.length, mostStudies: STUDY_LIMITS.studies }),
    ...own.map(({ id, name, threadId }) =>
      threadId
        ? `**${id}** ${channelLink(threadId)} ${shortName(name)}`
        : reader.say('study-no-thread', { id, name: shortName(name) }),
    ),
    smallPrint(reader.say('study-list-footer')),
  );
}

export function deleteStudyQuestion(reader: Reader, study: Study): Message {
  const title = titleOf(reader, study);
  return {
    content: lines(
      study.chapters.length > 1
        ? reader.say('study-delete-chapters-question', { title, count: study.chapters.length })
        : reader.say('study-delete-question', { title, moveCount: moveCount(study.game.tree) }),
      smallPrint(reader.say('study-how-to-delete', { naming: naming('study', study) })),
    ),
    rows: buttonRows([
      button(reader.say('study-delete-study-button'), DELETE_STUDY.make({ study: study.id }), 'danger'),
    ]),
  };
}
