import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedModel } from '../../sandbox/human-games.js';
import { randomGame } from '../../sandbox/random-games.js';
import { History } from '../../src/chess/history.js';
import { makeSan } from '../../src/chess/notation/san.js';
import { chess960Position } from '../../src/chess/variant.js';
import { HumanModel, isModelled } from '../../src/engine/human-model.js';
import { Glance } from '../../src/human/glance.js';
import { Look } from '../../src/human/look.js';
import { MODEL_FOLDER, Model } from '../../src/human/model.js';
import { Scene } from '../../src/human/scene.js';
import { at, played } from '../helpers/chess.js';

const model = sharedModel();

function chancesIn(history: History, rating: number) {
  const ranked = model.ranked(history, rating);
  return Object.fromEntries(ranked.map(({ move, chance }) => [makeSan(history.position, move), chance]));
}

const historiesOf = (game: History) => game.moves.map((_, ply) => game.upTo(ply));

test('the model is at most 2 MB', () => {
  const sizes = readdirSync(MODEL_FOLDER).map((name) => statSync(`${MODEL_FOLDER}/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2_000_000);
});

test('the features are those that the weights were fitted to: after a change, run `npm run model:fit`', () => {
  const scene = new Scene();
  const [glance, look, hash] = [new Glance(scene), new Look(scene), createHash('sha256')];
  for (const history of [1, 2, 3].flatMap((seed) => historiesOf(randomGame(seed, 150)))) {
    scene.set(history);
    hash.update(scene.features());
    for (const option of scene.options) hash.update(glance.features(option)).update(look.features(option));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe('7645fa913c66ed63');
});

test('every legal move has a chance, and they add up to 1, also in Chess960 and among many queens', () => {
  const starts = [
    undefined,
    chess960Position(0),
    chess960Position(747),
    at('qqqqkqqq/1q6/8/8/8/8/1Q6/QQQQKQQQ w'),
  ];
  for (const [seed, start] of starts.entries()) {
    for (const history of historiesOf(randomGame(seed, 80, start))) {
      const chances = model.chances(history, 100 + 40 * history.length);
      expect(chances).toHaveLength(history.position.legalMoves().length);
      expect(Math.min(...chances)).toBeGreaterThan(0);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    }
  }
});

test('an answer does not depend on what was asked before', () => {
  const histories = historiesOf(randomGame(5, 60));
  const fresh = new Model();
  const backwards = histories.toReversed().map((history) => fresh.chances(history, 1500));
  expect(histories.map((history) => model.chances(history, 1500))).toEqual(backwards.toReversed());
});

test.each([
  ['opens with the king’s pawn', '', 'e4'],
  ['takes back', 'e4 d5 exd5 Qxd5 Nc3 Qe5+ Qe2 Qxe2+ Bxe2 Bg4', 'Bxg4'],
  ['takes a queen, as Black', 'e4 e5 Qh5 Nf6 Nf3', 'Nxh5'],
  ['mates', 'e4 e5 Bc4 Nc6 Qh5 Nf6', 'Qxf7#'],
  ['castles', 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6', 'O-O'],
])('a club player most likely %s', (_, moves, san) => {
  expect(Object.keys(chancesIn(played(moves), 1600))[0]).toBe(san);
});

test('the weaker the player, the likelier they are to allow a mate in one', () => {
  const threatened = played('e4 e5 Bc4 Nc6 Qh5');
  const [weak, middling, strong] = [800, 1400, 2000].map((rating) => chancesIn(threatened, rating).Nf6);
  expect(weak).toBeGreaterThan(middling);
  expect(middling).toBeGreaterThan(strong);
});

test('its thread gives the same answers, in the order of the questions', async () => {
  const human = new HumanModel(1000);
  const game = randomGame(2, 30);
  const questions = game.moves.map((_, ply) => ({ ply, rating: 800 + 40 * ply }));
  expect(await human.chances(game, questions)).toEqual(
    questions.map(({ ply, rating }) => model.ranked(game.upTo(ply), rating)),
  );
  await human.stop();
});

test('it is not asked about other rules, or impossible material', () => {
  const fens = ['start', 'atomic start', 'horde start', '4k3/8/8/8/8/NNNN4/PPPPPPPP/4K3 w'];
  expect(fens.map((fen) => isModelled(at(fen)))).toEqual([true, false, false, false]);
});
