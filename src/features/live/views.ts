import { versus } from '../../discord/board/board-news.js';
import { buttonRows, linkButton } from '../../discord/kit/components.js';
import { inert, lines, smallPrint } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { colorOf, hasTeam } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { LINK_LIFETIME } from '../../service/live-links.js';
import type { StudyHead } from '../../service/study.js';
import { durationText, sideName } from '../../text/phrases.js';

export const LIVE_IS_OFF =
  'This bot has no live board: whoever runs it can turn that on with `PUBLIC_URL`. You can play here, with `/move` or the menus.';

export const NO_STUDY = 'That study has been deleted, or is now in a channel that you cannot see.';

export const LIVE_NOTES = [
  'The live board is a web page for the same game: drag or tap the pieces, premove, and see the clocks run. Any move can still be made here.',
  'While both players are there the channel stays quiet, and one who leaves the page is called here again.',
  'Your link is private, and asking for a new one ends it. Anyone who can see the game gets a link of their own, to watch.',
  "In a study's thread it opens the study, where everyone follows one board.",
  'Without sight, use its Move field. It takes all that `/move` takes, and after a `?` all that `/describe` takes.',
];

export function linkMessage({ id, game }: GameRecord, memberId: string, url: string): Message {
  const side = colorOf(game, memberId);
  const use = side
    ? `You ${game.outcome ? 'played' : 'play'} ${sideName(side)}. Keep this link to yourself: whoever has it can play as you.`
    : `This link is for you to watch.${hasTeam(game) && !game.outcome ? ' Votes are cast here in Discord.' : ''}`;
  return withLink([`Game ${id}, ${versus(game)}.`, use], side && !game.outcome ? 'Play' : 'Watch', url);
}

export function studyLinkMessage({ id, name }: StudyHead, url: string): Message {
  const use = 'Keep this link to yourself: whoever has it can edit and comment as you.';
  return withLink([`Study ${id}, ${inert(name)}.`, use], 'Open', url);
}

function withLink(opening: readonly string[], label: string, url: string): Message {
  return {
    content: lines(
      ...opening,
      // The brackets keep Discord from making a preview.
      `[Open the live board](<${url}>)`,
      smallPrint(`It lasts ${durationText(LINK_LIFETIME)}. Asking for a new one ends it.`),
    ),
    rows: buttonRows([linkButton(label, url)]),
  };
}
