// The model's first network, which glances at every move and picks those that get a closer look.
// scripts/human-model/networks.py defines it for fitting.
import { Glance } from './glance.js';
import { logSoftmax, relu } from './layers.js';
import type { Scene } from './scene.js';
import type { Matrix, Weights } from './weights.js';

export const SHORTLIST_LENGTH = 8;

export interface FirstImpression {
  /** By option. */
  readonly logChances: readonly number[];
  /** The likeliest options' indexes, in order. */
  readonly shortlist: readonly number[];
}

/** From 0 to 11: our six kinds, and then theirs. */
export function pieceIndex(piece: number): number {
  return piece > 0 ? piece - 1 : 5 - piece;
}

/** The row of a table that has one for each piece on each square. */
export function placeOf(piece: number, square: number): number {
  return 64 * pieceIndex(piece) + square;
}

export class ShortlistNetwork {
  readonly glance: Glance;
  private readonly matrices: Record<'scene' | 'move' | 'origin' | 'target' | 'bias' | 'logit', Matrix>;

  constructor(
    private readonly scene: Scene,
    read: Weights,
  ) {
    this.glance = new Glance(scene);
    this.matrices = {
      scene: read('shortlist.scene.weight'),
      bias: read('shortlist.scene.bias'),
      move: read('shortlist.move.weight'),
      origin: read('shortlist.origin.weight'),
      target: read('shortlist.target.weight'),
      logit: read('shortlist.logit.weight'),
    };
  }

  /** It is the same for every rating. */
  impression(sceneFeatures: Int8Array): FirstImpression {
    const { scene, bias, move, origin, target, logit } = this.matrices;
    const shared = new Float32Array(bias.width);
    bias.addRow(0, shared);
    scene.addProduct(sceneFeatures, shared);
    const [hidden, output] = [new Float32Array(bias.width), new Float32Array(1)];
    const logChances = logSoftmax(
      this.scene.options.map((option) => {
        hidden.set(shared);
        origin.addRow(placeOf(option.kind, option.from), hidden);
        target.addRow(placeOf(option.kind, option.to), hidden);
        move.addProduct(this.glance.features(option), hidden);
        logit.addProduct(relu(hidden), output.fill(0));
        return output[0]!;
      }),
    );
    const shortlist = logChances
      .map((_, index) => index)
      .sort((a, b) => logChances[b]! - logChances[a]!)
      .slice(0, SHORTLIST_LENGTH);
    return { logChances, shortlist };
  }
}
