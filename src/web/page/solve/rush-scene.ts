import { restoreHistory } from '../../../chess/notation/stored-history.js';
import type { RushMessage } from '../../../features/puzzles/live/protocol.js';
import { RACERS } from '../../../features/puzzles/values.js';
import { SECOND } from '../../../support/time.js';
import { dotted, sentences } from '../../../text/phrases.js';
import { positionLines } from '../../../text/position.js';
import type { Task } from '../../protocol.js';
import { reader } from '../reader.js';
import { lastMoveTold, type Scene } from './scene.js';

type Stage = Pick<Scene, 'status' | 'tone' | 'actions'> & Partial<Pick<Scene, 'about' | 'news'>>;

export function rushScene(message: RushMessage): Scene {
  const { mode, phase, seen, task, startsIn, timeLeft, score, run, standings } = message;
  const stage = task ? solving(message, task) : phase === 'waiting' ? waiting(message) : between(message);
  const { status, about = '' } = stage;
  return {
    look: message,
    seen,
    task,
    title: reader.say(`rush-title-${mode}`),
    tally: dotted(task && run > 1 && reader.say('rush-run', { run }), reader.say('rush-points', { score })),
    clock: { startsIn, timeLeft, isTicking: phase === 'running' },
    players: mode === 'race' ? standings : [],
    about,
    news: { key: status, lines: [status, about], sound: phase === 'over' ? 'end' : undefined },
    ...stage,
  };
}

function waiting({ mode, standings: { length: count } }: RushMessage): Stage {
  const about = reader.say(`rush-rules-${mode}`);
  const start = { action: 'start', label: reader.say('rush-start-button'), isPrimary: true };
  const leave = { action: 'leave', label: reader.say('rush-leave-button') };
  if (mode === 'storm') return { status: reader.say('rush-ready'), tone: 'turn', about, actions: [start] };
  return count < RACERS.least
    ? { status: reader.say('rush-needs-second'), tone: 'plain', about, actions: [leave] }
    : { status: reader.say('rush-race-ready', { count }), tone: 'turn', about, actions: [start, leave] };
}

function solving({ mode, seen, last, bonus, score, hasSkip }: RushMessage, { shown, side }: Task): Stage {
  const board = restoreHistory(shown);
  const verdict = sentences(last && reader.say(`rush-last-${last}`), bonusText(mode, bonus));
  const toMove = last !== 'right' && reader.say('solvepage-to-move', { side });
  return {
    status: sentences(verdict, toMove),
    tone: last === 'wrong' ? 'warning' : last === 'right' || last === 'solved' ? 'good' : 'turn',
    actions: hasSkip ? [{ action: 'skip', label: reader.say('rush-skip-button') }] : [],
    news: {
      key: seen,
      lines: [
        sentences(verdict, last && toMove && reader.say('rush-score-is', { score })),
        ...(toMove ? [toMove, ...positionLines(reader, board.position, board.lastPly)] : lastMoveTold(board)),
      ],
      sound: last === 'wrong' ? 'refusal' : last === 'solved' ? 'offer' : last ? 'move' : 'start',
    },
  };
}

/** Before the player's clock runs, and after it has stopped. */
function between({ mode, phase, startsIn, score, standings }: RushMessage): Stage {
  if (phase === 'off') return { status: reader.say('rush-called-off'), tone: 'warning', actions: [] };
  if (startsIn > 0) {
    const lines = [reader.say('rush-starts-in', { seconds: Math.ceil(startsIn / SECOND) })];
    return { status: reader.say('rush-get-ready'), tone: 'turn', actions: [], news: { key: 'ready', lines } };
  }
  if (phase === 'running')
    return { status: reader.say('rush-others-playing', { score }), tone: 'result', actions: [] };
  if (mode === 'storm') {
    const again = { action: 'start', label: reader.say('rush-again-button'), isPrimary: true };
    return { status: reader.say('rush-storm-over', { score }), tone: 'result', actions: [again] };
  }
  const rank = standings.find(({ isYou }) => isYou)?.rank ?? 1;
  const status = reader.say('rush-race-over', { rank, count: standings.length, score });
  return { status, tone: 'result', actions: [] };
}

function bonusText(mode: RushMessage['mode'], bonus: number): string | false {
  if (bonus === 0) return false;
  if (mode === 'race') return reader.say('rush-points-gained', { points: bonus });
  return reader.say(bonus > 0 ? 'rush-seconds-gained' : 'rush-seconds-lost', { seconds: Math.abs(bonus) });
}
