import { rulesLines } from '../../text/variant.js';
import type { Deed } from '../protocol.js';
import { announce } from './announce.js';
import type { Actions } from './screen.js';
import type { Sitting } from './sitting.js';
import { type Sounds, soundOf } from './sounds.js';
import { holdingsChanged, plyText, premoveText } from './state/narration.js';

/** Runs a change, if there is a game, and shows the result. */
export type WithSitting = (change: (sitting: Sitting) => void) => void;

/** What each of the page's controls does. */
export function actionsOf(withSitting: WithSitting, sounds: Sounds, clearField: () => void): Actions {
  /** For a change that may make a move or a premove. */
  const moving: WithSitting = (change) =>
    withSitting((sitting) => {
      const { play } = sitting;
      const { sent, premove } = play;
      change(sitting);
      if (play.sent && play.sent !== sent) {
        sitting.notice = undefined;
        sitting.isResigning = false;
        sounds.play(soundOf(play.sent.history.lastPly!));
      }
      if (play.premove !== premove) announce(premoveText(play.premove?.choice.move));
    });

  const carryOut = (deed: Deed): void =>
    withSitting((sitting) => {
      sitting.isResigning = false;
      sitting.notice = undefined;
      if (sitting.isConnected) sitting.play.do(deed);
      else sitting.tell({ kind: 'refused', text: 'There is no connection. Try again when it is back.' });
    });

  return {
    withHand: (change) => moving(({ hand }) => change(hand)),
    do: carryOut,
    request: (deed) =>
      deed === 'resign' ? withSitting((sitting) => (sitting.isResigning = true)) : carryOut(deed),
    keepPlaying: () => withSitting((sitting) => (sitting.isResigning = false)),
    confirmMove: () => moving(({ play }) => play.confirm()),
    cancelMove: () => moving(({ hand }) => hand.cancel()),
    dismiss: () => withSitting((sitting) => (sitting.notice = undefined)),
    dismissNote: (id) => withSitting(({ dismissedNotes }) => dismissedNotes.add(id)),
    toggleRules: () =>
      withSitting((sitting) => {
        sitting.isReadingRules = !sitting.isReadingRules;
        if (sitting.isReadingRules) announce(...rulesLines(sitting.play.table.variant));
      }),
    flip: () => withSitting((sitting) => (sitting.isFlipped = !sitting.isFlipped)),
    playSuggestion: (move) =>
      moving(({ play, hand }) => {
        hand.release();
        play.playSuggestion(move);
        clearField();
      }),
    type: (text) =>
      withSitting((sitting) => {
        sitting.notice = undefined;
        sitting.hand.release();
        sitting.play.type(text);
      }),
    step: (step) =>
      withSitting(({ play }) => {
        const from = play.shown;
        play.stepTo(step(from.length));
        const { length, lastPly, position } = play.shown;
        if (length === from.length) return;
        const place = play.isSteppedBack ? 'Earlier position.' : 'Present position.';
        announce(
          lastPly ? `${plyText(lastPly)} ${place}` : 'Start of the game.',
          ...holdingsChanged(from.position, position),
        );
      }),
    escape: () =>
      moving((sitting) => {
        sitting.hand.cancel();
        sitting.isReadingRules = false;
        sitting.isResigning = false;
        sitting.notice = undefined;
      }),
  };
}
