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
  if (game.view.outcome) return `Game over, ${game.view.outcome.score}`;
  return turn === info.side ? 'Your move' : `${reader.side(turn)} to move`;
}

/** The one thing that the member most needs to know. */
export function statusOf(play: Play, clock: ClockView | null, isConnected: boolean): Status {
  const { outcome } = play.game.view;
  if (!isConnected) {
    const waiting = play.sent ? ` ${play.lastSan(play.sent.history)} is not confirmed yet.` : '';
    return { text: `Connection lost. Reconnecting…${waiting}`, tone: 'warning' };
  }
  if (outcome) return { text: outcome.text, tone: 'result' };
  if (clock?.pause) return { text: clock.pause, tone: 'warning' };
  if (clock && isTimeUp(clock)) return { text: 'Time is up. Confirming…', tone: 'warning' };
  if (play.held) return { text: 'Your move is not sent yet', tone: 'turn' };
  if (play.sent) return { text: `Sending ${play.lastSan(play.sent.history)}…`, tone: 'plain' };
  const firstMoveIn = clock?.firstMoveIn ?? null;
  const duty = dutyOf(play.present.position);
  const details = [
    turnText(play),
    ...(duty === 'none' ? [] : [duty === 'capture' ? 'must capture' : 'must reach rank 8 now to draw']),
    ...(firstMoveIn === null ? [] : [`${timeText(firstMoveIn)} to begin`]),
    ...(play.premove ? ['premove set'] : []),
  ];
  return {
    text: details.join(' · '),
    tone: play.present.position.turn === play.info.side ? 'turn' : 'plain',
  };
}
