import { expect, test } from 'vitest';
import { controlsOf } from '../../../sandbox/discord/member.js';
import { liveStandings } from '../../../src/features/events/chat/views/standings.js';
import { EventStore } from '../../../src/features/events/event-store.js';
import { DAY, MINUTE } from '../../../src/support/time.js';
import { english } from '../../../src/text/english.js';
import { nameOf, tourney } from '../../helpers/event.js';
import { mate } from '../../helpers/seasons.js';
import { notifiedBy, respond, roleMatch, squad } from '../../helpers/teams.js';

test('two roles play board by board, the longer loses its tail, and the last message has the boards', async () => {
  const { event, card } = await roleMatch(squad(4, 3));
  expect(card.content).toContain(
    '**Reds**, 4 players: A1 (captain), A2, A3, A4\n**Blues**, 3 players: B1 (captain), B2, B3',
  );
  await event.send('start');
  expect(event.boards).toEqual(['A1-B1', 'B2-A2', 'A3-B3']);
  expect(notifiedBy(event, event.posts(/has begun/)[0])).toEqual(['A4']);

  await event.finish(event.live[1]!, 'white');
  await event.calm();
  expect(event.standings.map(({ content }) => content)).toMatchObject([
    expect.stringMatching(
      /2 games to finish\.\n\*\*Reds\*\* 0–1 \*\*Blues\*\*\n.*\n- Board 2: A2, with Black, lost to B2\n/,
    ),
  ]);
  await event.playRound(({ white }) => (nameOf(white) === 'A1' ? 'draw' : 'black'));
  expect(event.final!.content).toMatch(
    /^\*\*Club night\*\* is won by \*\*Blues\*\*, 2½–½ against \*\*Reds\*\*!/,
  );
  expect(event.final!.attachments).toMatchObject([
    { filename: 'boards.png', description: expect.stringContaining('Reds ½–2½ Blues') },
  ]);
  expect(event.standings).toEqual([]);
  const pgn = await event.exported('pgn');
  expect(pgn).toMatch(
    /\[White "B2"\](\n.+)*\n\[BlackTeam "Reds"\]\n\[Board "2"\](\n.+)*\n\[WhiteTeam "Blues"\]/,
  );
});

test('boards go by rating until a captain changes them, and only before the start', async () => {
  const { event } = await roleMatch(squad(3, 3));
  await mate(event.club, event.player('A3'), event.player('B3'));
  const order = (by: string, player: string, board: number) =>
    event.say('team', { player: event.player(player), board }, by);
  expect(await order('A2', 'A2', 1)).toMatch(/^Only the captain of \*\*Reds/);
  expect(await order('A1', 'B2', 1)).toMatch(/^Only the captain of \*\*Blues/);
  expect(await order('B1', 'B2', 4)).toMatch(/3 players, so give a `board` up to 3/);
  expect(await order('B1', 'B3', 2)).toMatch(
    /Board 1: \*\*B1\*\* \(captain\).*\n- Board 2: \*\*B3[^]*Board 3: \*\*B2/,
  );
  await event.send('edit', { time: '3d' });
  await event.send('edit', { time: '10+5' });
  await event.send('start');
  expect(event.boards.map((board) => board.replace(/A\d/, 'A'))).toEqual(['A-B1', 'B3-A', 'A-B2']);
  expect(await order('B1', 'B2', 1)).toMatch(/has begun, so that can no longer be changed/);
});

test('a side goes by role: one with both is asked, one with neither is told, and a side with no role takes the rest', async () => {
  const { event, card, team, rival } = await roleMatch([]);
  const [both, neither] = [
    event.club.member('Both', { roles: [team.id, rival.id] }),
    event.club.member('Neither'),
  ];
  const question = await both.tap(card, /Join/);
  expect(controlsOf(question).map(({ label }) => label)).toEqual(['Reds', 'Blues']);
  expect((await both.tap(question, /Blues/)).content).toContain('You play for **Blues**');
  expect((await both.slash(event.channel, 'event join', { team: 'reds' })).content).toContain(
    'You have left your other team. You play for **Reds**',
  );
  expect((await neither.tap(card, /Join/)).content).toContain(`<@&${team.id}> or <@&${rival.id}>`);
  expect(await event.say('start')).toMatch(/needs two teams with a player each/);

  const open = await event.send('create', { name: 'Open', format: 'match', rival });
  expect((await neither.tap(open, /Join/)).content).toContain('You play for **Chess club**');
  expect((await both.tap(open, /Join/)).content).toContain('You play for **Blues**');
  expect(await event.say('create', { name: 'Same', format: 'match', team, rival: team })).toMatch(
    /have to differ/,
  );
});

test('a double match reverses the colours, adds both rounds up, and gives a no-show’s seat to the tail', async () => {
  const { event } = await roleMatch(squad(3, 2), { double: true });
  await event.send('start');
  await event.finish(event.live[1]!, 'white');
  await event.club.runOut(DAY);
  await event.calm();
  expect(event.boards).toEqual(['A2-B2']);
  expect((await respond(event, 'A3', /I can play/)).content).toMatch(/You play round 2 .* as a reserve/);
  expect(event.boards).toEqual(['A2-B2', 'B1-A3']);
  await event.playRound();
  await event.pass(MINUTE);
  expect(event.final!.content).toMatch(/is tied, 2–2, between \*\*Reds\*\* and \*\*Blues/);
  expect(event.final!.content).toContain('Round 2, board 1: A3, with Black, beat B1');
});

test('an organiser who plays rules on no board of their team, and a correction that changes the winner is told', async () => {
  const { event, card, team } = await roleMatch(squad(2, 3));
  event.organiser.user.roles = [team.id];
  await event.organiser.tap(card, /Join/);
  await event.send('start');
  expect(await event.say('cancel', { confirm: true })).toMatch(/only an arbiter can call it off/);
  expect(await event.say('edit', { organiser: event.club.member('Friend') })).toMatch(/could help you there/);
  await event.playRound((table) => (table === event.tables[1] ? 'black' : 'white'));
  expect(event.final!.content).toMatch(/won by \*\*Reds\*\*, 3–0/);
  expect(await event.say('result', { result: 'black', board: 1 })).toMatch(/could help you there/);
  const arbiter = event.club.moderator();
  for (const [name, result] of [
    ['A1', 'black'],
    ['A2', 'white'],
  ] as const) {
    await arbiter.slash(event.channel, 'event result', { result, player: event.player(name) });
    await event.calm();
  }
  expect(event.posts(/^After a ruling/)).toMatchObject([
    { content: expect.stringMatching(/won by \*\*Blues\*\*, 2–1/) },
  ]);
  expect(event.final!.content).toMatch(/won by \*\*Blues/);
});

test('the score is shown though a round was paired between the reading of the event and of its boards', async () => {
  const { event } = await roleMatch(squad(1, 1));
  const store = new EventStore(event.club.bot.db);
  const before = (await store.byId(1))!;
  await event.send('start');
  expect(liveStandings(english, await store.standings(before), Number).content).toContain(
    '**Reds** 0–0 **Blues**',
  );
});

test('a weekly match comes again with the same two sides', async () => {
  const { event } = await roleMatch(squad(1, 1), { start: 'in 5 minutes', repeat: 'weekly' });
  await event.pass(5 * MINUTE);
  await event.playRound();
  await event.pass(MINUTE);
  const next = event.posts(/Event 2 ·/)[0]!;
  expect(next.content).toContain('**Reds**, 0 players\n**Blues**, 0 players');
  expect((await event.player('B1').tap(next, /Join/)).content).toContain('You play for **Blues**');
});

test('a simul gives its organiser every board, with extra time for each guest, and keeps one score', async () => {
  const event = await tourney(3);
  const { organiser, channel } = event;
  expect(await event.say('create', { name: 'Simul', format: 'simul', rated: true })).toMatch(/never rated/);
  const card = await event.announce({ format: 'simul', extra: '5m' });
  expect(card.content).toMatch(
    /unrated\n\*\*Organiser\*\* plays all who join at once, with White\. The host gets 5 minutes more[^]*3 players: Ada/,
  );
  expect(await event.say('withdraw')).toMatch(/You are the host/);
  expect(await event.say('edit', { organiser: event.player('Ada') })).toMatch(/organiser is its host/);
  await event.send('start');
  expect(event.boards).toEqual(['Organiser-Ada', 'Organiser-Boris', 'Organiser-Chen']);
  const games = await event.club.bot.db.game.findMany();
  expect(
    games.map(({ whiteLeft, blackLeft, isRated }) => [
      Number(whiteLeft) / MINUTE,
      Number(blackLeft) / MINUTE,
      isRated,
    ]),
  ).toEqual(Array.from({ length: 3 }, () => [35, 20, false]));
  await event.playRound(({ black }) =>
    nameOf(black) === 'Ada' ? 'black' : nameOf(black) === 'Boris' ? 'draw' : 'white',
  );
  expect(event.final!.content).toMatch(
    /^\*\*Club night\*\* is over: \*\*Organiser\*\* 1½–1½ \*\*Guests\*\*\.\n- Board 1: Ada, with Black, beat Organiser/,
  );
  expect((await organiser.slash(channel, 'event export', { format: 'trf' })).content).toMatch(
    /^TRF holds one game/,
  );
});

test('a host can take Black, and a simul whose host is banned before the start is called off', async () => {
  const event = await (await tourney(2)).begin({ format: 'simul', color: 'black' });
  expect(event.boards).toEqual(['Ada-Organiser', 'Boris-Organiser']);
  await event.playRound();

  await event.announce({ name: 'Again', format: 'simul', start: 'in 5 minutes' });
  await event.club.moderator().slash(event.channel, 'club ban', { player: event.organiser });
  await event.pass(5 * MINUTE);
  expect(event.posts(/Again\*\* is cancelled/)).toHaveLength(1);
  expect(event.live).toEqual([]);
});
