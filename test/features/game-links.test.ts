import { expect, test, vi } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import type { SiteFault } from '../../sandbox/sites/faults.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { DAY } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { holdAnswers, link } from '../helpers/linking.js';
import { NIMZO, OPERA } from '../helpers/site-games.js';

const BACK_RANK = '7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1';

async function scene(settings = {}) {
  const club = await openClub(settings);
  const table = club.table();
  const { white: ada, black: boris, channel } = table;
  const game = club.sites.lichess.addGame({ white: 'Morphy', black: 'Duke', moves: OPERA });
  const send = async (name: string, options: Parameters<typeof ada.slash>[2], member = ada) => {
    const answer = await member.slash(channel, name, options);
    await club.bot.settle();
    return answer;
  };
  const said = () => [...club.world.messages.values()].map(({ content }) => content).join('\n');
  return {
    club,
    table,
    ada,
    boris,
    channel,
    game,
    send,
    said,
    lichess: club.sites.lichess,
    chesscom: club.sites.chesscom,
  };
}

test.each(['link', 'pgn', 'fen'])(
  '/view opens a link in `%s` at its move, and asks only for its id',
  async (option) => {
    const { game, send, lichess } = await scene();
    const view = await send('view', { [option]: `<lichess.org/${game.id}wxyz/black?ref=x#12>.` });
    expect(view.content).toMatch(/Morphy.*Duke.*6\.\.\. Nf6.*Ply 12 of 33/s);
    expect(isPrivate(view)).toBe(false);
    expect(controlsOf(view)[0]!.customId).toMatch(/:1:\d+$/);
    expect(lichess.requests).toEqual([`GET /game/export/${game.id}?clocks=true&evals=false`]);
  },
);

test.each(['link', 'game', 'pgn'])('/review and /study take a link in `%s`', async (option) => {
  const { game, send, said } = await scene();
  await send('review', { [option]: game.url });
  await vi.waitFor(() => expect(said()).toMatch(/White: .*Morphy.* accuracy/), 20_000);
  await send('study', { [option]: `${game.url}#3` });
  expect(said()).toMatch(/\*\*2\. Nf3/);
});

test("a study's link gives each chapter, and a chapter's only itself", async () => {
  const { club, send, said, lichess } = await scene();
  const { url, chapters } = lichess.addStudy({
    chapters: ['1. e4 e5 2. Nf3 (2. f4) Nc6 3. Bb5', '1. e4 c5 2. c3'],
  });
  expect((await send('view', { link: url, game: 2 })).content).toMatch(/Ply 0 of 3.*Game 2 of 2/);
  expect((await send('view', { link: chapters[1]!.url })).content).not.toMatch(/Game \d of/);
  await send('study', { link: url });
  expect(said()).toMatch(/2 games.*chapter|2 chapters/);
  await send('repertoire add', { color: 'white', link: url });
  await send('repertoire add', { color: 'black', study: chapters[1]!.url });
  expect(
    (await club.bot.db.repertoire.findMany({ orderBy: { id: 'asc' } })).map(({ color }) => color),
  ).toEqual(['white', 'black']);
  expect((await send('computer', { fen: url })).content).toMatch(/link of one chapter/);
});

test("a ply in a chapter's link counts on from the move number of its position", async () => {
  const { send, lichess } = await scene();
  const { chapters } = lichess.addStudy({
    chapters: ['[FEN "7k/5ppp/8/8/8/8/8/R5K1 b - - 0 30"]\n\n30... h6 31. Ra8+ Kh7'],
  });
  expect((await send('view', { link: `${chapters[0]!.url}#61` })).content).toMatch(/31\. Ra8\+.*Ply 2 of 3/s);
});

test("homework is set from a study, from a position's link, and from a move of a game", async () => {
  const { club, game, send, lichess } = await scene();
  const coach = club.moderator();
  const { url } = lichess.addStudy({ chapters: [`[FEN "${BACK_RANK}"]\n\n1. Ra8#`] });
  await send('homework set', { link: url }, coach);
  await send(
    'homework set',
    { link: `lichess.org/editor/${BACK_RANK.replaceAll(' ', '_')}`, solution: 'Ra8' },
    coach,
  );
  await send('homework set', { link: `${game.url}#30`, solution: 'Qb8 Nxb8 Rd8' }, coach);
  const set = (await club.bot.db.homeworkPosition.findMany({ orderBy: { homeworkId: 'asc' } })).map((row) =>
    Object.values(row).join(),
  );
  expect(set).toEqual(
    [BACK_RANK, BACK_RANK, makeFen(game.history.upTo(30).position)].map((fen) =>
      expect.stringContaining(fen.split(' ')[0]!),
    ),
  );
});

test('a game starts from the move that a link in `fen` names', async () => {
  const { club, table, game, send } = await scene();
  const fen = `${game.url}#20`;
  await send('computer', { fen, color: 'white' });
  await table.white.slash(club.table().channel, 'challenge', { fen, opponent: table.black });
  const startFen = makeFen(game.history.upTo(20).position);
  expect(await club.bot.db.game.findMany()).toMatchObject([{ startFen }]);
  expect(await club.bot.db.challenge.findMany()).toMatchObject([{ startFen }]);
  expect((await send('openings', { fen: `${game.url}#4` })).content).toMatch(/Philidor/);
});

test('a PGN that names its address is read as it stands, and no site hears of it', async () => {
  const { game, send, lichess } = await scene();
  expect((await send('view', { pgn: `[Site "${game.url}"] 1. d4 d5 *` })).content).toMatch(/Ply 0 of 2/);
  expect((await send('view', { pgn: `1. d4 {as in ${game.url}} d5 2. c4` })).content).toMatch(/Ply 0 of 3/);
  expect(lichess.requests).toEqual([]);
});

test('each link that cannot be followed is refused privately, with what would work', async () => {
  const { game, send, lichess, chesscom } = await scene();
  const hidden = lichess.addStudy({ chapters: ['1. e4'], isPrivate: true });
  for (const [name, options, text] of [
    ['view', { link: 'https://lichess.org.example.com/abcd1234' }, /no link to Lichess or Chess\.com/],
    ['view', { link: 'lichess.org/@/Ada' }, /not to a game.*Share & export/],
    ['view', { link: 'lichess.org/abcd1234' }, /no game at that link/],
    ['view', { link: hidden.url }, /If it is private/],
    ['view', { link: game.url, fen: BACK_RANK }, /link by itself/],
    ['view', { link: `${game.url} ${hidden.url}` }, /Give one of them/],
    ['review', { link: 'chess.com/game/live/5' }, /\/link.*Share and then PGN/],
    ['review', { link: 'lichess.org/analysis/7k/8/8/8/8/8/8/R5K1_w' }, /position and no moves/],
    ['review', { site: 'lichess' }, /no account on Lichess.*site:lichess/],
    ['review', { site: 'lichess', link: game.url }, /no other game/],
    ['export', { game: game.url, format: 'pgn' }, /That is a link/],
  ] as const) {
    const answer = await send(name, options);
    expect([answer.content, isPrivate(answer)]).toEqual([expect.stringMatching(text), true]);
  }
  expect([lichess.requests.length, chesscom.requests]).toEqual([2, []]);
});

test("a Chess.com game is found among the asker's months, or those of a player whom the link names", async () => {
  const { club, ada, boris, channel, send, chesscom } = await scene();
  const account = await link(club, ada, channel, { site: 'chesscom' });
  const old = chesscom.addGame({
    white: 'other',
    black: account,
    moves: OPERA,
    endedAt: club.time - 40 * DAY,
  });
  chesscom.addGame({ white: account, black: 'other', moves: NIMZO });
  expect((await send('view', { link: `chess.com/analysis/game/live/${old.id}?tab=review` })).content).toMatch(
    /of 33/,
  );
  expect((await send('view', { link: `${old.url}?username=${account.name}` }, boris)).content).toMatch(
    /of 33/,
  );
  expect((await send('view', { link: old.url }, boris)).content).toMatch(/Share and then PGN/);
  expect((await send('view', { link: 'chess.com/game/live/5' })).content).toMatch(
    /6 months of \w+.?_chesscom.*Share and then PGN/,
  );
});

test.each(['lichess', 'chesscom'] as const)('/review takes the latest finished game on %s', async (site) => {
  const { club, ada, channel, send, said } = await scene();
  const account = await link(club, ada, channel, { site });
  expect((await send('review', { site })).content).toMatch(/no finished game/);

  club.sites[site].addGame({ white: account, black: 'Older', moves: NIMZO, endedAt: club.time - DAY });
  club.sites[site].addGame({ white: 'Newer', black: account, moves: OPERA, endedAt: club.time - 60_000 });
  club.sites[site].addGame({ white: account, black: 'Unfinished', moves: 'c4 c5', result: '*' });
  await send('review', { site });
  await vi.waitFor(() => expect(said()).toMatch(/White: .*Newer.* accuracy/), 20_000);
});

test.each<[SiteFault, RegExp]>([
  [{ status: 500 }, /is down/],
  [{ status: 'closed' }, /is down/],
  [{ status: 200, body: 'html' }, /cannot read/],
  [{ status: 200, body: 'endless' }, /more than I can take/],
  [{ status: 429 }, /asked me to wait/],
])('a site that answers %j is named, with how to copy the PGN', async (fault, text) => {
  const { game, send, lichess } = await scene();
  lichess.inject = () => fault;
  const answer = await send('view', { link: game.url });
  expect(answer.content).toMatch(text);
  expect(answer.content).toMatch(/^Lichess .*Share & export/);
  expect(isPrivate(answer)).toBe(true);
});

test('a site that is off is not asked', async () => {
  const { game, send, lichess } = await scene({ LICHESS_URL: 'off' });
  expect((await send('view', { link: game.url })).content).toMatch(/turned off.*Share & export/);
  expect(lichess.requests).toEqual([]);
});

test("a link that waits for its site holds up none of its member's moves or views", async () => {
  const { club, table, ada, channel, game } = await scene();
  await table.start();
  const { reached, release } = holdAnswers(club.sites.lichess);
  const waiting = ada.slash(channel, 'openings', { fen: `${game.url}#4` });
  await reached;
  expect((await ada.slash(channel, 'move', { move: 'e4' })).content).toMatch(/e4/);
  expect((await ada.slash(channel, 'view', { pgn: '1. d4 d5' })).content).toMatch(/Ply 0 of 2/);
  release();
  expect((await waiting).content).toMatch(/Philidor/);
});
