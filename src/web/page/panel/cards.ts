import type { History } from '../../../chess/history.js';
import { spokenWithoutCheck } from '../../../text/spoken-move.js';
import type { Deed, Offer } from '../../protocol.js';
import { button, type Keyed } from '../dom.js';
import { offerText } from '../state/narration.js';
import type { Notice, Play } from '../state/play.js';
import { card, dismissButton, type NoticeActions, noticeCard, setCards } from './card.js';
import { rulesCard } from './rules.js';

export interface CardActions extends NoticeActions {
  do(deed: Deed): void;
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
  actions: CardActions,
): void {
  const offers = (isOwn: boolean): Keyed[] =>
    play.game.view.offers
      .filter(({ by }) => (by === play.table.side) === isOwn)
      .map((offer) => offerCard(offer, play, actions));
  // A small screen has room for one, so what needs an answer comes first.
  const cards = [
    ...(isResigning ? [resignCard(actions)] : []),
    ...(play.held ? [confirmCard(play, play.held, actions)] : []),
    ...offers(false),
    ...(notice ? [noticeCard(notice, actions)] : []),
    ...(isReadingRules ? [rulesCard(play.table.variant, () => actions.toggleRules())] : []),
    ...offers(true),
    ...play.game.view.notes
      .filter(({ id }) => !dismissedNotes.has(id))
      .map(({ id, text }) => card('told note', text, () => [dismissButton(() => actions.dismissNote(id))])),
  ];
  setCards(cards);
}

function resignCard(actions: CardActions): Keyed {
  return card('question', 'Resign this game?', () => [
    button('Yes, resign', () => actions.do('resign'), 'danger weighty'),
    button('Play on', () => actions.keepPlaying(), 'takes-focus'),
  ]);
}

function confirmCard(play: Play, held: History, actions: CardActions): Keyed {
  return card('question', `Play \`${play.lastSan(held)}\`, ${spokenWithoutCheck(held.lastPly!)}?`, () => [
    button('Confirm', () => actions.confirmMove(), 'primary weighty takes-focus'),
    button('Cancel', () => actions.cancelMove()),
  ]);
}

function offerCard(offer: Offer, { table, game }: Play, actions: CardActions): Keyed {
  const [accept, decline] = ANSWERS[offer.kind];
  const possible: (readonly [Deed, string])[] = [];
  if (offer.by !== table.side) possible.push([accept, 'Accept'], [decline, 'Decline']);
  else if (offer.kind === 'rematch') possible.push(['cancel-rematch', 'Cancel']);
  const answers = possible.filter(([deed]) => game.view.deeds.includes(deed));
  const buttons = (): HTMLElement[] =>
    answers.map(([deed, label]) =>
      button(label, () => actions.do(deed), deed === accept ? 'primary weighty' : 'weighty'),
    );
  return card('offer', offerText(offer, table.side), buttons, answers.join());
}
