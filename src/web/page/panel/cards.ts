import type { History } from '../../../chess/history.js';
import type { Offer, PageAction } from '../../../features/playing/live/protocol.js';
import { spokenWithoutCheck } from '../../../text/spoken-move.js';
import { button, type Keyed } from '../dom.js';
import { reader } from '../reader.js';
import { offerText } from '../state/narration.js';
import type { Notice, Play } from '../state/play.js';
import { card, dismissButton, type NoticeControls, noticeCard, setCards } from './card.js';
import { rulesCard } from './rules.js';

export interface CardControls extends NoticeControls {
  do(action: PageAction): void;
  keepPlaying(): void;
  confirmMove(): void;
  cancelMove(): void;
  dismissNote(id: string): void;
  toggleRules(): void;
}

export interface Prompts {
  readonly notice: Notice | undefined;
  readonly dismissedNotes: ReadonlySet<string>;
  readonly isResigning: boolean;
  readonly isReadingRules: boolean;
}

const ANSWERS = {
  draw: ['accept-draw', 'decline-draw'],
  takeback: ['accept-takeback', 'decline-takeback'],
  rematch: ['accept-rematch', 'decline-rematch'],
} as const;

/** Questions, offers and notices. They have a place of their own, off the board, and never move it. */
export function showCards(
  play: Play,
  { notice, dismissedNotes, isResigning, isReadingRules }: Prompts,
  controls: CardControls,
): void {
  const offers = (isOwn: boolean): Keyed[] =>
    play.game.view.offers
      .filter(({ by }) => (by === play.info.side) === isOwn)
      .map((offer) => offerCard(offer, play, controls));
  // A small screen has room for one, so what needs an answer comes first.
  const cards = [
    ...(isResigning ? [resignCard(controls)] : []),
    ...(play.held ? [confirmCard(play, play.held, controls)] : []),
    ...offers(false),
    ...(notice ? [noticeCard(notice, controls)] : []),
    ...(isReadingRules ? [rulesCard(play.info.variant, () => controls.toggleRules())] : []),
    ...offers(true),
    ...play.game.view.notes
      .filter(({ id }) => !dismissedNotes.has(id))
      .map(({ id, text }) => card('told note', text, () => [dismissButton(() => controls.dismissNote(id))])),
  ];
  setCards(cards);
}

function resignCard(controls: CardControls): Keyed {
  return card('question', reader.say('page-resign-question'), () => [
    button(reader.say('page-yes-resign-button'), () => controls.do('resign'), 'danger weighty'),
    button(reader.say('page-play-on-button'), () => controls.keepPlaying(), 'takes-focus'),
  ]);
}

function confirmCard(play: Play, held: History, controls: CardControls): Keyed {
  return card(
    'question',
    reader.say('page-confirm-question', {
      move: play.lastSan(held),
      spoken: spokenWithoutCheck(reader, held.lastPly!),
    }),
    () => [
      button(reader.say('page-confirm-button'), () => controls.confirmMove(), 'primary weighty takes-focus'),
      button(reader.say('chat-cancel-button'), () => controls.cancelMove()),
    ],
  );
}

function offerCard(offer: Offer, { info, game }: Play, controls: CardControls): Keyed {
  const [accept, decline] = ANSWERS[offer.kind];
  const possible: (readonly [PageAction, string])[] = [];
  if (offer.by !== info.side)
    possible.push([accept, reader.say('chat-accept-button')], [decline, reader.say('chat-decline-button')]);
  else if (offer.kind === 'rematch') possible.push(['cancel-rematch', reader.say('chat-cancel-button')]);
  const answers = possible.filter(([action]) => game.view.actions.includes(action));
  const buttons = (): HTMLElement[] =>
    answers.map(([action, label]) =>
      button(label, () => controls.do(action), action === accept ? 'primary weighty' : 'weighty'),
    );
  return card('offer', offerText(offer, info.side), buttons, answers.join());
}
