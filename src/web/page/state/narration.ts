import { type Color, opposite } from '../../../chess/color.js';
import type { Ply } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import type { Position } from '../../../chess/position.js';
import { squareName } from '../../../chess/square.js';
import type { Variant } from '../../../chess/variant.js';
import { sideName } from '../../../words/phrases.js';
import { turnText } from '../../../words/position.js';
import { spokenMove } from '../../../words/spoken-move.js';
import { dutyText, explosionText, extrasLines, holdingsLines, variantLabel } from '../../../words/variant.js';
import type { GameView, Table } from '../../protocol.js';
import { movesAdded, type StoredGame } from './stored-game.js';

type Offer = GameView['offers'][number];

const OFFERS = { draw: 'a draw', takeback: 'a takeback', rematch: 'a rematch' } as const;
/** After a long absence, only the latest moves are worth hearing. */
const MOST_MOVES_TOLD = 4;

/** `side` is the member's, here and below. */
export function offerText({ kind, by }: Offer, side: Color | null): string {
  const verb = kind === 'takeback' ? ['asked for', 'asks for'] : ['offered', 'offers'];
  return by === side ? `You ${verb[0]} ${OFFERS[kind]}.` : `${sideName(by)} ${verb[1]} ${OFFERS[kind]}.`;
}

export function plyText(ply: Ply): string {
  return [`${sideName(ply.before.turn)}: ${spokenMove(ply)}.`, explosionText(ply)].filter(Boolean).join(' ');
}

export function holdingsChanged(before: Position, after: Position): string[] {
  const known = holdingsLines(before);
  return holdingsLines(after).filter((line) => !known.includes(line));
}

/** The variant's name as a sentence. None for standard chess. */
export function variantLines(variant: Variant): string[] {
  const label = variantLabel(variant);
  return label ? [`${label}.`] : [];
}

export function premoveText(move: Move | undefined): string {
  if (!move) return 'Premove cancelled.';
  const start = move.drop ? `drop ${move.drop} on` : `${squareName(move.from)} to`;
  return `Premove set: ${start} ${squareName(move.to)}.`;
}

export function newOffers(before: GameView, after: GameView): Offer[] {
  return after.offers.filter(
    ({ kind, by }) => !before.offers.some((old) => old.kind === kind && old.by === by),
  );
}

/** News that is new, unless it is of an offer, which has words of its own. */
export function freshNews(before: GameView, after: GameView): string | undefined {
  const isFresh = after.news?.id !== before.news?.id && newOffers(before, after).length === 0;
  return isFresh ? after.news?.text : undefined;
}

export function greeting({ view, history }: StoredGame, { side, variant }: Table): string[] {
  const { lastPly, position } = history;
  return [
    ...variantLines(variant),
    side ? `You play ${sideName(side)}.` : 'You are watching.',
    ...(lastPly ? [plyText(lastPly)] : []),
    ...extrasLines(position),
    view.outcome?.text ?? turnText(position),
    ...view.offers.map((offer) => offerText(offer, side)),
  ];
}

/** What has changed between two views, for a screen reader. News is told as a notice. */
export function changesTold(before: StoredGame, after: StoredGame, side: Color | null): string[] {
  const { view, history } = after;
  const added = movesAdded(before.history, history);
  const lines =
    added === undefined
      ? [
          `${freshNews(before.view, view) ? '' : 'The game has gone back. '}${sideName(history.position.turn)} to move.`,
        ]
      : history.plies().slice(before.history.length).slice(-MOST_MOVES_TOLD).map(plyText);
  lines.push(...holdingsChanged(before.history.position, history.position));
  const isOwnTurn = added !== 0 && !view.outcome && history.position.turn === side;
  const duty = isOwnTurn && dutyText(history.position);
  if (duty) lines.push(`You must ${duty}.`);
  lines.push(...newOffers(before.view, view).map((offer) => offerText(offer, side)));
  if (view.outcome && view.outcome.text !== before.view.outcome?.text) lines.push(view.outcome.text);
  if (side && !view.outcome) {
    const [was, is] = [before.view.presence[opposite(side)], view.presence[opposite(side)]];
    if (was === 'here' && is === 'gone') lines.push('Your opponent has left the board.');
    if (was === 'gone' && is === 'here') lines.push('Your opponent is back.');
  }
  if (view.clock?.pause && view.clock.pause !== before.view.clock?.pause) lines.push(view.clock.pause);
  return lines;
}
