import { COLORS, type Color, opposite } from '../../chess/color.js';
import { colorOf } from '../../game/game.js';
import { isRuling, wasPlayed } from '../../game/outcome.js';
import type { Seat } from '../../game/seat.js';
import { aloneWith } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import type { Settler } from '../../service/settlement.js';
import type { Core } from '../core-parts.js';
import type { Outbox } from '../outbox/outbox.js';
import { type AgendaParts, withheldIn } from './agenda.js';
import type { Departure } from './book.js';
import { keyOf } from './content.js';

/** How one of a member's finished games went by their repertoire. */
export interface GameAgainstBook {
  readonly gameId: number;
  readonly color: Color;
  readonly opponent: Seat;
  readonly departure: Departure;
  /** Another game of theirs has yet to pass that position, so their prepared move is not told. */
  readonly isWithheld: boolean;
}

/** More than anybody has under way, so that the latest finished game is among them. */
const GAMES_LOOKED_AT = 100;

/** Owes each player who has a repertoire for their side a word on it. A ruling changes no move, so it owes none. */
export function departureSettler(outbox: Outbox): Settler {
  return async (tx, { gameId, guildId, players, outcome, variant, plies }) => {
    if (variant !== 'standard' || !wasPlayed(plies) || isRuling(outcome)) return;
    const prepared = await tx.repertoire.findMany({
      where: { OR: COLORS.map((color) => ({ userId: players[color].id, color })) },
      select: { userId: true },
    });
    for (const userId of new Set(prepared.map((one) => one.userId)))
      await outbox.add(tx, { userId, kind: 'departure', aboutId: gameId }, guildId);
  };
}

/** Of that game, or else of the member's latest. */
export async function gameAgainstBook(
  parts: AgendaParts & Core<'archive'>,
  userId: string,
  gameId?: number,
): Promise<GameAgainstBook | undefined> {
  const record = await ownGame(parts, userId, gameId);
  const color = record?.game.outcome && colorOf(record.game, userId);
  if (!color || !wasPlayed(record.game.history.length)) return undefined;
  const book = await parts.repertoires.book(userId, color);
  const departure = book.departureOf(record.game.history);
  if (!departure) return undefined;
  return {
    gameId: record.id,
    color,
    opponent: record.game.players[opposite(color)],
    departure,
    isWithheld:
      departure.kind === 'left' &&
      (await withheldIn(parts, userId, book)).has(keyOf(departure.played.before)),
  };
}

async function ownGame(
  { archive }: Core<'archive'>,
  memberId: string,
  gameId?: number,
): Promise<GameRecord | undefined> {
  const own = aloneWith(memberId);
  const id =
    gameId ??
    (await archive.page(own, memberId, 0, GAMES_LOOKED_AT)).items.find(({ outcome }) => outcome)?.id;
  return id === undefined ? undefined : archive.byId(own, id);
}
