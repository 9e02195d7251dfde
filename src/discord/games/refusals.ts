import type { MoveRefusal } from '../../chess/notation/typed-move.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import type { BanRefusal } from '../../service/bans.js';
import type { ServiceRefusal, StartRefusal } from '../../service/game-service.js';
import { SECOND } from '../../support/time.js';
import type { LoadRefusal } from '../../support/work-queue.js';
import { MOVE_REFUSALS } from '../../text/move-refusal.js';
import { durationText, listed } from '../../text/phrases.js';
import { REFUSALS, type Refusal } from '../../text/refusal.js';
import { type Wording, word } from '../../text/wording.js';
import type { Context } from '../kit/invocation.js';
import { loadRefusalText } from '../kit/load-refusal.js';
import { channelLink, mention, relativeTime } from '../kit/markup.js';
import type { PostingObstacle } from '../kit/posting.js';
import { naming } from './resolver.js';

const MOST_PLACES = 5;

export const ROLE_IN_THREAD =
  'In a thread, Discord notifies at most 250 members of a role. To call a larger one, use a channel.';

export type VenueRefusal =
  | {
      readonly code:
        | 'clock-cannot-post'
        | 'engine-cannot-post'
        | 'vote-cannot-post'
        | 'thread-needs-permissions';
      readonly obstacle: PostingObstacle;
    }
  | { readonly code: 'no-thread-here'; readonly link: string }
  | { readonly code: 'place-closed' }
  | { readonly code: 'thread-wait'; readonly wait: number }
  | { readonly code: 'thread-refused'; readonly cause: string };

export type ChatRefusal =
  Refusal | ServiceRefusal | StartRefusal | VenueRefusal | LoadRefusal | BanRefusal | HelpRefusal;

/** A feature with refusals of its own adds its words to these. */
export const CHAT_REFUSALS: Wording<ChatRefusal> = {
  ...REFUSALS,
  'no-game': () =>
    'There is no live game in this channel. Start one with `/challenge`, or find yours with `/games`.',
  stale: () => 'The position has changed since then, so that tap did nothing. Use the latest board.',
  'by-vote': () => 'That game is played by vote, and a team has no such move.',
  'maybe-resent': () =>
    'That is the move that you have just played, and it has been answered. Look at the board first.',
  overtaken: () => 'The position changed while that was on its way. Look at the board first.',
  'own-game': () =>
    'You play in that game, and it counts for a rating or an event, so another arbiter has to rule on it.',
  banned: ({ until }) =>
    `An arbiter has banned you from challenges, events and votes in this server. ${until ? `The ban ends ${relativeTime(until)}.` : 'Only an arbiter can lift that.'}`,
  'live-game-help': ({ whose }) =>
    `The engine gives no help in a live game, and this is too close to ${whose === 'own' ? 'a live game of yours' : 'a game that others are playing'}. Ask again when that game is over, or has moved on.`,
  'homework-help': ({ homework, position }) =>
    `The engine gives no help with homework, and this is too close to a position of yours. Solve it or give it up first: \`/homework solve ${naming('homework', { id: homework })} position:${position}\`.`,
  'rematch-exists': () => 'A rematch of that game has been offered or started already.',
  'queue-full': loadRefusalText,
  'own-queue-full': loadRefusalText,
  'too-many-requests': loadRefusalText,
  'channel-busy': () => 'Another game has just started there. Please try again.',
  'vote-cannot-post': ({ obstacle }) =>
    `I post each vote's result by myself, and ${obstacleText(obstacle, 'here')}.`,
  'clock-cannot-post': ({ obstacle }) =>
    `A game with a clock needs me to post by myself, and ${obstacleText(obstacle, 'here')}, or play with \`time:none\`.`,
  'engine-cannot-post': ({ obstacle }) =>
    `I post the computer's moves by myself, and ${obstacleText(obstacle, 'here')}.`,
  'thread-needs-permissions': ({ obstacle }) =>
    `This game needs a thread of its own, and ${obstacleText(obstacle, 'here')}, or use another channel.`,
  'no-thread-here': ({ link }) =>
    `A game is being played here (${link}), and no thread can be made in this kind of channel. Use a text channel, or wait for it to end.`,
  'place-closed': () =>
    "That game's channel is gone, or I cannot post in it. Start a game in Discord with `/challenge`.",
  'thread-wait': ({ wait }) =>
    `This game needs a thread of its own, and Discord lets me make no more here for ${durationText(Math.ceil(wait / SECOND) * SECOND)}. Try again then, or use a channel that has no game.`,
  'thread-refused': ({ cause }) =>
    `This game needs a thread of its own, and Discord would not make one: ${cause}. Try again later, or use another channel.`,
};

/** Whether it is the text that was at fault, and not the moment or the member. */
export function isMoveRefusal(refusal: ChatRefusal): refusal is MoveRefusal {
  return refusal.code in MOVE_REFUSALS;
}

/** The cause and its remedy, with no full stop. `where` is such as "here". */
export function obstacleText(obstacle: PostingObstacle, where: string): string {
  return obstacle.kind === 'permissions'
    ? `${where} I lack the ${listed(obstacle.missing)} permission. Ask a moderator to grant it`
    : `${where} I cannot, as I have not been added to the private thread. Mention ${mention(obstacle.botId)} in it to add me`;
}

export function gamesElsewhereText(games: readonly { readonly channelId: string }[]): string {
  const places = games.slice(0, MOST_PLACES).map(({ channelId }) => channelLink(channelId));
  return games.length === 1
    ? `Your game is in ${places.join()}, and not here, so that did nothing. Send it there.`
    : `You have no game here, so that did nothing. Send it where you play: ${listed(places, 'or')}. \`/games\` lists them all.`;
}

/** A refusal for a reader outside Discord, where its timestamps mean nothing. */
export function withTimesSpeltOut(text: string, now: number): string {
  return text.replace(
    /<t:(\d+):R>/g,
    (_stamp, seconds: string) => `in ${durationText(Number(seconds) * SECOND - now)}`,
  );
}

/** Every refusal is private and changes nothing. */
export function tellRefusal({ reply }: Context, refusal: ChatRefusal): Promise<void> {
  return reply.tell(word(CHAT_REFUSALS, refusal));
}
