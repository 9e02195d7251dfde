import type { ModeratorAction } from '../../game/action.js';
import type { GameRecord } from '../../service/game-record.js';
import { scoreText } from '../../words/outcome.js';
import { counted, durationText, sideName } from '../../words/phrases.js';
import { button, buttonRows } from '../kit/components.js';
import { boldName, channelLink, lines } from '../kit/markup.js';
import type { Message } from '../kit/message.js';

const MOST_OTHERS = 5;

/** Asks whether a ruling is meant for this game. The button's command stands in the text. */
export function rulingQuestion(
  record: GameRecord,
  action: ModeratorAction,
  others: readonly GameRecord[],
  buttonId: string,
): Message {
  const { question, verb } = wordsFor(action, record.id);
  return {
    content: lines(
      question,
      gameLine(record),
      `This cannot be undone. Press the button, or send the command again with \`game:${record.id}\`.`,
      otherGames(others),
    ),
    rows: buttonRows([
      button(`${verb} game ${record.id}`, buttonId, action.type === 'extend' ? 'primary' : 'danger'),
    ]),
  };
}

/** Says why the likeliest game cannot be ruled on, and which others there are. */
export function rulingRefusal(record: GameRecord, cause: string, others: readonly GameRecord[]): string {
  return lines(cause, gameLine(record), otherGames(others));
}

function wordsFor(action: ModeratorAction, id: number): { question: string; verb: string } {
  switch (action.type) {
    case 'void':
      return { verb: 'Void', question: `Void game ${id}, so that it counts for nothing?` };
    case 'extend':
      return { verb: 'Extend', question: `Give each side of game ${id} ${durationText(action.extra)} more?` };
    case 'adjudicate':
      return {
        verb: 'End',
        question: `End game ${id} as ${action.winner ? `a win for ${sideName(action.winner)}` : 'a draw'}?`,
      };
  }
}

function gameLine({ id, channelId, game: { players, outcome } }: GameRecord): string {
  const state = outcome ? `finished, ${scoreText(outcome)}` : 'live';
  return `Game ${id} · ${boldName(players.white)} (White) v ${boldName(players.black)} · ${state} · in ${channelLink(channelId)}`;
}

function otherGames(others: readonly GameRecord[]): string | false {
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
