import { versus } from '../../../discord/board/board-news.js';
import { inert } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { colorOf, hasTeam } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import { sentences } from '../../../text/phrases.js';
import type { Phrase, Reader } from '../../../text/reader.js';
import { withLink } from '../../link-message.js';
import type { StudyHead } from '../../study/study.js';

export const LIVE_NOTES: readonly Phrase[] = [
  'live-note-page',
  'live-note-quiet',
  'live-note-link',
  'live-note-study',
  'live-note-without-sight',
];

export function linkMessage(
  reader: Reader,
  { id, game }: GameRecord,
  memberId: string,
  url: string,
): Message {
  const side = colorOf(game, memberId);
  const use = side
    ? reader.say(game.outcome ? 'live-you-played' : 'live-you-play', { side })
    : sentences(
        reader.say('live-you-watch'),
        hasTeam(game) && !game.outcome && reader.say('live-votes-in-chat'),
      );
  return withLink(
    reader,
    [reader.say('live-game', { id, versus: versus(reader, game) }), use],
    reader.say(side && !game.outcome ? 'live-play-button' : 'live-watch-button'),
    url,
  );
}

export function studyLinkMessage(reader: Reader, { id, name }: StudyHead, url: string): Message {
  const use = reader.say('live-study-link-private');
  return withLink(
    reader,
    [reader.say('live-study', { id, name: inert(name) }), use],
    reader.say('live-open-button'),
    url,
  );
}
