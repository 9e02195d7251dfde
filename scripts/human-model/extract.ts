// Writes the examples that fit.py learns from, by the same code that describes a position in play:
// `extract.ts shortlist|choice GAMES FOLDER SHARD SHARDS`. examples.py reads them, and gives their layout.
import { closeSync, openSync, writeSync } from 'node:fs';
import { sameMove } from '../../src/chess/move.js';
import { Glance } from '../../src/human/glance.js';
import { Look } from '../../src/human/look.js';
import { type Option, RECENT_PLIES, Scene } from '../../src/human/scene.js';
import { SHORTLIST_LENGTH, ShortlistNetwork } from '../../src/human/shortlist.js';
import { readWeights } from '../../src/human/weights.js';
import { type RatedGame, readRatedGames } from './rated-games.js';

/** The first network is small, and learns all that it can from one game in so many. */
const SHORTLIST_SAMPLE = 7;
/** The first plies are much alike, so those of one game in so many will do. */
const OPENING = { plies: 6, sample: 3 };

const [stage, path, folder, shard, shards] = process.argv.slice(2);
if (!path || !shards) throw new Error('Usage: extract.ts shortlist|choice GAMES FOLDER SHARD SHARDS');

class Output {
  private readonly buffer = Buffer.alloc(1 << 22);
  private readonly file: number;
  private length = 0;

  constructor(name: string) {
    this.file = openSync(`${folder}/${stage}.${name}.${shard}`, 'w');
  }

  bytes(values: ArrayLike<number>): void {
    if (this.length + values.length > this.buffer.length) this.flush();
    this.buffer.set(values, this.length);
    this.length += values.length;
  }

  floats(values: readonly number[]): void {
    if (this.length + 4 * values.length > this.buffer.length) this.flush();
    for (const value of values) this.length = this.buffer.writeFloatLE(value, this.length);
  }

  close(): void {
    this.flush();
    closeSync(this.file);
  }

  private flush(): void {
    writeSync(this.file, this.buffer, 0, this.length);
    this.length = 0;
  }
}

const scene = new Scene();
const [glance, look] = [new Glance(scene), new Look(scene)];
const network =
  stage === 'choice'
    ? new ShortlistNetwork(scene, readWeights(`${folder}/shortlist.safetensors`))
    : undefined;
const [positions, moves] = [new Output('positions'), new Output('moves')];

function writePosition(
  game: RatedGame,
  features: Int8Array,
  count: number,
  played: number,
  rest = 0,
  inRest = 0,
): void {
  const { history, board, recent } = scene;
  const { ratings, seconds, isEarly, part } = game;
  const facts = [ratings[history.position.turn], seconds, Number(isEarly), Number(part === 'tuning')];
  positions.floats([...facts, history.length, count, played, rest, inRest]);
  positions.bytes(features);
  positions.bytes(board.squares);
  for (let back = 0; back < RECENT_PLIES; back++) positions.bytes(squaresOf(recent[back]));
}

function squaresOf(option: Option | undefined): number[] {
  return option ? [option.kind, option.from, option.to] : [0, 0, 0];
}

function writeEveryMove(game: RatedGame, played: number): void {
  writePosition(game, scene.features(), scene.options.length, played);
  for (const option of scene.options) {
    moves.bytes(squaresOf(option));
    moves.bytes(glance.features(option));
  }
}

/** A short list is filled with copies of its first move, which have no chance. */
function writeShortlist(game: RatedGame, played: number, first: ShortlistNetwork): void {
  const features = scene.features();
  const { logChances, shortlist } = first.impression(features);
  const rest = logChances.reduce(
    (sum, log, index) => (shortlist.includes(index) ? sum : sum + Math.exp(log)),
    0,
  );
  const place = shortlist.indexOf(played);
  const shareOfRest = place < 0 ? logChances[played]! - Math.log(rest) : 0;
  writePosition(game, features, shortlist.length, place < 0 ? SHORTLIST_LENGTH : place, rest, shareOfRest);
  for (let slot = 0; slot < SHORTLIST_LENGTH; slot++) {
    const index = shortlist[slot] ?? shortlist[0]!;
    const option = scene.options[index]!;
    moves.floats([logChances[index]!]);
    moves.bytes(squaresOf(option));
    moves.bytes(glance.features(option));
    moves.bytes(look.features(option));
  }
}

const games = readRatedGames(path).filter(
  ({ part }, index) => part !== 'held-out' && (network || index % SHORTLIST_SAMPLE === 0),
);
for (const [index, game] of games.entries()) {
  if (index % Number(shards) !== Number(shard)) continue;
  const histories = game.histories();
  const { moves: made } = histories.at(-1)!;
  for (let ply = index % OPENING.sample === 0 ? 0 : OPENING.plies; ply < made.length; ply++) {
    scene.set(histories[ply]!);
    const played = scene.options.findIndex(({ move }) => sameMove(move, made[ply]!));
    if (network) writeShortlist(game, played, network);
    else writeEveryMove(game, played);
  }
}
positions.close();
moves.close();
