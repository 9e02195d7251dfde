import { describe, expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { isPrivate, USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { linkIn } from '../../sandbox/live-client.js';
import { isBoard, Table } from '../../sandbox/table.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { type Club, emptyClub, openClub } from '../helpers/club.js';
import { connect, liveClub } from '../helpers/live.js';
import { offbeatGame } from '../helpers/live-position.js';
import { FOOLS_MATE, inDirect, labelsOf, openServer, pairs, Spot, spot } from '../helpers/seekers.js';

const sent = (club: Club, who: { id: string }) =>
  club.world.visible(club.world.directChannel(who)).map(({ content }) => content);
const computersMove = (one: Spot) =>
  until("the computer's move", async () => {
    await one.club.bot.settle();
    return /Computer, rated 800\*\*\n/.test(one.board.content) && /^\*\*\d+\.\.\./.test(one.board.content);
  });

describe('with the bot', () => {
  test('what makes sense alone is offered, and each of those commands answers', async () => {
    const club = await openClub();
    const ada = inDirect(club, 'Ada');
    const offered = club.world.commandsFor(ada.member.user, ada.channel);
    const names = offered.map(({ name }) => name);
    expect(names).toEqual(
      expect.arrayContaining([
        'play',
        'computer',
        'move',
        'puzzle',
        'solve',
        'review',
        'games',
        'settings',
        'privacy',
        'help',
      ]),
    );
    expect(
      names.filter((name) => /^(club|event|line|stud|homework|vote|leaderboard|berserk)/.test(name)),
    ).toEqual([]);
    for (const { name } of offered.filter(({ options = [] }) => !options.some(({ required }) => required)))
      expect((await ada.send(name)).content, name).not.toMatch(/went wrong|only in a server/);
  });

  test('a game against the computer is played, reviewed and listed', async () => {
    const club = await openClub();
    const ada = inDirect(club, 'Ada');
    await ada.tap(await ada.send('play'), /Computer/);
    await ada.move('6 4 4 4');
    await computersMove(ada);
    await ada.send('resign', { confirm: true });
    expect(labelsOf(ada.board)).not.toContain('Explore');
    await ada.tap(ada.board, /Review/);
    await until('the review', () => ada.last(/^\*\*Review of/));
    expect((await ada.send('games')).content).toMatch(/Game 1.*Ada.*0-1/);
  });

  test("a member reaches their own games of every server, and nobody else's", async () => {
    const club = await openClub();
    const table = await club.game();
    await table.play(...FOOLS_MATE);
    const [own, other] = [inDirect(club, table.white), inDirect(club, 'Chen')];
    await other.send('computer');
    expect((await own.send('games')).content).toMatch(/Game 1/);
    expect((await own.send('export', { format: 'pgn', game: '1' })).attachments).toHaveLength(1);
    expect((await other.send('export', { format: 'pgn', game: '1' })).content).toMatch(/no game/);
    expect((await own.send('export', { format: 'pgn', game: '2' })).content).toMatch(/no game/);
    expect((await own.send('games', { player: other.member })).content).toMatch(/has no games/);
    expect((await own.send('rematch', { game: '1' })).content).toMatch(/where you played/);
    expect((await own.send('challenge', { opponent: table.black })).content).toMatch(
      /Add me to your account/,
    );
  });

  test('a direct message is no way round the fair-play guard, for a player or for a clubmate', async () => {
    const club = await openClub();
    const [live, past] = [await offbeatGame(club), await club.game()];
    const fen = await live.fen();
    expect((await inDirect(club, live.white).send('computer', { fen })).content).toMatch(
      /live game of yours/,
    );
    expect((await inDirect(club, past.black).send('computer', { fen })).content).toMatch(
      /others are playing/,
    );
  });

  test('a seek waits through a game with the computer, and a typed move never goes to the wrong one of the two', async () => {
    const club = await openClub();
    const ada = inDirect(club, 'Ada');
    expect(labelsOf(await ada.seek('1d', { color: 'white' }))).toEqual(['Cancel']);
    await ada.tap(ada.last(/I will mention you/)!, /Computer/);
    await ada.move('a4');
    await computersMove(ada);
    await club.pass(SECOND);
    await spot(club, 'Boris', await openServer(club)).seek('1d');
    const moves = async () =>
      (await club.bot.db.game.findMany({ orderBy: { id: 'asc' } })).map(
        (game) => game.moves.split(' ').filter(Boolean).length,
      );
    const asked = await ada.send('move', { move: 'Nf3' });
    expect(labelsOf(asked)).toEqual(['Nf3 against Boris, game 2', 'Nf3 against Computer, rated 800, game 1']);
    expect(labelsOf(await ada.send('move', { move: 'Ra3' }))).toEqual([
      'Ra3 against Computer, rated 800, game 1',
    ]);
    for (const [name, options] of [
      ['resign', { confirm: true }],
      ['draw', {}],
      ['takeback', {}],
    ] as const)
      expect(labelsOf(await ada.send(name, options))).toEqual([
        'Game 2: Boris',
        'Game 1: Computer, rated 800',
      ]);
    for (const [name, options] of [
      ['premove', { line: 'e4 e5 Nf3' }],
      ['give', { time: '1h' }],
    ] as const)
      expect((await ada.send(name, options)).content).toMatch(/More than one game fits[^]*`game:2`/);
    expect((await ada.send('move', { move: 'Qh8' })).content).toMatch(
      /^That fits none.*game 2, against \*\*Boris/,
    );
    expect(await moves()).toEqual([2, 0]);
    await ada.move('a2a3');
    expect(await moves()).toEqual([2, 1]);
    expect((await ada.send('premove', { line: 'e5 e4', game: '2' })).content).toMatch(/e5.*e4/);
    expect((await ada.tap(await ada.send('resign'), /Game 1/)).content).toBe(
      'Give up game 1, against **Computer, rated 800**? Your opponent will win.',
    );
  });
});

describe.each(['a conversation', 'a server without the bot'])('in %s', (kind) => {
  function friends(club: Club, traits = {}) {
    const [ada, boris] = [club.member('Ada', { hasInstalled: true, ...traits }), club.member('Boris')];
    const channel =
      kind === 'a conversation'
        ? club.world.conversation(ada, boris)
        : club.world.addChannel(club.world.addGuild(undefined, { isForeign: true }));
    return [new Spot(club, ada, channel), new Spot(club, boris, channel)] as const;
  }

  async function game(club: Club, time = '1d') {
    const [ada, boris] = friends(club);
    await boris.tap(await ada.send('challenge', { color: 'white', time }), /Accept/);
    return [ada, boris] as const;
  }

  const asked = (club: Club, { channel }: Spot) =>
    club.double.requests.filter((line) => line.includes(`/channels/${channel.id}`));

  test('two friends play a rated game and a rematch, one of them by taps alone', async () => {
    const club = await openClub();
    const [ada, boris] = await game(club);
    await expect(async () => boris.send('move', { move: 'e5' })).rejects.toThrow(/no command/);
    expect((await ada.move('f3')).notified).toEqual([boris.id]);
    expect(boris.board.content).not.toContain('/move');
    await boris.moveByTaps(/Pawn e7/, /e5/);
    await ada.move('g4');
    await boris.moveByTaps(/Queen/, /h4/);
    expect(boris.board.content).toMatch(/Boris.*checkmate[^]*Ratings/i);
    expect(boris.seen.filter((one) => isBoard(one) && !isPrivate(one))).toHaveLength(1);
    expect((await club.bot.db.rating.findMany()).map(({ guildId }) => guildId)).toEqual(['0', '0']);
    await ada.tap(await boris.tap(boris.board, /Rematch/), /Accept/);
    expect([await pairs(club), asked(club, ada)]).toEqual([['Ada Boris', 'Boris Ada'], []]);
  });

  test('no live clock is offered or taken', async () => {
    const club = await openClub();
    const [ada] = friends(club);
    expect(labelsOf(await ada.send('play'))).toEqual([
      'Daily game',
      'Computer',
      'Puzzle',
      'Learn',
      'My games',
    ]);
    expect((await ada.member.suggest(ada.channel, 'play', { time: '' })).map(({ value }) => value)).toEqual([
      '3d',
      '1d',
      '7d',
      'none',
      'daily',
    ]);
    expect(await ada.send('play', { time: 'blitz' })).toMatchObject({
      flags: 64,
      content: expect.stringMatching(/time:daily/),
    });
  });

  test('a seek there meets nobody elsewhere', async () => {
    const club = await openClub();
    await friends(club)[0].seek('1d');
    await friends(club)[0].seek('1d');
    await inDirect(club, 'Chen').seek('1d');
    expect(await pairs(club)).toEqual([]);
  });

  test('the computer answers, also after a restart', async () => {
    const club = await openClub();
    const [ada] = friends(club);
    await ada.tap(await ada.send('play'), /Computer/);
    await ada.member.slash(ada.channel, 'move', { move: 'e4' });
    await club.restart(MINUTE);
    await computersMove(ada);
    expect(asked(club, ada)).toEqual([]);
  });

  test('a reminder and a flag go by direct message, and the flag is shown at the next look', async () => {
    const club = await openClub();
    const [ada, boris] = await game(club);
    await ada.move('e4');
    const board = await boris.moveByTaps(/Pawn e7/, /e5/);
    await club.pass(20 * HOUR);
    await club.bot.settle();
    expect([sent(club, ada), sent(club, boris)]).toEqual([
      [expect.stringMatching(/^Reminder[^]*https:/)],
      [],
    ]);
    boris.member.user.refusesMessages = true;
    await club.runOut(4 * HOUR);
    await club.bot.settle();
    expect([sent(club, ada)[1], sent(club, boris), ada.board]).toEqual([
      expect.stringMatching(/ran out of time/),
      [],
      board,
    ]);
    await club.restart(DAY);
    await boris.tap(board, /Offer draw/);
    expect(boris.board.content).toMatch(/ran out of time/);
    await ada.send('games');
    expect(boris.seen.filter(({ content }) => /ran out of time/.test(content))).toHaveLength(1);
    expect([
      asked(club, ada),
      await club.bot.db.directNotice.count(),
      await club.bot.db.replyToken.count(),
    ]).toEqual([[], 0, 1]);
  });

  test('a move on the live board that cannot be posted starts no clock, and is not given away', async () => {
    const club = await liveClub();
    const [ada, boris] = await game(club);
    const page = await connect(linkIn(await ada.tap(ada.board, /Open board/))).ready();
    await club.pass(HOUR);
    await page.type('Nf3');
    await club.pass(3 * DAY);
    await club.bot.settle();
    expect(sent(club, boris)).toEqual([expect.stringMatching(/^Your move against \*\*Ada/)]);
    expect(sent(club, boris)[0]).not.toContain('Nf3');
    await boris.tap(boris.board, /Offer draw/);
    expect(boris.board.content).toMatch(new RegExp(`Nf3[^]*<t:${(club.time + DAY) / SECOND}:R>`));
  });

  test("managing that server shows nobody's games", async () => {
    const club = await openClub();
    const [ada] = await game(club);
    const [boss] = friends(club, { isModerator: true });
    expect((await boss.send('export', { format: 'fen', game: '1' })).content).toMatch(/no game/);
    expect((await boss.send('games', { player: ada.member })).content).toMatch(/has no games/);
  });
});

test('a member whose answers nobody else would see starts no game in that server', async () => {
  const club = await openClub();
  const channel = club.world.addChannel(club.world.addGuild(undefined, { isForeign: true }));
  const muted = spot(club, 'Boris', channel, { hasInstalled: true, lacksExternalApps: true });
  const card = await spot(club, 'Ada', channel, { hasInstalled: true }).seek('1d');
  for (const answer of [await muted.seek('3d'), await muted.tap(card, /Accept/)])
    expect(answer.content).toMatch(/external apps/);
});

test('a game goes on when its server invites the bot', async () => {
  const club = await openClub();
  const guild = club.world.addGuild(undefined, { isForeign: true });
  const ada = spot(club, 'Ada', club.world.addChannel(guild), { hasInstalled: true });
  await ada.send('computer', { color: 'white' });
  await club.pass(HOUR);
  club.world.inviteBot(Object.assign(guild, { isForeign: false }));
  await ada.move('e4');
  expect(await computersMove(ada)).toBe(true);
});

test('an application that allows no user install still gets its commands', async () => {
  const club = await emptyClub();
  club.world.allowsUserInstall = false;
  await club.start();
  expect(labelsOf(await inDirect(club, 'Ada').send('play'))).not.toContain('Add to my account');
});

describe('a turn by direct message', () => {
  test('comes to one who has asked, once, after their quiet hours, and not for each move of a live game', async () => {
    const club = await openClub();
    const table = await club.game();
    const { white, black } = table;
    await black.slash(table.channel, 'settings', { dm: 'turns', quiet: '11-13', zone: 'UTC' });
    await table.play('e4');
    await club.pass(MINUTE);
    expect(sent(club, black)).toEqual([]);
    await club.restart(HOUR);
    await club.pass(MINUTE);
    await table.play('e5');
    await (
      await new Table(club.double, club.world.addChannel(club.guild), white, black).start({ time: '5+3' })
    ).play('d4', 'd5', 'c4');
    await club.pass(SECOND);
    expect([sent(club, white), sent(club, black)]).toEqual([
      [],
      [expect.stringMatching(new RegExp(`^Your move against.*${table.channel.id}\n\\*\\*1\\. e4`))],
    ]);
  });

  test.each([
    ['missed', 1],
    ['never', 0],
  ])('with dm:%s, a flag that a server does not let the bot post makes %i', async (dm, count) => {
    const club = await openClub();
    const table = await club.game({ time: '1+0' });
    await table.black.slash(table.channel, 'settings', { dm });
    await table.play('e4', 'e5');
    table.channel.permissions = USUAL_PERMISSIONS & ~(1n << 11n);
    await club.runOut(MINUTE);
    for (let tries = 0; tries < 8; tries++) await club.pass(MINUTE);
    expect(sent(club, table.black).filter((text) => /ran out of time/.test(text))).toHaveLength(count);
  });
});
