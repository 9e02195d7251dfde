import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import type { Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { TRANSIT_ALLOWANCE } from '../../src/game/clock.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';

/** The server has White against Boris, unless the options say otherwise. */
async function voteGame(options: (club: Club) => object = () => ({}), settings = {}) {
  const club = await openClub(settings);
  const table = club.table();
  const { channel, white: ada, black: boris } = table;
  const given = options(club);
  const opponent = 'level' in given || 'opponent-role' in given ? {} : { opponent: boris };
  await ada.slash(channel, 'vote start', { ...opponent, color: 'white', window: '1m', ...given });
  await club.bot.settle();
  const say = async (member: Member, name: string, values = {}) =>
    (await member.slash(channel, name, values)).content;
  return {
    club,
    table,
    channel,
    ada,
    boris,
    say,
    cleo: club.member('Cleo'),
    dara: club.member('Dara'),
    vote: (member: Member, move: string) => say(member, 'move', { move }),
    close: () => club.pass(MINUTE + TRANSIT_ALLOWANCE),
  };
}

test('every spelling and the taps count for one move, ballots change, and only the result is public', async () => {
  const { club, table, channel, ada, boris, cleo, dara, vote, close } = await voteGame();
  const closesAt = (club.time + MINUTE) / 1000;
  expect(table.board).toMatchObject({
    content: expect.stringMatching(/^Vote chess is on.*Chess club[^]*Nobody has voted/),
    notified: [boris.id],
  });
  await vote(ada, 'e4');
  await vote(club.member('Emil', { locale: 'de' }), 'Sf3');
  await vote(cleo, 'd4');
  expect(await vote(cleo, '7 6 5 5')).toMatch(/\*\*Nf3\*\*\. It was \*\*d4\*\*\.\n3 members have voted/);
  expect(await dara.tap(await dara.tap(table.board, /g1/), /f3/)).toSatisfy(isPrivate);
  expect(await vote(ada, 'Nf4')).toMatch(/Did you mean/);
  expect(await ada.suggest(channel, 'move', { move: 'e' })).not.toEqual([]);
  await club.pass(30 * SECOND);
  expect(table.board.content).toContain(`4 members have voted. Voting closes <t:${closesAt}:R>`);
  expect(
    table
      .posts()
      .map(({ content, attachments }) => content + attachments[0]?.description)
      .join(),
  ).not.toMatch(/f3/);
  await close();
  expect(table.board.content).toMatch(
    /^\*\*1\. Nf3\*\* · knight to f3 · by \*\*Chess club\*\*[^]*voted: 3 for \*\*Nf3\*\*; 1 for \*\*e4\*\*\./,
  );
  expect(table.board.attachments[0]?.description).toMatch(/Arrows show the last vote: 3 for knight to f3/);
  expect(table.board.notified).toEqual([boris.id]);
});

test('against the computer, the tally stays through its reply, and old ballots count for nothing', async () => {
  const { club, table, ada, cleo, vote, close } = await voteGame(() => ({ level: 8 }), {
    ENGINE_PATH: fakeEngine('a7a6').path,
  });
  const prompt = await cleo.tap(table.board, /g1/);
  await vote(ada, 'e4');
  await vote(cleo, 'd4');
  await close();
  await club.pass(0);
  expect(table.board.content).toMatch(
    /^\*\*1\.\.\. a6[^]*Nobody has voted[^]*1 for \*\*e4\*\*; 1 for \*\*d4\*\*\. The tie/,
  );
  expect((await cleo.tap(prompt, /f3/)).content).toMatch(/did nothing/);
  // It was typed two seconds ago, and has only now arrived.
  const { timedId } = club.world;
  Object.assign(club.world, { timedId: () => String(BigInt(timedId()) - (2000n << 22n)) });
  const late = cleo.slash(table.channel, 'move', { move: 'Nf3' });
  Object.assign(club.world, { timedId });
  expect((await late).content).toMatch(/earlier position/);
  await close();
  expect(await table.fen()).toMatch(/ w KQkq - 0 2$/);
});

test('an empty window waits quietly, the next vote opens another, and a deserted game ends on time', async () => {
  const { club, table, ada, boris, vote, close } = await voteGame();
  await club.pass(HOUR);
  expect([club.gameChanges, table.board.content]).toEqual([
    1,
    expect.stringContaining('The next vote opens a new window'),
  ]);
  expect(await vote(ada, 'e4')).toContain(`<t:${(club.time + MINUTE) / 1000}:R>`);
  await club.pass(MINUTE - SECOND);
  expect(club.gameChanges).toBe(1);
  await close();
  await vote(boris, 'e5');
  await club.runOut(7 * DAY);
  expect(await table.result()).toBe('0-1');
  await club.pass(0);
  expect(await club.bot.db.voteGame.findFirst()).toMatchObject({ dueAt: null });
});

test('ballots outlast a restart, and the window is extended by the outage', async () => {
  const { club, table, ada, cleo, dara, vote } = await voteGame();
  await vote(ada, 'e4');
  await club.pass(20 * SECOND);
  await club.restart(HOUR);
  expect(table.board.content).toContain(
    `1 member has voted. Voting closes <t:${(club.time + 40 * SECOND) / 1000}:R>`,
  );
  await club.pass(39 * SECOND);
  for (const member of [cleo, dara]) await vote(member, 'c4');
  await club.pass(SECOND + TRANSIT_ALLOWANCE);
  expect(table.board.content).toMatch(/2 for \*\*c4\*\*; 1 for \*\*e4/);
});

test('a count that was stored just before a crash is played once, and takes no more ballots', async () => {
  const { club, table, ada, cleo, vote } = await voteGame();
  await vote(ada, 'e4');
  await club.pass(0);
  const tally = {
    ply: 0,
    voters: 1,
    moves: [{ move: 'e2e4', votes: 1 }],
    otherVotes: 0,
    wishes: { draw: 0, resign: 0, decline: 0 },
    needed: 1,
    turnouts: { white: 1, black: 0 },
    played: 'e2e4',
  };
  await club.bot.db.voteGame.updateMany({ data: { isClosed: true, tally: JSON.stringify(tally) } });
  expect(await vote(cleo, 'd4')).toMatch(/has closed/);
  await club.restart();
  await club.restart();
  expect([club.gameChanges, await table.fen()]).toEqual([2, expect.stringMatching(/4P3.* b /)]);
});

test('between roles, a member votes for one side, and sees only the tally of their own', async () => {
  let roles: string[] = [];
  const { club, table, ada, vote, say, close } = await voteGame((theirs) => {
    const [team, rivals] = ['Reds', 'Blues'].map((name) => theirs.world.addRole(theirs.guild, name));
    roles = [team!.id, rivals!.id];
    return { team, 'opponent-role': rivals };
  });
  const [red, blue, both] = [roles.slice(0, 1), roles.slice(1), roles].map((held) =>
    club.member('Voter', { roles: held }),
  ) as [Member, Member, Member];
  expect(await vote(ada, 'e4')).toMatch(/do not have the role/);
  await vote(red, 'e4');
  expect(await vote(blue, 'd4')).toMatch(/not your team's turn/);
  for (const member of [ada, blue, both, club.moderator()]) {
    expect(await say(member, 'vote status')).not.toContain('e4');
    expect((await member.tap(table.board, /My vote/)).content).not.toContain('e4');
  }
  await vote(both, 'd4');
  await say(both, 'vote withdraw');
  expect(await say(both, 'vote status')).toContain('Your team so far: 1 for **e4**.');
  await close();
  await vote(blue, 'c5');
  expect(await say(red, 'vote status')).toMatch(/not your team's turn/);
  await both.slash(table.channel, 'privacy', { action: 'delete', confirm: true });
  await club.pass(SECOND);
  expect(await club.bot.db.voter.count({ where: { userId: both.id } })).toBe(0);
  expect([await vote(both, 'e5'), await say(both, 'vote status')]).toEqual([
    expect.stringMatching(/one side only/),
    expect.stringMatching(/one side only/),
  ]);
  await close();
  expect(table.board.content).toMatch(/^\*\*1\.\.\. c5\*\*.* by \*\*Blues/);
});

test('the lone opponent sees no tally, and a banned member has no vote', async () => {
  const { club, ada, boris, cleo, vote, say } = await voteGame();
  await vote(ada, 'e4');
  expect(await say(boris, 'vote status')).toMatch(/playing against the team/);
  expect(await vote(boris, 'd4')).toMatch(/not your turn/);
  await say(club.moderator(), 'club ban', { player: cleo });
  expect(await vote(cleo, 'd4')).toMatch(/banned/);
});

test('a team resigns only by a majority, and the end names who voted most often with the move', async () => {
  const { table, ada, boris, cleo, dara, vote, say, close } = await voteGame();
  for (const [member, move] of [
    [ada, 'e4'],
    [cleo, 'e4'],
    [dara, 'd4'],
  ] as const)
    await vote(member, move);
  await close();
  await vote(boris, 'e5');
  await Promise.all([vote(cleo, 'Nf3'), ada.tap(table.board, /Resign/)]);
  await close();
  await vote(boris, 'Nc6');
  await Promise.all([vote(cleo, 'Bb5'), say(ada, 'resign'), say(dara, 'resign', { confirm: true })]);
  await close();
  expect(table.board.content).toMatch(
    /^0-1.*resigned[^]*2 to resign[^]*played: \*\*Cleo\*\* \(2 of 2\) and \*\*Ada\*\* \(1 of 1\)\./,
  );
  expect(await vote(ada, 'e4')).toMatch(/is over/);
});

test('a team offers a draw, with or without its move, and accepts one, by vote', async () => {
  const { club, table, ada, boris, vote, say, close } = await voteGame();
  expect(await say(ada, 'draw')).toMatch(/once both sides have moved/);
  await vote(ada, 'e4');
  await close();
  await vote(boris, 'e5');
  expect(await say(ada, 'takeback')).toMatch(/no takebacks/);
  expect(await say(ada, 'draw')).toMatch(/offer a draw.*Vote for a move too/);
  await close();
  expect(table.board.content).toMatch(/^\*\*Chess club\*\* offers a draw[^]*next vote opens/);
  await say(boris, 'decline');
  await vote(ada, 'Nf3');
  await close();
  await say(boris, 'draw');
  await vote(boris, 'Nc6');
  expect((await ada.tap(table.board, /Accept draw/)).content).toMatch(/end in a draw/);
  await club.bot.settle();
  expect(await table.result()).toBe('*');
  await close();
  expect(await table.result()).toBe('1/2-1/2');
});

test('many voters at once, some twice, are all counted, and a steady trickle edits the board only now and then', async () => {
  const { club, table, channel, vote } = await voteGame(() => ({ window: '1h' }));
  const voters = Array.from({ length: 120 }, (_, index) => club.member(`Voter ${index}`));
  await Promise.all(voters.slice(0, 60).flatMap((member) => [vote(member, 'd4'), vote(member, 'e4')]));
  for (const member of voters.slice(60)) {
    await member.tap(await member.tap(table.board, /c2/), /c4/);
    await club.pass(30 * SECOND);
  }
  expect(
    club.double.requests.filter((line) => line.startsWith(`PATCH /channels/${channel.id}`)).length,
  ).toBeLessThan(20);
  await club.pass(HOUR);
  expect(table.board.content).toContain('60 for **e4**; 60 for **c4**.');
});

test('a start is refused with its cause, and a role is called only to a long vote', async () => {
  const club = await openClub();
  const { white, black, channel } = club.table();
  const team = club.world.addRole(club.guild, 'Reds');
  const start = (options: object) => white.slash(channel, 'vote start', { color: 'white', ...options });
  await black.slash(channel, 'block', { player: white });
  const refusals = [
    [{ window: '14s' }, /from 15 seconds to 3 days/],
    [{ window: '4d' }, /from 15 seconds/],
    [{ window: '30' }, /with its unit/],
    [{ opponent: black }, /chosen not to play you/],
    [{ opponent: black, level: 2 }, /just one/],
    [{ team, 'opponent-role': team }, /cannot play itself/],
    [{ fen: '6bk/6pp/8/8/8/QQQQQQQ1/QQQQQQQ1/KQQQQQ2 w' }, /cannot play that position/],
  ] as const;
  for (const [options, says] of refusals) expect((await start(options)).content).toMatch(says);
  expect((await start({ team, window: '1d' })).notified).toEqual([team.id]);
  for (const window of ['15s', '16s', '17s', '18s'])
    expect(await start({ team, window })).toMatchObject({
      flags: 0,
      content: expect.stringMatching(/game is in/),
    });
  expect((await start({ team })).content).toMatch(/has 5 vote games/);
  const [thread] = club.world.threadsOf(channel);
  expect((await until('its board', () => club.world.visible(thread!)[0])).notified).toEqual([]);
});

test('a lone voter cannot end a game that others were playing, and a vote against a draw counts', async () => {
  const { club, table, ada, boris, cleo, dara, vote, say, close } = await voteGame();
  for (const member of [ada, cleo, dara]) await vote(member, 'e4');
  await close();
  await vote(boris, 'e5');
  await club.pass(8 * HOUR);
  await club.member('Stray').tap(table.board, /Resign/);
  await close();
  await club.pass(MINUTE);
  expect(table.board.content).toMatch(/loses on time <t:[^]*1 to resign; that takes 2/);
  await say(ada, 'resign');
  expect(await vote(ada, 'Nf3')).toMatch(/no longer vote to resign/);
  await close();
  await say(boris, 'draw');
  await vote(boris, 'Nc6');
  await cleo.tap(table.board, /Accept draw/);
  expect((await ada.tap(table.board, /Decline draw/)).content).toMatch(/no draw/);
  await close();
  expect(await table.result()).toBe('*');
});

test("a banned member's ballot is not counted", async () => {
  const { club, table, ada, cleo, vote, say, close } = await voteGame();
  await vote(cleo, 'f3');
  await vote(ada, 'e4');
  await say(club.moderator(), 'club ban', { player: cleo });
  await close();
  expect(table.board.content).toMatch(/: 1 for \*\*e4\*\*\./);
});

test('a voter finds the game again and hears its window, and only its starter can call it off', async () => {
  const { club, table, channel, ada, cleo, vote, say } = await voteGame();
  await vote(cleo, 'e4');
  expect(await say(cleo, 'games')).toContain(`You vote in <#${channel.id}>`);
  expect((await cleo.slash(club.table().channel, 'vote status')).content).toContain(
    `one in <#${channel.id}>`,
  );
  expect(await say(cleo, 'describe', { what: 'votes' })).toMatch(
    /^A team has 1 minute for each vote\. 1 member has voted/,
  );
  expect(await say(cleo, 'vote cancel')).toMatch(/Only the member who started/);
  await say(ada, 'vote cancel');
  expect(table.board.content).toMatch(/^No result/);
  expect(await say(cleo, 'rematch')).toContain('/vote start');
});
