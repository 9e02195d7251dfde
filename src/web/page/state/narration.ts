import { type Color, opposite } from '../../../chess/color.js';
import type { History, Ply } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { localSan, type Notation } from '../../../chess/notation/language.js';
import { lineSan } from '../../../chess/notation/san.js';
import type { Position } from '../../../chess/position.js';
import { squareName } from '../../../chess/square.js';
import type { Variant } from '../../../chess/variant.js';
import type { Offer } from '../../../features/playing/live/protocol.js';
import { sentences } from '../../../text/phrases.js';
import { turnText } from '../../../text/position.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { dutyOf, explosionText, extrasLines, holdingsLines, variantLabel } from '../../../text/variant.js';
import { reader } from '../reader.js';
import type { GameInfo, GameView } from '../wording/game.js';
import { movesAdded, type StoredGame } from './stored-game.js';

/** After a long absence, only the latest moves are worth hearing. */
const MOST_MOVES_TOLD = 4;

/** `side` is the member's, here and below. */
export function offerText({ kind, by, plies }: Offer, side: Color | null): string {
  const offer = { kind, plies: plies ?? 0 };
  return by === side ? reader.say('page-own-offer', offer) : reader.say('page-offer', { ...offer, by });
}

export function plyText(ply: Ply): string {
  return sentences(
    `${reader.side(ply.before.turn)}: ${spokenMove(reader, ply)}.`,
    explosionText(reader, ply),
  );
}

export function holdingsChanged(before: Position, after: Position): string[] {
  const known = holdingsLines(reader, before);
  return holdingsLines(reader, after).filter((line) => !known.includes(line));
}

/** The variant's name as a sentence. None for standard chess. */
export function variantLines(variant: Variant): string[] {
  const label = variantLabel(reader, variant);
  return label ? [`${label}.`] : [];
}

export function premoveText(move: Move | undefined): string {
  if (!move) return reader.say('page-premove-cancelled');
  return move.drop
    ? reader.say('page-premove-drop', { drop: move.drop, to: squareName(move.to) })
    : reader.say('page-premove-move', { from: squareName(move.from), to: squareName(move.to) });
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

/** The moves that `after` no longer has, if it is an earlier position of the same game. */
export function undoneText(before: History, after: History, notation: Notation): string | undefined {
  if (!movesAdded(after, before)) return undefined;
  return reader.say('page-undone', { move: localSan(lineSan(before.plies().slice(after.length)), notation) });
}

export function greeting({ view, history }: StoredGame, { side, variant }: GameInfo): string[] {
  const { lastPly, position } = history;
  return [
    ...variantLines(variant),
    side ? reader.say('page-you-play', { side: reader.side(side) }) : reader.say('page-watching'),
    ...(lastPly ? [plyText(lastPly)] : []),
    ...extrasLines(reader, position),
    view.outcome?.text ?? turnText(reader, position),
    ...view.offers.map((offer) => offerText(offer, side)),
    ...view.notes.map(({ text }) => text),
  ];
}

/** What has changed between two views, for a screen reader. News is told as a notice. */
export function changesTold(before: StoredGame, after: StoredGame, side: Color | null): string[] {
  const { view, history } = after;
  const added = movesAdded(before.history, history);
  const lines =
    added === undefined
      ? [
          sentences(
            !freshNews(before.view, view) && reader.say('page-game-gone-back'),
            reader.say('page-turn-news', { side: reader.side(history.position.turn) }),
          ),
        ]
      : history.plies().slice(before.history.length).slice(-MOST_MOVES_TOLD).map(plyText);
  lines.push(...holdingsChanged(before.history.position, history.position));
  const isOwnTurn = added !== 0 && !view.outcome && history.position.turn === side;
  const duty = isOwnTurn ? dutyOf(history.position) : 'none';
  if (duty !== 'none') lines.push(reader.say(duty === 'capture' ? 'page-must-capture' : 'page-must-finish'));
  lines.push(...newOffers(before.view, view).map((offer) => offerText(offer, side)));
  if (view.outcome && view.outcome.text !== before.view.outcome?.text) lines.push(view.outcome.text);
  for (const { id, text } of view.notes)
    if (!before.view.notes.some((old) => old.id === id)) lines.push(text);
  if (side && !view.outcome) {
    const [was, is] = [before.view.presence[opposite(side)], view.presence[opposite(side)]];
    if (is && is !== was) lines.push(reader.say(`page-opponent-is-${is}`));
  }
  if (view.clock?.pause && view.clock.pause !== before.view.clock?.pause) lines.push(view.clock.pause);
  return lines;
}
