import { GifEncoder } from '@napi-rs/canvas';
import type { History } from '../src/chess/history.js';
import { boardPng, forgetCompressedBands } from '../src/render/board-png.js';
import { replayGif } from '../src/render/replay-gif.js';
import { degreesFor, type Scene } from '../src/render/scene.js';
import { english } from '../src/text/english.js';
import { alternate, cpuMs, type Finding, kib, ms, times } from './measure.js';
import { PLAIN_SIZE, plainBoard } from './plain-board.js';
import { sampleGame } from './sample-games.js';

let gamesNamed = 0;

/** No two games have the same ratings, so each pays for drawing its names. */
function newPlayers(): NonNullable<Scene['players']> {
  gamesNamed++;
  return {
    white: { name: 'Ada Lovelace', rating: String(1742 + gamesNamed) },
    black: { name: 'Борис Иванов', rating: `${1500 + gamesNamed}?` },
  };
}

function scenesOf(history: History): Scene[] {
  const players = newPlayers();
  return history.plies().map((lastPly, index) => {
    const position = history.positions[index + 1]!;
    return { position, lastPly, degrees: degreesFor(position.turn), theme: 'brown', players };
  });
}

export async function boardImage(): Promise<Finding[]> {
  for (const scene of [1, 2, 3].flatMap((seed) => scenesOf(sampleGame(seed, 80)))) boardPng(english, scene);
  // Three games' names are too few for V8 to have compiled the code that draws them.
  for (const scene of scenesOf(sampleGame(1, 60))) boardPng(english, { ...scene, players: newPlayers() });
  const scenes = scenesOf(sampleGame(4, 60));
  const perPicture = async (draw: (scene: Scene) => unknown): Promise<number> =>
    (await cpuMs(async () => {
      forgetCompressedBands();
      const players = newPlayers();
      for (const scene of scenes) await draw({ ...scene, players });
    })) / scenes.length;

  const [, inGame = 0, alone = 0, plain = 0] = await alternate(
    5,
    // Not counted: whatever follows the baseline pays for freeing its canvases.
    () => perPicture((scene) => boardPng(english, scene)),
    () => perPicture((scene) => boardPng(english, scene)),
    () => perPicture((scene) => [forgetCompressedBands(), boardPng(english, scene)]),
    () => perPicture(({ position }) => plainBoard(position.board).encode('png')),
  );
  // Afterwards, since so many names leave garbage for whatever runs next.
  const [strangers = 0] = await alternate(5, () =>
    perPicture((scene) => boardPng(english, { ...scene, players: newPlayers() })),
  );
  const meanSize = (draw: (scene: Scene) => Buffer): number =>
    scenes.reduce((sum, scene) => sum + draw(scene).length, 0) / scenes.length;
  const [ourBytes, plainBytes] = [
    meanSize((scene) => boardPng(english, scene)),
    meanSize(({ position }) => plainBoard(position.board).encodeSync('png')),
  ];
  return [
    {
      work: 'Board image, through one game',
      rookery: ms(inGame),
      baseline: ms(plain),
      ratio: times(plain / inGame),
      target: '15x less CPU',
    },
    {
      work: 'Board image, no rank reused',
      rookery: ms(alone),
      baseline: ms(plain),
      ratio: times(plain / alone),
      target: '',
    },
    {
      work: 'Board image, two new names each time',
      rookery: ms(strangers),
      baseline: ms(plain),
      ratio: times(plain / strangers),
      target: '',
    },
    {
      work: 'Board image, size',
      rookery: kib(ourBytes),
      baseline: kib(plainBytes),
      ratio: `${Math.round((100 * ourBytes) / plainBytes)}%`,
      target: 'at most 60%',
    },
  ];
}

export async function replay(): Promise<Finding[]> {
  const history = sampleGame(5, 92);
  const draw = (): Buffer =>
    replayGif(english, history, { degrees: 0, theme: 'brown', players: newPlayers(), result: '1-0' });
  const ourBytes = draw().length;
  let plainBytes = 0;
  const wholeFrames = (): void => {
    const encoder = new GifEncoder(PLAIN_SIZE, PLAIN_SIZE, { repeat: 0 });
    for (const { board } of history.positions) {
      const { data } = plainBoard(board).getContext('2d').getImageData(0, 0, PLAIN_SIZE, PLAIN_SIZE);
      encoder.addFrame(new Uint8Array(data.buffer), PLAIN_SIZE, PLAIN_SIZE, { delay: 800 });
    }
    plainBytes = encoder.finish().length;
  };
  const [ours = 0, plain = 0] = await alternate(
    3,
    () => cpuMs(draw),
    () => cpuMs(wholeFrames),
  );
  return [
    {
      work: '93-frame replay',
      rookery: ms(ours),
      baseline: ms(plain),
      ratio: times(plain / ours),
      target: '20x faster',
    },
    {
      work: '93-frame replay, size',
      rookery: kib(ourBytes),
      baseline: kib(plainBytes),
      ratio: '',
      target: 'at most 363 KiB',
    },
  ];
}
