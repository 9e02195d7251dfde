import { expect, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { isPrivate, type Message } from '../../sandbox/discord/model.js';
import { openClub } from '../helpers/club.js';
import { link } from '../helpers/linking.js';
import { NIMZO, OPERA } from '../helpers/site-games.js';

const FEN = '7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1';

async function scene(traits = {}) {
  const club = await openClub();
  const table = club.table(traits);
  const { white: ada, black: boris, channel } = table;
  const open = async (message: Message | string) => {
    const answer = await boris.useOn(
      typeof message === 'string' ? ada.write(channel, message) : message,
      'View chess',
    );
    await club.bot.settle();
    expect(isPrivate(answer)).toBe(true);
    return answer;
  };
  const file = (name: string, text: string) => club.world.addFile(name, Buffer.from(text));
  return { club, table, ada, boris, channel, open, file };
}

test('it finds the chess among the words of a message', async () => {
  const { club, open } = await scene();
  const { url } = club.sites.lichess.addGame({ white: 'Morphy', black: 'Duke', moves: OPERA });
  for (const [text, shown] of [
    [`White to play: \`${FEN}\`. Answer: ||1. Ra8#||`, FEN],
    [`is this won? ${FEN}, I think so`, FEN],
    ['What about 1. e4 e5 2. Nf3 Nc6 3. Bb5, is it any good?', 'Ply 0 of 5'],
    ['1.d4 d5 2.c4 (2.Nf3 Nf6) e6 {solid} 1/2-1/2 and we went home', 'Ply 0 of 4'],
    ['e4 e5 Nf3 Nc6', 'Ply 0 of 4'],
    [
      `Mine:\n\`\`\`pgn\n[Site "${url}"]\n[White "Ada"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\`\`\`\nOuch`,
      'Ply 0 of 4',
    ],
    [`[my best game](<${url}#33>)! After 1. e4 it was easy`, 'Ply 33 of 33'],
    ['1. e4 e5 2. Nf9 Nc6 3. Bb5', 'Nf9'],
    ['See you at 1. We meet in room b2 or c3', 'I find no FEN'],
    ['follow me: lichess.org/@/Ada', 'not to a game'],
  ] as const)
    expect((await open(text)).content, text).toContain(shown);
  expect(club.sites.lichess.requests).toHaveLength(1);
});

test('it opens an attached file of games or of a position, and passes over a picture', async () => {
  const { club, ada, channel, open, file } = await scene();
  const [picture, games] = [file('board.png', 'PNG'), file('club.PGN', '1. e4 e5 *\n\n1. d4 *')];
  expect((await open(ada.write(channel, '', picture, games))).content).toMatch(/Game 1 of 2/);
  expect(
    (await open(ada.write(channel, '', file('message.txt', `[FEN "${FEN}"]\n\n1. Ra8# *`)))).content,
  ).toMatch(/Ply 0 of 1/);
  expect((await open(ada.write(channel, '', file('mate.fen', FEN)))).content).toContain(FEN);
  expect((await open(ada.write(channel, '', picture))).content).toMatch(/from a picture/);
  await open(ada.write(channel, '', games, file('more.pgn', '1. c4 *')));
  expect([...club.world.messages.values()].at(-1)!.content).toMatch(/several files.*club/);
});

test("it reads another app's embed and link button, and a forwarded message", async () => {
  const { club, ada, channel, open } = await scene();
  const { url } = club.sites.lichess.addGame({ white: 'Morphy', black: 'Duke', moves: OPERA });
  const write = (extra: object, content = '') => club.world.write(channel, ada.user, { content, extra });
  const forwarded = { type: 0, content: FEN, embeds: [], attachments: [], mentions: [], mention_roles: [] };
  for (const [message, shown] of [
    [write({ embeds: [{ fields: [{ name: 'Position', value: FEN }] }] }), FEN],
    [write({ components: [{ type: 1, components: [{ type: 2, style: 5, label: 'Game', url }] }] }), 'Morphy'],
    [write({ embeds: [{ url, description: FEN }] }, url), 'Morphy'],
    [
      write({
        message_reference: { type: 1, channel_id: '1', message_id: '2' },
        message_snapshots: [{ message: forwarded }],
      }),
      FEN,
    ],
  ] as const)
    expect((await open(message)).content).toContain(shown);
});

test("with several it asks, and the choice works after a restart, by the poster's Chess.com account", async () => {
  const { club, ada, boris, channel, open } = await scene();
  const account = await link(club, ada, channel, { site: 'chesscom' });
  club.sites.chesscom.requests.length = 0;
  const { url } = club.sites.chesscom.addGame({ white: account, black: 'other', moves: NIMZO });
  const asked = await open(`${url}?move=4 or ${FEN}`);
  expect(controlsOf(asked).map(({ label }) => label)).toEqual(['1. Game', '2. Position']);
  expect(club.sites.chesscom.requests).toEqual([]);
  await club.restart();
  const game = await boris.tap(asked, /Game/);
  expect([game.content, isPrivate(game)]).toEqual([expect.stringMatching(/Ply 5 of 30/), true]);
  expect((await boris.tap(asked, /Position/)).content).toContain(FEN);
});

test("the poster's account is not used in a server where it does not show", async () => {
  const { club, ada, open } = await scene();
  const account = await link(club, ada, club.world.directChannel(ada), { site: 'chesscom' });
  club.sites.chesscom.requests.length = 0;
  const { url } = club.sites.chesscom.addGame({ white: account, black: 'other', moves: NIMZO });
  expect((await open(url)).content).toMatch(/^I can find a Chess\.com game only.*Share and then PGN/);
  expect(club.sites.chesscom.requests).toEqual([]);
});

test('a board of the bot is not taken for a game of one move', async () => {
  const { table, open } = await scene();
  const board = await (await table.start()).play('e4');
  expect((await open(board)).content).toMatch(/message of mine.*moves/);
});

test('what is opened is stepped through privately, and leaves the channel as it was', async () => {
  const { club, ada, boris, channel, open } = await scene();
  const message = ada.write(channel, '1. e4 e5 2. Nf3');
  const before = club.world.visible(channel);
  const view = await open(message);
  await boris.tap(view, /Next/);
  expect(view.content).toMatch(/Ply 1 of 3/);
  expect(club.world.visible(channel)).toEqual(before);
  expect((await ada.slash(channel, 'describe')).content).not.toMatch(/viewed/i);
});

test("it works in direct messages, and by a member's own install", async () => {
  const { club, ada } = await scene();
  const guest = club.member('Guest', { hasInstalled: true });
  const between = ada.write(club.world.conversation(guest.user, ada.user), FEN);
  expect((await guest.useOn(between, 'View chess')).content).toContain(FEN);
  expect((await ada.useOn(ada.write(club.world.directChannel(ada), FEN), 'View chess')).content).toContain(
    FEN,
  );
});
