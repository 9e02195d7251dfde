import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { randomGame } from '../../sandbox/random-games.js';
import { Table } from '../../sandbox/table.js';
import type { History } from '../../src/chess/history.js';
import { layoutOf, mayFollow } from '../../src/chess/likeness.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { Lesson } from '../helpers/lesson.js';
import { holdAnswers, link } from '../helpers/linking.js';
import { NIMZO, OPERA } from '../helpers/site-games.js';

const HELD = /no help in a live game.*being played on (Lichess|Chess\.com)/;
const OPEN = /^\*\*Openings/;
const fenOf = ({ position }: History) => makeFen(position);

async function scene(site: 'lichess' | 'chesscom' = 'lichess', isLinked = false) {
  const club = await openClub();
  const table = club.table();
  const { white: ada, black: boris, channel } = table;
  const white = isLinked ? await link(club, ada, channel, { site }) : 'Unlinked';
  club.sites[site].requests.length = 0;
  const game = club.sites[site].addGame({ white, black: 'Rival', moves: NIMZO, result: '*' });
  /** `/openings` passes the same guard as the engine, and answers at once. */
  const ask = async (member: Member, history = game.history, where = channel) =>
    (await member.slash(where, 'openings', { fen: fenOf(history) })).content;
  return { club, table, ada, boris, channel, game, ask, white, site: club.sites[site] };
}

test('a link to a game in play is shown, and has no review, analysis or computer game until it ends', async () => {
  const { club, table, ada, boris, channel, game } = await scene();
  const { url } = game;
  expect((await ada.slash(channel, 'review', { link: url })).content).toMatch(HELD);
  const view = await ada.slash(channel, 'view', { link: url });
  expect(view.content).toMatch(/Ply 0 of 27/);
  for (const member of [ada, boris]) expect((await member.tap(view, /Review/)).content).toMatch(HELD);
  expect(
    (await boris.useOn(ada.write(channel, url), 'View chess').then((own) => boris.tap(own, /Review/)))
      .content,
  ).toMatch(HELD);
  expect((await ada.slash(channel, 'computer', { fen: url })).content).toMatch(HELD);
  const lesson = await Lesson.open(club, { link: url }, table);
  expect((await lesson.send('line engine')).content).toMatch(HELD);

  game.finish('1-0');
  expect((await lesson.send('line engine')).content).toMatch(/The engine, after/);
  expect(await club.bot.db.gameInPlay.count()).toBe(0);
});

test.each(['lichess', 'chesscom'] as const)(
  "a linked member's game on %s is kept from them with no link given",
  async (name) => {
    const { club, ada, game, ask, site } = await scene(name, true);
    expect(await ask(ada)).toMatch(HELD);
    expect(await ask(ada, played(OPERA.replace(/\s+/g, ' ')).upTo(24))).toMatch(OPEN);
    expect(await ask(ada, game.history.upTo(4))).toMatch(OPEN);
    expect(site.requests.filter((one) => /\/games/.test(one)).length).toBeLessThanOrEqual(2);

    game.play('e4 dxe4 fxe4 cxd4 cxd4 Nc4 Bxc4 Rxc4 e5 Ng4 Qd3 Qd5');
    await club.pass(11 * SECOND);
    expect(await ask(ada)).toMatch(HELD);
    game.finish('0-1');
    expect(await ask(ada)).toMatch(OPEN);
  },
);

test('it is kept from others only in a server where the account shows, or the link was opened', async () => {
  const { club, ada, boris, game, ask } = await scene('lichess', true);
  const known = game.history.upTo(27);
  const elsewhere = Table.in(club.double, club.world.addGuild());
  await ask(ada);
  expect(await ask(boris, known)).toMatch(HELD);
  expect(await ask(boris, known, elsewhere.channel)).toMatch(OPEN);
  await elsewhere.white.slash(elsewhere.channel, 'view', { link: game.url });
  expect(await ask(boris, known, elsewhere.channel)).toMatch(HELD);
});

test("the computer and its hints do not play a linked member's game for them", async () => {
  const { club, ada, channel, site, white } = await scene('lichess', true);
  const moves = NIMZO.split(/\s+/);
  site.games.length = 0;
  const start = played(moves.slice(0, 24).join(' '));
  await ada.slash(channel, 'computer', { fen: fenOf(start), color: 'white' });
  site.addGame({ white: 'Rival', black: white, moves: moves.slice(0, 25).join(' '), result: '*' });
  await club.pass(MINUTE);
  expect((await ada.slash(channel, 'computer', { hint: true })).content).toMatch(HELD);
  await ada.slash(channel, 'move', { move: moves[24]! });
  await club.pass(MINUTE);
  expect((await club.bot.db.game.findFirstOrThrow()).moves).toBe('a1a2');
});

test('the plies that Lichess keeps back are kept from a friend who sets them up, and from a computer game', async () => {
  const { club, ada, boris, channel, game, ask, site, white } = await scene('lichess', true);
  const { history } = game;
  site.games.length = 0;
  await ada.slash(channel, 'computer', { fen: fenOf(history), color: 'white' });
  site.addGame({ white, black: 'Rival', moves: NIMZO, result: '*' });
  await club.pass(MINUTE);
  expect(await ask(ada)).toMatch(HELD);
  expect(await ask(boris)).toMatch(HELD);
  expect(await ask(boris, played(OPERA.replace(/\s+/g, ' ')).upTo(24))).toMatch(OPEN);
  await ada.slash(channel, 'move', { move: 'h3' });
  await club.pass(MINUTE);
  expect((await club.bot.db.game.findFirstOrThrow()).moves).toBe('h2h3');
});

test('a position set up three moves a side past the copy of an opening is kept from its player too', async () => {
  const { ada, boris, ask, site, white } = await scene('lichess', true);
  const moves = 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 b4 Bb6 a4 a5 b5 Ne7 Nbd2 Ng6 h3 h6 Qc2 Nh5';
  site.addGame({ white, black: 'Rival', moves, result: '*' });
  for (const member of [ada, boris]) expect(await ask(member, played(`${moves} g3 c6`))).toMatch(HELD);
});

test.each([{ remove: true }, { show: false }])(
  'a refusal stands for all after `/link` %o',
  async (change) => {
    const { club, ada, boris, channel, game, ask } = await scene('lichess', true);
    expect(await ask(ada)).toMatch(HELD);
    await ada.slash(channel, 'link', change);
    await club.restart();
    for (const member of [boris, ada]) expect(await ask(member)).toMatch(HELD);
    game.finish('1-0');
    for (const member of [boris, ada]) expect(await ask(member)).toMatch(OPEN);
  },
);

test('a game that has only begun leaves other openings to its player', async () => {
  const { ada, ask, site, white } = await scene('lichess', true);
  site.addGame({ white, black: 'Rival', moves: 'e4 e5', result: '*' });
  expect(await ask(ada, played('e4 e5 Nc3 a6 h3 h6 a3 Nc6'))).toMatch(OPEN);
  expect(await ask(ada, played('e4 e5 a3 a6 h3 h6'))).toMatch(HELD);
});

test('no site is asked for a member who has neither linked nor given a link', async () => {
  const { club, ada, boris, channel, ask, site } = await scene('lichess', true);
  expect(await ask(boris)).toMatch(OPEN);
  await boris.slash(channel, 'computer', { color: 'black' });
  await club.pass(MINUTE);
  expect(site.requests).toEqual([]);
  await ask(ada);
  expect(site.requests).not.toEqual([]);
});

test('a site that fails leaves a known game kept, also over a restart, until it would have ended', async () => {
  const { club, ada, channel, game, ask, site } = await scene();
  await ada.slash(channel, 'view', { link: game.url });
  site.inject = () => ({ status: 503, body: 'html' });
  await club.restart(HOUR);
  expect(await ask(ada)).toMatch(HELD);
  await club.pass(DAY);
  expect(await ask(ada)).toMatch(OPEN);
  expect(await club.bot.db.gameInPlay.count()).toBe(0);
});

test('a site that never answers holds up no other member, and its own only for a moment', async () => {
  const { club, table, ada, boris } = await scene('lichess', true);
  const lesson = await Lesson.open(club, { pgn: OPERA.split('Bg5')[0]! }, table);
  const { reached, release } = holdAnswers(club.sites.lichess);
  const answered: string[] = [];
  const askEngine = async (member: Member) => {
    const { content } = await member.slash(lesson.thread, 'line engine');
    answered.push(`${member.id} ${/The engine, after/.test(content)}`);
  };
  const first = askEngine(ada);
  await reached;
  await Promise.all([first, askEngine(boris)]);
  expect(answered).toEqual([`${boris.id} true`, `${ada.id} true`]);
  release();
});

test('the rows are in the export of a member, outlast an unlinking, and go with the member', async () => {
  const { club, ada, boris, channel, game, ask } = await scene('lichess', true);
  const owners = async (via?: string) =>
    (await club.bot.db.gameInPlay.findMany({ where: { via } })).map(({ userId }) => userId).sort();
  await ask(ada);
  await boris.slash(channel, 'view', { link: game.url });
  expect([await owners('account'), await owners('link')]).toEqual([[ada.id], [ada.id, boris.id]]);
  const exported = await boris.tap(await boris.slash(channel, 'privacy'), /Export/);
  expect(JSON.parse(String(exported.attachments[0]!.data))).toMatchObject({
    gamesInPlayElsewhere: [{ gameId: game.id }],
  });
  await ada.slash(channel, 'link', { site: 'lichess', remove: true });
  expect([await owners('account'), await owners('link')]).toEqual([[], [ada.id, boris.id]]);
  expect(await ask(ada)).toMatch(HELD);
  for (const member of [ada, boris])
    await member.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await club.bot.settle();
  expect(await owners()).toEqual([]);
});

test('any position within three moves a side may follow, and none from before a capture', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const layouts = randomGame(seed, 200).positions.map(({ board }) => layoutOf(board));
    const missed = layouts.flatMap((from, ply) =>
      layouts.slice(ply, ply + 7).filter((to) => !mayFollow(from, to, 3)),
    );
    expect(missed).toEqual([]);
    const count = (layout: string) => layout.replaceAll('.', '').length;
    const backwards = layouts.filter(
      (to, ply) => ply > 0 && count(to) < count(layouts[ply - 1]!) && mayFollow(to, layouts[ply - 1]!, 3),
    );
    expect(backwards).toEqual([]);
  }
});
