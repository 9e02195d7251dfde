import { dutyOf } from '../../../text/variant.js';
import { reader } from '../reader.js';
import type { ClockView } from '../wording/game.js';
import { isTimeUp, timeText } from './clock-reading.js';
import type { Play } from './play.js';

export interface Status {
  readonly text: string;
  readonly tone: 'plain' | 'turn' | 'warning' | 'result';
}

export function turnText({ info, game, present }: Play): string {
  const { turn } = present.position;
  if (game.view.outcome) return reader.say('page-game-over', { score: game.view.outcome.score });
  return turn === info.side
    ? reader.say('page-your-move')
    : reader.say('page-to-move', { side: reader.side(turn) });
}

/** The one thing that the member most needs to know. */
export function statusOf(play: Play, clock: ClockView | null, isConnected: boolean): Status {
  const { outcome } = play.game.view;
  if (!isConnected) {
    return {
      text: play.sent
        ? reader.say('page-status-unconfirmed', { move: play.lastSan(play.sent.history) })
        : reader.say('page-status-reconnecting'),
      tone: 'warning',
    };
  }
  if (outcome) return { text: outcome.text, tone: 'result' };
  if (clock?.pause) return { text: clock.pause, tone: 'warning' };
  if (clock && isTimeUp(clock)) return { text: reader.say('page-status-time-up'), tone: 'warning' };
  if (play.held) return { text: reader.say('page-status-not-sent'), tone: 'turn' };
  if (play.sent)
    return {
      text: reader.say('page-status-sending', { move: play.lastSan(play.sent.history) }),
      tone: 'plain',
    };
  const firstMoveIn = clock?.firstMoveIn ?? null;
  const duty = dutyOf(play.present.position);
  const details = [
    turnText(play),
    ...(duty === 'none'
      ? []
      : [reader.say(duty === 'capture' ? 'page-status-must-capture' : 'page-status-must-finish')]),
    ...(firstMoveIn === null ? [] : [reader.say('page-status-first-move', { time: timeText(firstMoveIn) })]),
    ...(play.premove ? [reader.say('page-status-premove')] : []),
  ];
  return {
    text: details.join(' · '),
    tone: play.present.position.turn === play.info.side ? 'turn' : 'plain',
  };
}
