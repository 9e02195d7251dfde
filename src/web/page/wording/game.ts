import { type Color, opposite } from '../../../chess/color.js';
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
import { endingText, scoreText, timeControlText } from '../../../text/outcome.js';
import { dotted } from '../../../text/phrases.js';
import { REFUSALS } from '../../../text/refusal.js';
import { variantLabel } from '../../../text/variant.js';
import { type Wording, word } from '../../../text/wording.js';
import type { Answered, SharedRefusal } from '../../protocol.js';
import { reader } from '../reader.js';
import { type Answer, questionTold, refusalTold, SHARED_REFUSALS, told } from './answers.js';
import { type EventView, eventView } from './event.js';
import { hintTold } from './hint.js';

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

const watching = (): string => reader.say('page-only-watching');

const PAGE_REFUSALS: Wording<PageRefusal | SharedRefusal> = {
  ...REFUSALS,
  ...SHARED_REFUSALS,
  ...OFFER_REFUSALS,
  stale: 'page-stale',
  'not-a-player': watching,
  'own-game': watching,
  'no-arbiters': watching,
  'several-games': 'page-no-game',
  'unfit-position': 'computer-unfit-position',
  'too-many-games': (_reader, { limit }) => reader.say('computer-too-many-games', { limit }),
  'no-game': 'page-no-game',
  'too-late': 'page-too-late',
  'crossed-takeback': 'page-crossed-takeback',
  'no-rematch': 'page-no-rematch',
  'channel-hidden': 'page-channel-hidden',
  help: 'page-help',
  'no-hints': 'page-no-hints',
  'has-a-button': (_reader, { name }) => reader.say('page-has-a-button', { name }),
};

function answerOf(answer: Answered<GameReply>): Answer {
  const { type, id } = answer;
  if (answer.kind === 'refused')
    return { type, id, ...refusalTold(word(reader, PAGE_REFUSALS, answer.refusal), answer.likely) };
  if (answer.kind === 'hint') return { type, id, ...hintTold(answer) };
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
    ? reader.say('page-outage')
    : reader.say('page-paused', { duration: reader.duration(pause.awayFor) });
}

function noteText(note: Note, name: NameOf): string {
  switch (note.code) {
    case 'computer-waits':
      return reader.say(`computer-wait-${note.wait}`);
    case 'rematch-declined':
      return reader.say('page-rematch-declined', { name: name(note.by) });
    case 'rematch-withdrawn':
      return reader.say('page-rematch-withdrawn', { name: name(note.by) });
    case 'unrated': {
      const reason = reader.say('rating-pair-limit', { limit: note.limit, kind: note.kind });
      return note.unlessLasts === undefined
        ? reader.say('page-not-rated', { reason })
        : reader.say('page-not-rated-unless', { duration: reader.duration(note.unlessLasts), reason });
    }
    case 'decider':
      return reader.say('board-decider');
  }
}

function newsText(notice: News, { outcome }: GameMessage, name: NameOf): string | undefined {
  switch (notice.kind) {
    case 'move':
      return notice.conditional ? reader.say('page-conditional-move', { name: name(notice.by) }) : undefined;
    case 'declined':
      return reader.say(notice.offer === 'draw' ? 'page-declined-draw' : 'page-declined-takeback', {
        name: name(notice.by),
      });
    case 'taken-back':
      return reader.say('board-taken-back', { name: name(notice.by) });
    case 'berserk':
      return reader.say('page-goes-berserk', { name: name(notice.by) });
    case 'gave':
      return reader.say('board-gave', {
        name: name(notice.by),
        opponent: name(opposite(notice.by)),
        duration: reader.duration(notice.extra),
      });
    case 'extended':
      return reader.say('page-extended', {
        name: notice.moderator.name,
        duration: reader.duration(notice.extra),
      });
    case 'corrected':
      return reader.say('page-corrected', { name: notice.moderator.name });
    case 'away':
      return reader.say('page-away', { name: name(notice.by) });
    case 'back':
      return reader.say('page-back', { name: name(notice.by) });
    case 'resumed':
      return reader.say('page-resumed');
    case 'restored':
      return reader.say('page-restored');
    case 'displaced':
    case 'revived':
      return reader.say('page-revived');
    case 'unpaused':
      return reader.say('page-unpaused');
    case 'left-behind':
      return reader.say('page-left-behind');
    case 'end':
      if (notice.moderator) return reader.say('page-ended-game', { name: notice.moderator.name });
      return notice.by && outcome?.reason === 'aborted'
        ? reader.say('page-called-off', { name: name(notice.by) })
        : undefined;
    case 'start':
    case 'offer':
    case 'reminder':
      return undefined;
  }
}
