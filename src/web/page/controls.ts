import type { PageAction } from '../../features/playing/live/protocol.js';
import { rulesLines } from '../../text/variant.js';
import { announce } from './announce.js';
import type { GameState } from './game-state.js';
import { reader } from './reader.js';
import type { Controls } from './screen.js';
import { type Sounds, soundOf } from './sounds.js';
import { holdingsChanged, plyText, premoveText } from './state/narration.js';

/** Runs a change, if there is a game, and shows the result. */
export type WithState = (change: (state: GameState) => void) => void;

/** What each of the page's controls does. */
export function controlsOf(withState: WithState, sounds: Sounds, clearField: () => void): Controls {
  /** For a change that may make a move or a premove. */
  const moving: WithState = (change) =>
    withState((state) => {
      const { play } = state;
      const { sent, premove } = play;
      change(state);
      if (play.sent && play.sent !== sent) {
        state.notice = undefined;
        state.isResigning = false;
        sounds.play(soundOf(play.sent.history.lastPly!));
      }
      if (play.premove !== premove) announce(premoveText(play.premove?.choice.move));
    });

  const carryOut = (action: PageAction): void =>
    withState((state) => {
      state.isResigning = false;
      state.notice = undefined;
      if (state.isConnected) state.play.do(action);
      else state.tell({ kind: 'refused', text: reader.say('page-no-connection') });
    });

  return {
    withHand: (change) => moving(({ hand }) => change(hand)),
    do: carryOut,
    request: (action) =>
      action === 'resign' ? withState((state) => (state.isResigning = true)) : carryOut(action),
    keepPlaying: () => withState((state) => (state.isResigning = false)),
    confirmMove: () => moving(({ play }) => play.confirm()),
    cancelMove: () => moving(({ hand }) => hand.cancel()),
    dismiss: () => withState((state) => (state.notice = undefined)),
    dismissNote: (id) => withState(({ dismissedNotes }) => dismissedNotes.add(id)),
    toggleRules: () =>
      withState((state) => {
        state.isReadingRules = !state.isReadingRules;
        if (state.isReadingRules) announce(...rulesLines(reader, state.play.info.variant));
      }),
    flip: () => withState((state) => (state.isFlipped = !state.isFlipped)),
    playSuggestion: (move) =>
      moving(({ play, hand }) => {
        hand.release();
        play.playSuggestion(move);
        clearField();
      }),
    type: (text) =>
      withState((state) => {
        state.notice = undefined;
        state.hand.release();
        state.play.type(text);
      }),
    step: (step) =>
      withState(({ play }) => {
        const from = play.shown;
        play.stepTo(step(from.length));
        const { length, lastPly, position } = play.shown;
        if (length === from.length) return;
        const place = reader.say(play.isSteppedBack ? 'page-earlier-position' : 'page-present-position');
        announce(
          lastPly ? `${plyText(lastPly)} ${place}` : reader.say('page-start-of-game'),
          ...holdingsChanged(from.position, position),
        );
      }),
    escape: () =>
      moving((state) => {
        state.hand.cancel();
        state.isReadingRules = false;
        state.isResigning = false;
        state.notice = undefined;
      }),
  };
}
