import { COLORS } from '../../../chess/color.js';
import { reasonLine } from '../../../discord/games/arbiters.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { customId } from '../../../discord/kit/custom-id.js';
import { channelLink, lines, playerName } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import type { ModeratorAction } from '../../../game/action.js';
import { RULED_RESULTS, type RuledResult } from '../../../game/outcome.js';
import type { GameSummary } from '../../../service/game-summary.js';
import { markText } from '../../../text/outcome.js';
import { counted, durationText } from '../../../text/phrases.js';

/** Here `seen` is the game's version. `seconds` is the length of an extension. */
export const RULING = customId('ruling', {
  game: 'number',
  seen: 'number',
  wasOver: 'number',
  ruling: ['void', 'extend', ...RULED_RESULTS],
  seconds: 'number',
});

export const STALE_RULING =
  'That question has been answered, or the game has changed since, so this did nothing. Send the command again if you still mean it.';

const MOST_OTHERS = 5;

const RULED_TEXTS: Record<RuledResult, string> = {
  white: 'a win for White',
  black: 'a win for Black',
  draw: 'a draw',
  'white-by-forfeit': 'a win for White by forfeit',
  'black-by-forfeit': 'a win for Black by forfeit',
  'both-forfeit': 'a forfeit by both',
};

/** Asks whether a ruling is meant for this game. The button's command stands in the text. */
export function rulingQuestion(
  record: GameSummary,
  action: ModeratorAction,
  others: readonly GameSummary[],
  buttonId: string,
): Message {
  const { question, verb } = wordsFor(action, record);
  return {
    content: lines(
      question,
      gameLine(record),
      reasonLine(action.reason),
      `${record.outcome ? '' : 'This cannot be undone. '}Press the button, or send the command again with \`game:${record.id}\`.`,
      otherGames(others),
    ),
    rows: buttonRows([
      button(`${verb} game ${record.id}`, buttonId, action.type === 'extend' ? 'primary' : 'danger'),
    ]),
  };
}

export function sameResultInEventText(game: number, result: RuledResult): string {
  return `That game has that result already. If its organiser has put another in the table, \`/event result result:${result} game:${game}\` overrules them.`;
}

/** Says why the likeliest game cannot be ruled on, and which others there are. */
export function rulingRefusal(record: GameSummary, cause: string, others: readonly GameSummary[]): string {
  return lines(cause, gameLine(record), otherGames(others));
}

function wordsFor(action: ModeratorAction, { id, outcome }: GameSummary): { question: string; verb: string } {
  switch (action.type) {
    case 'void':
      return { verb: 'Void', question: `Void game ${id}, so that it counts for nothing?` };
    case 'extend':
      return { verb: 'Extend', question: `Give each side of game ${id} ${durationText(action.extra)} more?` };
    case 'correct':
    case 'adjudicate': {
      const result = RULED_TEXTS[action.result];
      return outcome
        ? { verb: 'Change', question: `Change game ${id} to ${result}?` }
        : { verb: 'End', question: `End game ${id} as ${result}?` };
    }
  }
}

export function gameLine({ id, channelId, players, outcome }: GameSummary): string {
  const state = outcome ? `finished, ${markText(outcome)}` : 'live';
  const [white, black] = COLORS.map((color) => playerName(players[color]));
  return `Game ${id} · ${white} (White) v ${black} · ${state} · in ${channelLink(channelId)}`;
}

function otherGames(others: readonly GameSummary[]): string | false {
  const unlisted = others.length - MOST_OTHERS;
  return (
    others.length > 0 &&
    lines(
      'If you mean another, name it with `game`:',
      ...others.slice(0, MOST_OTHERS).map((other) => `- ${gameLine(other)}`),
      unlisted > 0 && `- and ${counted(unlisted, 'other game')}`,
    )
  );
}
