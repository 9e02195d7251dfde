import type { APIButtonComponent } from 'discord.js';
import { type Color, opposite } from '../../../chess/color.js';
import type { Variant } from '../../../chess/variant.js';
import { VARIANTS } from '../../../chess/variant.js';
import type { Addition } from '../../../discord/board/board-message.js';
import { CHAT_REFUSALS, type ChatRefusal } from '../../../discord/games/refusals.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { lines, messageLink, placeLink, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { bothHaveMoved, isComputersTurn } from '../../../game/game.js';
import { ratingOf } from '../../../game/seat.js';
import type { GameRecord } from '../../../service/game-record.js';
import { NO_SERVER } from '../../../support/shards.js';
import { sentences } from '../../../text/phrases.js';
import { pieceHint } from '../../../text/piece-hint.js';
import type { Reader } from '../../../text/reader.js';
import type { Wording } from '../../../text/wording.js';
import { plyWriter } from '../../../text/written-moves.js';
import { type ComputerRefusal, MOST_COMPUTER_GAMES } from '../computer-games.js';
import { type Hint, type HintRefusal, hasHints } from '../hints.js';
import { DEFAULT_LEVEL } from '../levels.js';
import type { Wait } from '../opponent.js';
import { followerIn } from '../own-strength.js';

export const COMPUTER_REFUSALS: Wording<ComputerRefusal | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'unfit-position': 'computer-unfit-position',
  'too-many-games': (reader, { games }) => {
    const places = games
      .slice(0, MOST_COMPUTER_GAMES)
      .map((game) => (game.guildId === NO_SERVER ? messageLink(game, game.boardMessageId) : placeLink(game)));
    return reader.say('computer-too-many-games-listed', {
      limit: MOST_COMPUTER_GAMES,
      places: reader.list(places, 'or'),
    });
  },
};

export function waitingMessage(reader: Reader, wait: Wait): Message {
  return { content: reader.say('computer-waiting', { wait: reader.say(`computer-wait-${wait}`) }) };
}

export const PLAY_COMPUTER = customId('computer', { variant: VARIANTS });

export const PLAY_WEAKEST = customId('computer-weakest', {});

export function computerButton(reader: Reader, variant: Variant = 'standard'): APIButtonComponent {
  return button(reader.say('computer-button'), PLAY_COMPUTER.make({ variant }));
}

/** The button has White, no clock and the usual start, so it is offered only where that is what was asked. */
export function notModelledMessage(reader: Reader, variant: Variant, hasButton: boolean): Message {
  const label = reader.say('computer-level-button', { level: DEFAULT_LEVEL });
  return {
    content: reader.say('computer-not-modelled'),
    rows: buttonRows(hasButton ? [button(label, PLAY_COMPUTER.make({ variant }))] : []),
  };
}

export const HINT = customId('hint', { game: 'number', seen: 'number' });

export interface AtPosition {
  readonly game: number;
  readonly seen: number;
}

export function seenAt({ id, positionVersion }: GameRecord): AtPosition {
  return { game: id, seen: positionVersion };
}

export const HINT_REFUSALS: Wording<HintRefusal> = { ...CHAT_REFUSALS, 'no-hints': 'computer-no-hints' };

export function hintMessage(reader: Reader, { game, ply, isFirst }: Hint, at: AtPosition): Message {
  if (!isFirst) return { content: reader.say('computer-hint-move', { move: plyWriter(reader)(ply) }) };
  return {
    content: lines(pieceHint(reader, ply), followerIn(game) && smallPrint(reader.say('computer-helped-win'))),
    rows: buttonRows([button(reader.say('computer-show-move-button'), HINT.make(at))]),
  };
}

export function boardAddition(record: GameRecord, reader: Reader): Addition {
  const { game } = record;
  if (game.outcome || !hasHints(game)) return {};
  return {
    buttons: isComputersTurn(game)
      ? []
      : [button(reader.say('puzzle-hint-button'), HINT.make(seenAt(record)))],
    remarks: followerIn(game) && !bothHaveMoved(game) ? [smallPrint(reader.say('computer-follows'))] : [],
  };
}

/** Under the result of a game against a computer that follows. */
export function nextStrengthText(
  reader: Reader,
  { game, wasHelped }: GameRecord,
  follower: Color,
  next: number,
): string {
  const change = next - ratingOf(game.players[follower])!;
  const isHelpedWin = wasHelped && game.outcome?.winner === opposite(follower);
  return sentences(
    isHelpedWin && reader.say('computer-helped-win'),
    reader.say('computer-next', {
      rating: String(next),
      way: change === 0 ? 'same' : change > 0 ? 'up' : 'down',
    }),
  );
}
