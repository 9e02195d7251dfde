import type { ShowGame } from '../../discord/games/game-choice.js';
import type { Feature } from '../feature.js';
import { type ReplayNeeds, replayCommands } from './chat/commands.js';
import { replayButtons } from './chat/views.js';

export interface Replays extends Feature {
  readonly show: ShowGame;
}

/** A game as an animated GIF, drawn off the main thread. */
export function replays(needs: ReplayNeeds): Replays {
  return {
    ...replayCommands(needs),
    epilogue: (record, reader) => ({ buttons: replayButtons(reader, record) }),
  };
}
