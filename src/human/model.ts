// The chance that a person of some rating plays each legal move. docs/human-model.md has the design and its figures.
import type { History } from '../chess/history.js';
import type { Move } from '../chess/move.js';
import { packageFile } from '../support/package-file.js';
import { ChoiceNetwork } from './choice.js';
import { logSoftmax } from './layers.js';
import { Scene } from './scene.js';
import { ShortlistNetwork } from './shortlist.js';
import { readWeights } from './weights.js';

export interface MoveChance {
  readonly move: Move;
  readonly chance: number;
}

export const MODEL_FOLDER = packageFile('assets/human-model');

export class Model {
  readonly scene = new Scene();
  private readonly first: ShortlistNetwork;
  private readonly second: ChoiceNetwork;

  constructor(folder = MODEL_FOLDER) {
    this.first = new ShortlistNetwork(this.scene, readWeights(`${folder}/shortlist.safetensors`));
    this.second = new ChoiceNetwork(
      this.scene,
      this.first.glance,
      readWeights(`${folder}/choice.safetensors`),
    );
  }

  /** In the order of the legal moves, of which there must be one. It leaves the scene set to this position. */
  chances(history: History, rating: number): number[] {
    const { scene } = this;
    scene.set(history);
    const features = scene.features();
    const { logChances, shortlist } = this.first.impression(features);
    const moves = shortlist.map((index) => ({
      option: scene.options[index]!,
      logChance: logChances[index]!,
    }));
    const corrections = this.second.corrections(features, moves, rating);
    const logits = logChances.map((log, index) => log + (corrections[shortlist.indexOf(index)] ?? 0));
    return logSoftmax(logits).map(Math.exp);
  }

  /** Every legal move, the likeliest first. */
  ranked(history: History, rating: number): MoveChance[] {
    const moves = history.position.legalMoves();
    return this.chances(history, rating)
      .map((chance, index) => ({ move: moves[index]!, chance }))
      .sort((a, b) => b.chance - a.chance);
  }
}
