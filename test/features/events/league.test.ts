import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { controlsOf } from '../../../sandbox/discord/member.js';
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js';
import { rookery } from '../../helpers/cli.js';
import { nameOf } from '../../helpers/event.js';
import { scratchFolder } from '../../helpers/scratch.js';
import { tracesOf } from '../../helpers/seasons.js';
import { suggested, typed } from '../../helpers/suggested.js';
import { everyPost, league, notifiedBy, respond } from '../../helpers/teams.js';

const asked = (event: Parameters<typeof everyPost>[0]) =>
  everyPost(event, /needs a reserve/).flatMap((one) => notifiedBy(event, one));

test('a league runs a round robin of matches, and its table, exports and `rookery standings` agree', async () => {
  const { event } = await league([2, 2, 1]);
  await event.send('start');
  const rounds: string[][] = [];
  while (!event.final) {
    rounds.push(event.boards);
    await event.playRound(({ white, black }) =>
      [white, black].some((one) => nameOf(one) === 'B2')
        ? 'draw'
        : nameOf(white) < nameOf(black)
          ? 'white'
          : 'black',
    );
  }
  expect(rounds).toEqual([['B1-C1'], ['A1-B1', 'B2-A2'], ['C1-A1']]);
  expect(event.final.content.split('\n').slice(0, -1)).toEqual([
    '**Club night** is won by **Team A**!',
    '1st **Team A** · 4 match points · 3½ game points: 1½–½ against **Team B**, 2–0 against **Team C**.',
    '2nd **Team B** · 2 match points · 2½ game points: 2–0 against **Team C**, ½–1½ against **Team A**.',
    '3rd **Team C** · 0 match points · 0 game points: 0–2 against **Team B**, 0–2 against **Team A**.',
    'Best on board 1: A1, with 2 points from 2 games',
    'Best on board 2: A2 and B2, with ½ point from 1 game',
  ]);
  expect((await event.exported('csv')).split('\r\n')[1]).toMatch(/^1,1,A1,1500,2,Team A,4,3\.5,/);
  const file = join(scratchFolder(), 'league.trf');
  writeFileSync(file, await event.exported('trf'));
  const { stdout } = await rookery(['standings', file]);
  expect(stdout).toMatch(/1 +Team A +4 +3\.5[^]*2 +Team B +2 +2\.5[^]*3 +Team C +0 +0/);
});

test('teams are made, joined, switched and led, and bad names and strangers are refused', async () => {
  const { event, card } = await league([2, 1], { boards: 1 });
  const ada = event.club.member('Ada');
  const say = async (name: string, options = {}) =>
    (await ada.slash(event.channel, `event ${name}`, options)).content;
  expect(await say('team', { name: 'team a' })).toMatch(/has a team called \*\*Team A\*\* already/);
  expect(await say('team', { name: '\u200b' })).toBe('Give the team a name.');
  const wrong = await ada.slash(event.channel, 'event join', { team: 'Team Z' });
  expect([wrong.content, controlsOf(wrong).map(({ label }) => label)]).toEqual([
    expect.stringContaining('no such team'),
    ['Team A', 'Team B'],
  ]);
  expect((await ada.suggest(event.channel, 'event join', { team: 'b' })).map(({ value }) => value)).toEqual([
    'Team B',
  ]);
  await ada.tap(await ada.tap(card, /Join/), /Team B/);
  expect(await say('team', { name: '@everyone **x**' })).toMatch(
    /is made, and the first to join it is its captain/,
  );
  expect(await say('join', { team: 'Team A' })).toContain('You play for **Team A**');
  expect(await event.say('team', { player: ada, captain: true, rename: 'Aces' }, 'A1')).toMatch(
    /\*\*Aces\*\*, in[^]*\*\*Ada\*\* \(captain\)/,
  );
  await say('team', { player: event.player('A2'), remove: true });
  await event.calm();
  expect(notifiedBy(event, event.posts(/taken off your team/)[0])).toEqual(['A2']);
  expect(card.content).toContain(
    '**Aces**, 2 players: A1, Ada (captain)\n**Team B**, 1 player: B1 (captain)\n**@\u200beveryone \\*\\*x\\*\\***, 0 players',
  );

  await event.send('start');
  expect([event.boards, card.content.includes('everyone')]).toEqual([['A1-B1'], false]);
  expect(await say('join', { team: 'Team B' })).toMatch(/cannot change teams after the start/);
  expect(await event.say('team', { name: 'Late' }, 'A2')).toMatch(/takes no new team/);
  expect(await event.say('join', { team: 'Team B' }, 'A2')).toMatch(/at the end of your team's order/);
});

test('reserves are asked in turn, one who was passed over can still step in, and the seat is theirs for that round only', async () => {
  const { event } = await league([5, 2], { double: true, time: '3d' });
  expect(await event.say('bye', {}, 'A1')).toMatch(/^You miss round 1 /);
  await event.send('start');
  expect([event.boards, asked(event)]).toEqual([['B2-A2'], ['A3']]);
  expect(await event.say('pairings')).toMatch(/Board 1: \*\*A1\*\* v \*\*B1\*\* · waits for a reserve/);
  await event.pass(12 * HOUR);
  expect(asked(event)).toEqual(['A3', 'A4']);
  expect((await respond(event, 'A4', /cannot/)).content).toMatch(/not be asked again/);
  expect(asked(event)).toEqual(['A3', 'A4', 'A5']);
  expect((await event.player('A2').tap(everyPost(event, /needs a reserve/)[0]!, /cannot/)).content).toMatch(
    /for the player whom its message calls/,
  );
  await respond(event, 'A3', /I can play/);
  expect((await respond(event, 'A5', /I can play/)).content).toMatch(/no free seat left/);
  expect(await event.say('bye', { round: 1, cancel: true }, 'A1')).toMatch(/no free seat/);
  expect(event.boards).toEqual(['B2-A2', 'A3-B1']);
  await event.playRound();
  expect(event.boards).toEqual(['B1-A1', 'A2-B2']);
});

test('a seat that nobody fills is forfeited, its player stays in, and an outage costs a reserve none of their turn', async () => {
  const { event } = await league([3, 2], { double: true });
  await event.send('start');
  const answer = await event.send('bye', {}, 'A2');
  expect(answer.content).toMatch(/^You miss round 2 /);
  await typed(event.club, event.player('A2'), event.channel, suggested(answer, 'event bye'));
  await event.send('bye', { round: 2 }, 'A1');
  await event.send('bye', { round: 2 }, 'B2');
  expect(await event.say('bye', { round: 1 }, 'B1')).toMatch(/round 1 has begun/);
  await event.playRound();
  expect(event.posts(/wins by forfeit/).map(({ content }) => content)).toMatchObject([
    expect.stringMatching(/^\*\*A2\*\* wins by forfeit, as \*\*B2\*\* cannot play and no reserve can/),
  ]);
  await event.club.restart(DAY);
  await event.pass(2 * MINUTE);
  expect([event.final, asked(event)]).toEqual([undefined, ['A3']]);
  await event.pass(MINUTE);
  expect(event.final!.content).toMatch(
    /Team A\*\* · 3 match points · 3 game points: 2–0 against \*\*Team B\*\*, 1–1/,
  );
});

test('a player who is banned or deletes their data leaves their seat to a reserve, and no trace', async () => {
  const { event } = await league([3, 3], { every: '7d' });
  await event.send('start');
  const [a1, b1] = [event.player('A1'), event.player('B1')];
  await event.send('time', { when: 'in 2 days' }, 'A1');
  await event.send('bye', { round: 1 }, 'A1');
  const exported = await a1.slash(event.channel, 'privacy', { action: 'export' });
  expect(JSON.parse(String(exported.attachments[0]!.data)).eventsEntered).toMatchObject([
    { team: 'Team A', board: 1, rounds: [{ round: 1, answer: 'out' }], times: [{ kind: 'proposed' }] },
  ]);
  await a1.slash(event.channel, 'privacy', { action: 'delete', confirm: true });
  await event.club.moderator().slash(event.channel, 'club ban', { player: b1 });
  await event.calm();
  const { db } = event.club.bot;
  expect([await tracesOf(event.club, a1), await db.effort.count({ where: { entrant: 1 } })]).toEqual([[], 0]);
  for (const name of ['A3', 'B3']) await respond(event, name, /I can play/);
  expect(notifiedBy(event, everyPost(event, /^Agree a time/).at(-1))).toEqual(['A3', 'B3']);
  expect(await event.say('team', {}, 'A2')).toMatch(/\*\*A2\*\* \(captain\)/);
});

test('a league of sixteen full teams with the longest names fits every message', async () => {
  const { event, card } = await league(
    Array.from({ length: 16 }, () => 1),
    { boards: 1, time: '3d' },
  );
  for (const [index, player] of event.players.entries())
    await player.slash(event.channel, 'event team', { rename: `${'*'.repeat(22)}${index}` });
  expect(
    (await event.club.member('Ada').slash(event.channel, 'event team', { name: 'More' })).content,
  ).toMatch(/16 teams, which is the limit/);
  await event.send('start');
  expect(event.live).toHaveLength(8);
  expect(card.content).toMatch(/15\*\*, 1 player.*\n-# Event 1/);
  expect(event.standings[0]!.content).toMatch(/and \d+ more: `\/event standings/);
  expect(await event.say('pairings')).toMatch(/White is named first\.$/);
  expect(await event.say('result', { result: 'draw', board: 1 })).toMatch(/more than one game/);
  expect(await event.say('result', { result: 'draw', player: event.player('A1'), round: 1 })).toMatch(
    /is now ½-½/,
  );
});
