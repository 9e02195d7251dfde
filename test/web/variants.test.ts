import { expect, test } from 'vitest';
import { liveGame } from '../helpers/live.js';
import { liveLesson } from '../helpers/study-page.js';

const PROMOTING = '4k3/P7/8/8/8/8/7P/4K3 w - - 0 1';

test('a drop is played only from the pocket, and where it is legal', async () => {
  const game = await liveGame({ variant: 'crazyhouse' });
  await game.play('e4', 'd5', 'exd5', 'Qxd5');
  const { white, black } = game;
  for (const move of ['N@f3', 'K@e4', 'P@d8', 'P@d5', 'p@e4', 'e4e4', 'P@e4q'])
    expect([move, (await white.move(move))?.kind]).toEqual([move, 'refused']);
  expect((await white.move('P@e4'))?.kind).toBe('done');
  await game.inStep(white);
  await game.play('@h3');
  expect([black.moves.slice(4), black.info?.terms]).toEqual([
    ['P@e4', 'P@h3'],
    expect.stringMatching(/ · Crazyhouse$/),
  ]);
});

test.each([
  ['antichess', 'done'],
  ['standard', 'refused'],
])('in %s, promotion to a king is %s', async (variant, kind) => {
  const { white } = await liveGame({ variant, fen: PROMOTING });
  expect((await white.move('a7a8k'))?.kind).toBe(kind);
});

test.each([
  ['[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 *', 'N@e4', 'P@e4', { drop: 'pawn' }],
  [`[Variant "Antichess"]\n[FEN "${PROMOTING}"]\n\n1. h3 Ke7 *`, 'a7b8k', 'a7a8k', { promotion: 'king' }],
])("a study checks a variant's move, and passes it on whole: %j", async (pgn, illegal, legal, step) => {
  const { coach, pupil } = await liveLesson(pgn);
  expect((await coach.edit({ type: 'play', move: illegal, isAside: false }))?.kind).toBe('refused');
  const { cursor } = pupil.view!;
  expect((await coach.edit({ type: 'play', move: legal, isAside: false }))?.kind).toBe('done');
  await pupil.sees(({ view }) => view?.cursor !== cursor);
  expect(pupil.node.step).toMatchObject(step);
});
