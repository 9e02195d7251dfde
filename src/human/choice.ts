// The model's second network, which looks closely at the shortlist and weighs it as a player of some rating would.
// scripts/human-model/networks.py defines it for fitting.
import { columnOf, rowOf, type Square } from '../chess/square.js';
import { clamp } from '../support/clamp.js';
import type { Glance } from './glance.js';
import { GLANCE_FEATURES } from './glance.js';
import { Linear, normalised, relu } from './layers.js';
import { Look } from './look.js';
import type { Option, Scene } from './scene.js';
import { pieceIndex, placeOf } from './shortlist.js';
import type { Matrix, Weights } from './weights.js';

const BLOCKS = 2;
const PLACES = 6 * 64;
/** The ways in which one square can lie from another. */
const OFFSETS = 15 * 15;
/** The ratings of the games that it was fitted on. */
const KNOWN_RATINGS = [600, 2600] as const;

export interface Shortlisted {
  readonly option: Option;
  /** By the first network. */
  readonly logChance: number;
}

interface Block {
  readonly up: Linear;
  readonly rivals: Matrix;
  readonly down: Linear;
}

const TABLES = ['player', 'pieces', 'first', 'origin', 'target', 'around', 'surroundings'] as const;

export class ChoiceNetwork {
  private readonly look: Look;
  private readonly tables: Record<(typeof TABLES)[number], Matrix>;
  private readonly layers: Record<'scene' | 'context' | 'move' | 'logit', Linear>;
  private readonly blocks: readonly Block[];

  constructor(
    private readonly scene: Scene,
    private readonly glance: Glance,
    read: Weights,
  ) {
    const layer = (name: string): Linear => new Linear(read, `choice.${name}`);
    const table = (name: string): Matrix => read(`choice.${name}.weight`);
    this.look = new Look(scene);
    this.tables = Object.fromEntries(TABLES.map((name) => [name, table(name)])) as typeof this.tables;
    this.layers = {
      scene: layer('scene'),
      context: layer('context'),
      move: layer('move'),
      logit: layer('logit'),
    };
    this.blocks = Array.from({ length: BLOCKS }, (_, index) => ({
      up: layer(`blocks.${index}.up`),
      rivals: table(`blocks.${index}.rivals`),
      down: layer(`blocks.${index}.down`),
    }));
  }

  /** What to add to the logarithm of each one's chance. */
  corrections(sceneFeatures: Int8Array, shortlist: readonly Shortlisted[], rating: number): number[] {
    const context = this.context(sceneFeatures, rating);
    const states = shortlist.map((move) => this.firstState(move, context));
    for (const block of this.blocks) reconsider(block, states);
    return states.map((state) => this.layers.logit.apply(relu(state))[0]!);
  }

  /** What it makes of the position and its player: a shift for each move's state, then a gate on its squares. */
  private context(sceneFeatures: Int8Array, rating: number): Float32Array {
    const { player, pieces } = this.tables;
    const { board, recent } = this.scene;
    const sums = this.layers.scene.apply(sceneFeatures);
    // The player's other two inputs stay at zero, which stands for ten minutes a side and today's ratings.
    const strength = (clamp(rating, ...KNOWN_RATINGS) - 1600) / 400;
    player.addRow(0, sums, strength);
    player.addRow(1, sums, strength ** 2 / 2);
    board.squares.forEach((piece, square) => {
      if (piece !== 0) pieces.addRow(placeOf(piece, square), sums);
    });
    recent.forEach(({ kind, from, to }, back) => {
      pieces.addRow((2 + 2 * back) * PLACES + placeOf(kind, from), sums);
      pieces.addRow((3 + 2 * back) * PLACES + placeOf(kind, to), sums);
    });
    return this.layers.context.apply(relu(sums));
  }

  private firstState({ option, logChance }: Shortlisted, context: Float32Array): Float32Array {
    const { first, origin, target, around, surroundings } = this.tables;
    const { move } = this.layers;
    const { kind, from, to } = option;
    const state = new Float32Array(origin.width);
    origin.addRow(placeOf(kind, from), state);
    target.addRow(placeOf(kind, to), state);
    for (let index = 0; index < state.length; index++)
      state[index] = state[index]! * (1 + context[state.length + index]!) + context[index]!;
    first.addRow(0, state, logChance);
    move.apply(this.glance.features(option), state);
    move.weights.addProduct(this.look.features(option), state, GLANCE_FEATURES);
    surroundings.addProduct(this.seenFrom(kind, from), state);
    surroundings.addProduct(this.seenFrom(kind, to), state, around.width);
    return state;
  }

  /** Each piece by where it stands from the mover's square, since a pattern is the same anywhere on the board. */
  private seenFrom(kind: number, square: Square): Float32Array {
    const { around } = this.tables;
    const { squares } = this.scene.board;
    const sums = new Float32Array(around.width);
    for (let other = 0; other < 64; other++) {
      if (squares[other] === 0) continue;
      const offset = 15 * (7 + rowOf(other) - rowOf(square)) + 7 + columnOf(other) - columnOf(square);
      around.addRow((12 * (kind - 1) + pieceIndex(squares[other]!)) * OFFSETS + offset, sums);
    }
    return sums;
  }
}

/** Weighs each move again, beside the strongest signs among its rivals. */
function reconsider({ up, rivals, down }: Block, states: readonly Float32Array[]): void {
  const inputs = states.map(normalised);
  const strongest = inputs[0]!.slice();
  for (const input of inputs)
    for (let index = 0; index < input.length; index++)
      strongest[index] = Math.max(strongest[index]!, input[index]!);
  const shared = new Float32Array(rivals.width);
  rivals.addProduct(strongest, shared);
  for (const [index, input] of inputs.entries())
    down.apply(relu(up.apply(input, shared.slice())), states[index]);
}
