import { reasonLine } from '../../../../discord/games/arbiters.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { channelLink, lines, playerName } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { ModeratorAction } from '../../../../game/action.js';
import { RULED_RESULTS, type RuledResult } from '../../../../game/outcome.js';
import type { GameSummary } from '../../../../service/game-summary.js';
import { markText } from '../../../../text/outcome.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';

/** Here `seen` is the game's version. `seconds` is the length of an extension. */
export const RULING = customId('ruling', {
  game: 'number',
  seen: 'number',
  wasOver: 'number',
  ruling: ['void', 'extend', ...RULED_RESULTS],
  seconds: 'number',
});

const MOST_OTHERS = 5;

/** Asks whether a ruling is meant for this game. The button's command stands in the text. */
export function rulingQuestion(
  reader: Reader,
  record: GameSummary,
  action: ModeratorAction,
  others: readonly GameSummary[],
  buttonId: string,
): Message {
  const { question, label } = wordsFor(reader, action, record);
  return {
    content: lines(
      question,
      gameLine(reader, record),
      reasonLine(reader, action.reason),
      sentences(
        !record.outcome && reader.say('club-cannot-be-undone'),
        reader.say('club-how-to-confirm', { id: record.id }),
      ),
      otherGames(reader, others),
    ),
    rows: buttonRows([button(label, buttonId, action.type === 'extend' ? 'primary' : 'danger')]),
  };
}

export function sameResultInEventText(reader: Reader, game: number, result: RuledResult): string {
  return reader.say('club-same-result-in-event', { result, game });
}

/** Says why the likeliest game cannot be ruled on, and which others there are. */
export function rulingRefusal(
  reader: Reader,
  record: GameSummary,
  cause: string,
  others: readonly GameSummary[],
): string {
  return lines(cause, gameLine(reader, record), otherGames(reader, others));
}

function wordsFor(
  reader: Reader,
  action: ModeratorAction,
  { id, outcome }: GameSummary,
): { question: string; label: string } {
  switch (action.type) {
    case 'void':
      return {
        label: reader.say('club-void-button', { id }),
        question: reader.say('club-void-question', { id }),
      };
    case 'extend':
      return {
        label: reader.say('club-extend-button', { id }),
        question: reader.say('club-extend-question', { id, duration: reader.duration(action.extra) }),
      };
    case 'correct':
    case 'adjudicate': {
      const result = reader.say(`club-ruled-${action.result}`);
      return outcome
        ? {
            label: reader.say('club-change-button', { id }),
            question: reader.say('club-change-question', { id, result }),
          }
        : {
            label: reader.say('club-end-button', { id }),
            question: reader.say('club-end-question', { id, result }),
          };
    }
  }
}

export function gameLine(reader: Reader, { id, channelId, players, outcome }: GameSummary): string {
  const state = outcome
    ? reader.say('club-finished', { mark: markText(reader, outcome) })
    : reader.noun('live');
  const [white, black] = [playerName(players.white), playerName(players.black)];
  return reader.say('club-game-line', { id, white, black, state, channel: channelLink(channelId) });
}

function otherGames(reader: Reader, others: readonly GameSummary[]): string | false {
  const unlisted = others.length - MOST_OTHERS;
  return (
    others.length > 0 &&
    lines(
      reader.say('club-other-games'),
      ...others.slice(0, MOST_OTHERS).map((other) => `- ${gameLine(reader, other)}`),
      unlisted > 0 && `- ${reader.say('club-more-games', { unlisted })}`,
    )
  );
}
