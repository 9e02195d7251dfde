import { expect, test } from 'vitest';
import type { LiveClient } from '../../sandbox/live-client.js';
import { liveGame } from '../helpers/live.js';
import { liveLesson } from '../helpers/study-page.js';

/** Every text of several words that the socket brings from now on. A FEN, a list of moves and a name are no such text. */
function phrasesOn({ socket }: LiveClient) {
  const found: string[] = [];
  socket.on('message', (data: Buffer) =>
    JSON.parse(data.toString(), (_key, value: unknown) => {
      if (typeof value === 'string' && /\b[a-z]{2,} [a-z]{3,}\b/.test(value) && !value.includes('/'))
        found.push(value);
      return value;
    }),
  );
  return found;
}

test("a game's socket sends values, and the page makes the sentences", async () => {
  const game = await liveGame({ variant: 'antichess' });
  const { club, table, white, black } = game;
  const phrases = phrasesOn(white);
  await game.play('e4', 'd5');
  const answers = [
    await white.type('a3'),
    await white.type('? e4'),
    await white.type('? clocks'),
    await white.type('resign'),
  ];
  await white.do('draw');
  await black.sees(({ offers }) => offers.length > 0);
  await black.do('decline-draw');
  const { news } = await white.sees((view) => view.news);
  await white.do('resign');
  await club.moderator().slash(table.channel, 'club ban', { player: table.white, time: '2d' });
  answers.push(await white.do('rematch'));

  expect([...answers, news, white.game?.outcome]).toMatchObject(
    [
      /^You must capture: pawn takes pawn on d5/,
      /pawn/,
      /3 minutes each/,
      /Resign button/,
      /ends in 2 days/,
      /declined the draw/,
      /resigned/,
    ].map((text) => ({ text: expect.stringMatching(text) })),
  );
  expect(phrases).toEqual([]);
});

test("so does a study's, also for a text that fits two moves", async () => {
  const { coach, pupil } = await liveLesson('1. Nf3 e5 2. d3 e4');
  const phrases = phrasesOn(coach.client);
  expect(await coach.type('Nd2')).toMatchObject({
    text: expect.stringMatching(/`Nbd2` \(knight from b1 to d2\)/),
  });
  await pupil.type('dxe4');
  await coach.sees(({ view }) => view?.news?.text === 'Boris played 3. dxe4.');
  expect(phrases).toEqual([]);
});
