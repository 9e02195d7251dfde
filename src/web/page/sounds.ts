import type { Ply } from '../../chess/history.js';
import { part } from './dom.js';

const KEY = 'rookery-sound';

/** Hertz, then its start and length in seconds. A knock falls in pitch. */
type Note = readonly [pitch: number, start: number, length: number, kind?: 'knock'];

// biome-ignore format: a sound a line
const SOUNDS = {
  move: [[420, 0, 0.07, 'knock']],
  capture: [[640, 0, 0.05, 'knock'], [330, 0.04, 0.09, 'knock']],
  explosion: [[900, 0, 0.05, 'knock'], [240, 0.02, 0.3, 'knock'], [150, 0.06, 0.42, 'knock']],
  check: [[420, 0, 0.07, 'knock'], [880, 0.03, 0.16]],
  refusal: [[196, 0, 0.16]],
  offer: [[587, 0, 0.14], [740, 0.11, 0.2]],
  low: [[988, 0, 0.1], [988, 0.15, 0.1], [988, 0.3, 0.1]],
  start: [[523, 0, 0.16], [659, 0.12, 0.16], [784, 0.24, 0.35]],
  end: [[659, 0.1, 0.2], [523, 0.26, 0.45]],
} as const satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

export function soundOf({ before, move }: Ply): Sound {
  if (before.rules.blast({ before, move }).length > 0) return 'explosion';
  if (before.play(move).isCheck()) return 'check';
  return before.capturedBy(move) ? 'capture' : 'move';
}

/** The page's sounds, and the button that turns them off. */
export class Sounds {
  private context: AudioContext | undefined;
  private isOn = true;

  constructor() {
    const toggle = part('#sound');
    withStorage(() => (this.isOn = localStorage.getItem(KEY) !== 'off'));
    toggle.setAttribute('aria-pressed', String(this.isOn));
    toggle.onclick = () => {
      this.isOn = !this.isOn;
      toggle.setAttribute('aria-pressed', String(this.isOn));
      withStorage(() => localStorage.setItem(KEY, this.isOn ? 'on' : 'off'));
      this.wake();
      this.play('move');
    };
    // A browser lets sound begin only in answer to the member.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.wake(), { capture: true });
  }

  play(sound: Sound): void {
    const { context } = this;
    if (!this.isOn || context?.state !== 'running') return;
    const notes: readonly Note[] = SOUNDS[sound];
    for (const [pitch, delay, length, kind] of notes) {
      const start = context.currentTime + delay;
      const tone = new OscillatorNode(context, { type: kind ? 'triangle' : 'sine', frequency: pitch });
      const volume = new GainNode(context, { gain: 0 });
      if (kind)
        tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch / 3, start + length);
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(kind ? 0.5 : 0.18, start + 0.003)
        .exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  private wake(): void {
    if (!this.isOn || typeof AudioContext === 'undefined') return;
    this.context ??= new AudioContext();
    if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
  }
}

function withStorage(use: () => void): void {
  try {
    use();
  } catch {
    // Where storage is forbidden, the choice lasts as long as the page.
  }
}
