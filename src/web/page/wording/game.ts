import type { Color } from '../../../chess/color.js';
import { opposite } from '../../../chess/color.js';
import { OFFER_REFUSALS } from '../../../features/challenges/text.js';
import type {
  ClockState,
  GameMessage,
  GameReply,
  GameServerMessage,
  InfoMessage,
  News,
  Note,
  PageRefusal,
} from '../../../features/playing/live/protocol.js';
import { makeTimeControl } from '../../../game/time-control.js';
import { clocksText } from '../../../text/clocks.js';
import { capitalised } from '../../../text/language.js';
import { endingText, scoreText, timeControlText } from '../../../text/outcome.js';
import { dotted } from '../../../text/phrases.js';
import { REFUSALS } from '../../../text/refusal.js';
import { variantLabel } from '../../../text/variant.js';
import type { Wording } from '../../../text/wording.js';
import { word } from '../../../text/wording.js';
import type { Answered, SharedRefusal } from '../../protocol.js';
import { reader } from '../reader.js';
import { type Answer, questionTold, refusalTold, SHARED_REFUSALS, told } from './answers.js';
import type { EventView } from './event.js';
import { eventView } from './event.js';

/** `terms` is such as `3+2 · rated`. */
export type GameInfo = InfoMessage & { readonly terms: string };

export type ClockView = Omit<ClockState, 'pause'> & { readonly pause: string | null };

export interface GameView extends Omit<GameMessage, 'clock' | 'news' | 'notes' | 'outcome'> {
  readonly clock: ClockView | null;
  /** Null if the moves or the outcome say it all. */
  readonly news: { readonly id: number; readonly text: string } | null;
  readonly notes: readonly { readonly id: string; readonly text: string }[];
  readonly outcome: { readonly score: string; readonly text: string; readonly winner: Color | null } | null;
}

export type GameUpdate =
  GameInfo | GameView | EventView | Answer | Extract<GameServerMessage, { type: 'next' }>;

type NameOf = (color: Color) => string;

/** Words the messages of one game's socket. It keeps the players' names, which come before anything that needs them. */
export function gameWording(): (message: GameServerMessage) => GameUpdate {
  let players: InfoMessage['players'];
  const nameOf: NameOf = (color) => players[color].name;
  return (message) => {
    switch (message.type) {
      case 'info':
        players = message.players;
        return { ...message, terms: termsText(message) };
      case 'game':
        return gameView(message, nameOf);
      case 'event':
        return eventView(message);
      case 'answer':
        return answerOf(message);
      case 'next':
        return message;
    }
  };
}

const watching = (): string => 'You are watching this game, and cannot play in it.';

const PAGE_REFUSALS: Wording<PageRefusal | SharedRefusal> = {
  ...REFUSALS,
  ...SHARED_REFUSALS,
  ...OFFER_REFUSALS,
  stale: () => 'The position has changed since then, so that did nothing.',
  'not-a-player': watching,
  'own-game': watching,
  'unfit-position': 'computer-unfit-position',
  'too-many-games': (_reader, { limit }) => reader.say('computer-live-games-against', { limit }),
  'no-game': () => 'That game has been deleted.',
  'too-late': () => 'Your time had run out, so that move was not played.',
  'crossed-takeback': () => 'Your opponent has just asked for a takeback. Answer that first.',
  'no-rematch': () => 'This game can have no rematch just now.',
  'channel-hidden': () => "You can no longer see this game's channel, so you cannot start a game there.",
  help: () =>
    'Type a move such as `e4`, `Nf3` or `knight to f3`, or a question such as `? my pieces` or `? clocks`.',
  'has-a-button': (_reader, { name }) =>
    `That is no move: use the ${capitalised(name)} button, when there is one.`,
};

function answerOf(answer: Answered<GameReply>): Answer {
  const { type, id } = answer;
  if (answer.kind === 'refused')
    return { type, id, ...refusalTold(word(reader, PAGE_REFUSALS, answer.refusal), answer.likely) };
  if (answer.kind === 'question') return { type, id, ...questionTold(answer) };
  return answer.kind === 'clocks' ? { type, id, ...told(clocksText(reader, answer, answer.now)) } : answer;
}

function termsText({ timeControl, isRated, variant }: InfoMessage): string {
  return dotted(
    timeControl.kind === 'minutes' ? makeTimeControl(timeControl) : timeControlText(reader, timeControl),
    reader.say(isRated ? 'chess-rated' : 'chess-unrated'),
    variantLabel(reader, variant),
  );
}

function gameView(message: GameMessage, nameOf: NameOf): GameView {
  const { clock, news, notes, outcome } = message;
  const text = newsText(news, message, nameOf);
  return {
    ...message,
    clock: clock && { ...clock, pause: clock.pause && pauseText(clock.pause) },
    news: text ? { id: news.id, text } : null,
    notes: notes.map((note) => ({ id: note.id, text: noteText(note, nameOf) })),
    outcome: outcome && {
      score: scoreText(reader, outcome),
      text: endingText(reader, outcome, nameOf),
      winner: outcome.winner ?? null,
    },
  };
}

function pauseText(pause: NonNullable<ClockState['pause']>): string {
  return pause === 'discord-down'
    ? 'The clocks stand while Discord cannot be reached.'
    : `Paused for ${reader.duration(pause.awayFor)}: a player is away.`;
}

function noteText(note: Note, name: NameOf): string {
  switch (note.code) {
    case 'computer-waits':
      return reader.say(`computer-wait-${note.wait}`);
    case 'rematch-declined':
      return `${name(note.by)} declined the rematch.`;
    case 'rematch-withdrawn':
      return `${name(note.by)} withdrew the offer of a rematch.`;
    case 'unrated': {
      const reason = reader.say('rating-only-games-day', { gamesADayForAPair: note.limit, kind: note.kind });
      return note.unlessLasts === undefined
        ? `Not rated: ${reason}.`
        : `Not rated, unless it lasts ${reader.duration(note.unlessLasts)} more: ${reason}.`;
    }
    case 'decider':
      return 'This game decides the match, and Black wins it by a draw.';
  }
}

function newsText(notice: News, { outcome }: GameMessage, name: NameOf): string | undefined {
  switch (notice.kind) {
    case 'move':
      return notice.conditional
        ? `${name(notice.by)} had stored that reply as a conditional move.`
        : undefined;
    case 'declined':
      return notice.offer === 'draw'
        ? `${name(notice.by)} declined the draw.`
        : `${name(notice.by)} declined the takeback.`;
    case 'taken-back':
      return `The last move by ${name(notice.by)} was taken back.`;
    case 'berserk':
      return `${name(notice.by)} goes berserk.`;
    case 'gave':
      return `${name(notice.by)} gave ${name(opposite(notice.by))} ${reader.duration(notice.extra)} more.`;
    case 'extended':
      return `${notice.moderator.name} gave each side ${reader.duration(notice.extra)} more.`;
    case 'corrected':
      return `${notice.moderator.name} changed this game's result.`;
    case 'away':
      return `${name(notice.by)} is away.`;
    case 'back':
      return `${name(notice.by)} is back.`;
    case 'resumed':
      return 'The bot was away for a while. That time has been given back.';
    case 'restored':
      return 'The bot was restored from a backup, and the game is back at this position.';
    case 'displaced':
    case 'revived':
      return "The game's thread was deleted or locked, and it goes on in a new one.";
    case 'unpaused':
      return 'The pause is over.';
    case 'left-behind':
      return 'Your next game has begun. You have a newer link for it: find that in Discord.';
    case 'end':
      if (notice.moderator) return `${notice.moderator.name} ended this game.`;
      return notice.by && outcome?.reason === 'aborted' ? `${name(notice.by)} called it off.` : undefined;
    default:
      return undefined;
  }
}
