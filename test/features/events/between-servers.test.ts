import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../../../sandbox/bot-process.js';
import { Hall } from '../../../sandbox/hall.js';
import { everyRow } from '../../../sandbox/rows.js';
import { eraseServerRows } from '../../../src/operations/server-data.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/support/time.js';
import { Club, emptyClub } from '../../helpers/club.js';
import { nameOf, tourney } from '../../helpers/event.js';
import { POSTGRES_URL } from '../../helpers/scratch.js';
import { tracesOf } from '../../helpers/seasons.js';
import { FOOLS_MATE, playOut, Spot } from '../../helpers/seekers.js';
import { suggested, typed } from '../../helpers/suggested.js';
import { squad } from '../../helpers/teams.js';

/** The Chess club, with A1 and A2, has challenged the Owls, with B1 and B2. */
async function challenge(options = {}) {
  const home = await tourney(squad(2));
  const { club } = home;
  const away = new Hall(club.double, club.world.addGuild(undefined, { name: 'Owls' }), ['B1', 'B2']);
  const card = await home.announce({ format: 'match', ...options });
  const told = club.world
    .visible(home.channel, home.organiser.user)
    .find(({ content }) => content.includes('code:'))!;
  const everything = (hall: Hall) =>
    [hall.channel, ...club.world.threadsOf(hall.channel)].flatMap((place) => club.world.visible(place));
  const say = async (hall: Hall, name: string, values = {}, by = hall.organiser) => {
    const { content } = await by.slash(hall.channel, name, values);
    await home.calm();
    return content;
  };
  const spotOf = (name: string) => {
    const hall = name.startsWith('A') ? home : away;
    const member = hall.players.find((one) => nameOf(one) === name)!;
    const thread = everything(hall).findLast(
      (one) => one.channel_id !== hall.channel.id && one.content.includes(name),
    )!;
    return new Spot(club, member, club.world.channels.get(thread.channel_id)!);
  };
  return { club, home, away, card, accept: suggested(told, 'event accept'), everything, say, spotOf };
}

async function accepted(options = {}) {
  const match = await challenge(options);
  const { club, home, away, accept } = match;
  await typed(club, away.organiser, away.channel, accept);
  await home.calm();
  for (const player of away.players) await player.tap(away.posts(/Event 1/)[0]!, /Join/);
  await home.calm();
  return match;
}

async function begun(options = {}) {
  const match = await accepted(options);
  await match.home.send('start');
  return match;
}

const finalOf = (hall: Hall) => hall.posts().filter(({ attachments }) => attachments.length > 0);

test('the code is private and works once, in another server only', async () => {
  const { club, home, away, card, accept, say } = await challenge();
  const code = accept.split(':')[1]!;
  expect(card.content).not.toContain(code);
  expect(await home.say('start')).toContain(accept);
  expect(await home.say('accept', { code })).toMatch(/for another server/);
  expect(await say(away, 'event accept', { code: 'AAAA' })).toMatch(/^No match waits/);
  expect(await say(away, 'event accept', { code: ` \`${code.toLowerCase()}\` ` })).toMatch(
    /^You have accepted/,
  );
  expect(home.posts(/Owls\*\* has accepted/)).toMatchObject([{ notified: [home.organiser.id] }]);
  const third = new Hall(club.double, club.world.addGuild(), []);
  expect(await say(third, 'event accept', { code })).toMatch(/^No match waits/);
  expect(await say(third, 'event standings', { event: '#1' })).toMatch(/no event/);
  expect(
    await home.say('create', { name: 'Again', format: 'match', start: 'in 1 day', repeat: 'weekly' }),
  ).toMatch(/Leave out `repeat`/);
});

test('each server has its own card, threads, score and result, and nothing of the other’s channel or ids', async () => {
  const { club, home, away, everything, say, spotOf } = await begun();
  expect([home, away].map((hall) => club.world.threadsOf(hall.channel).length)).toEqual([2, 2]);
  await playOut(spotOf('A1'), spotOf('B1'), ...FOOLS_MATE);
  await home.calm();
  expect(home.posts(/^Standings/)[0]!.content).toContain('**Chess club** 0–1 **Owls**');
  expect(away.posts(/^Standings/)[0]!.content).toContain('**Owls** 1–0 **Chess club**');
  const pairings = await say(away, 'event pairings');
  expect(pairings).toContain(`<#${spotOf('B2').channel.id}>`);
  await spotOf('A2').send('resign', { confirm: true });
  await home.calm();
  for (const [hall, other] of [
    [home, away],
    [away, home],
  ] as const) {
    expect(finalOf(hall)).toMatchObject([
      { content: expect.stringContaining('won by **Owls**, 2–0'), notified: [hall.organiser.id] },
    ]);
    const secrets = [
      other.channel,
      other.organiser,
      ...other.players,
      ...club.world.threadsOf(other.channel),
    ].map(({ id }) => id);
    expect(
      secrets.filter((id) =>
        JSON.stringify(everything(hall).map(({ content, notified }) => [content, notified])).includes(id),
      ),
    ).toEqual([]);
  }
  const pgn = await away.organiser.slash(away.channel, 'event export', { format: 'pgn' });
  expect(String(pgn.attachments[0]!.data).match(/\[(White|Black)Team "Owls"\]/g)).toHaveLength(2);
});

test('a result changes only when an arbiter of each server asks for the same, and each rules on their own members', async () => {
  const { club, home, away, say, spotOf } = await begun();
  const [ours, theirs] = [club.moderator(), club.moderator()];
  await playOut(spotOf('A1'), spotOf('B1'), ...FOOLS_MATE);
  const result = async () => (await club.bot.db.game.findFirstOrThrow({ where: { id: 1 } })).winner;
  const ruling = { result: 'white', board: 1 };
  expect(await home.say('result', ruling)).toMatch(/only when an arbiter of each/);
  expect(await say(home, 'club result', { game: '1', result: 'white' }, ours)).not.toMatch(/is now/);
  expect(await say(home, 'event result', { ...ruling, reason: 'Ours alone' }, ours)).toMatch(
    /^Nothing changes yet/,
  );
  expect(await say(home, 'event result', ruling, club.moderator())).toMatch(/asked for that result already/);
  expect(await say(away, 'event result', { ...ruling, result: 'draw' }, theirs)).toMatch(
    /^Nothing changes yet/,
  );
  expect(await result()).toBe('black');
  await typed(
    club,
    ours,
    home.channel,
    suggested(home.posts(/other server's arbiter asks/)[0]!, 'event result'),
  );
  await home.calm();
  expect([await result(), away.posts(/^Standings/)[0]!.content]).toEqual([
    null,
    expect.stringContaining('½–½'),
  ]);
  expect(await club.bot.db.ruling.findMany()).toMatchObject([{ guildId: club.guild.id, ownerId: ours.id }]);

  expect(await say(home, 'event remove', { player: away.players[0] }, ours)).toMatch(
    /plays for the other server/,
  );
  await say(home, 'club ban', { player: away.players[1] }, ours);
  await say(away, 'club ban', { player: away.players[0] }, theirs);
  expect(
    (await club.bot.db.entrant.findMany({ orderBy: { id: 'asc' } })).map(({ status }) => status),
  ).toEqual(['ready', 'ready', 'withdrawn', 'ready']);
  expect(await say(home, 'event cancel', { confirm: true }, ours)).toMatch(/cannot call it off for both/);
  expect(await home.say('edit', { pause: '5m' })).toMatch(/can no longer be changed/);
});

test('the host starts and edits it, the rival is told, and either can cancel before the first game', async () => {
  const { home, away, say } = await accepted();
  expect(await say(away, 'event start')).toMatch(/its organiser starts it/);
  expect(await say(away, 'event edit', { time: '1+0' })).toMatch(/`time` is for its organiser/);
  await home.send('edit', { time: '3+2' });
  expect(away.posts(/has been changed/)[0]!.notified).toEqual(
    [away.organiser, ...away.players].map(({ id }) => id),
  );
  await say(away, 'event edit', { organiser: away.players[0] });
  await say(away, 'event cancel', { confirm: true, reason: 'Too fast' }, away.players[0]);
  expect(
    [home, away].map((hall) => hall.posts(/is cancelled/).map(({ content }) => content.includes('Too fast'))),
  ).toEqual([[false], [true]]);
});

test('players agree a time from their own threads, and a side that deletes its channel forfeits what has not begun', async () => {
  const { club, home, away, say, spotOf } = await begun({ every: '7d' });
  await say(home, 'event time', { when: 'in 1 hour' }, home.players[0]);
  const proposal = spotOf('B1').last(/proposes/)!;
  expect([proposal.notified, spotOf('A1').last(/proposes/)!.notified]).toEqual([[away.players[0]!.id], []]);
  await spotOf('B1').tap(proposal, /Accept/);
  await home.pass(HOUR);
  for (const name of ['A1', 'B1']) await spotOf(name).send('event ready');
  await home.calm();
  await playOut(spotOf('A1'), spotOf('B1'), ...FOOLS_MATE);
  club.world.deleteChannel(home.channel);
  await home.pass(HOUR);
  expect(away.posts(/channel for .* is gone/)).toHaveLength(1);
  expect(finalOf(away)).toMatchObject([
    { content: expect.stringMatching(/won by \*\*Owls\*\*, 2–0[^]*B2, with White, beat A2 by forfeit/) },
  ]);
});

test.runIf(POSTGRES_URL).each(['its server is unavailable', 'its process is down'])(
  'a side is not late for an agreed time while %s',
  async (outage) => {
    const first = await emptyClub({ SHARD_COUNT: '2', SHARD_IDS: '0' });
    const second = new Club(first.double, { ...first.settings, SHARD_IDS: '1' });
    Object.defineProperty(second, 'time', { get: () => first.time });
    onTestFinished(() => second.stop());
    for (const club of [first, second]) await club.start();
    const [home, away] = [0, 1].map(
      (shard) => new Hall(first.double, first.world.addGuild(String(BigInt(2e12 + shard) << 22n)), ['Ada']),
    ) as [Hall, Hall];
    const pass = async (time: number, clubs = [second, first, second, first]) => {
      first.time += time;
      for (const club of clubs) await club.bot.settle();
    };
    const send = async ({ channel, organiser }: Hall, name: string, values = {}, clubs?: Club[]) => {
      const { content } = await organiser.slash(channel, `event ${name}`, values);
      await pass(5 * SECOND, clubs);
      return content;
    };
    await send(home, 'create', { name: 'Derby', format: 'match', every: '1d' });
    await send(away, 'accept', { code: (await first.bot.db.event.findFirstOrThrow()).code });
    for (const hall of [home, away]) await send(hall, 'join');
    await send(home, 'start');
    await until('the call', () =>
      pass(SECOND).then(() => first.bot.db.pairing.count({ where: { calledAt: { not: null } } })),
    );
    const when = `<t:${Math.ceil(first.time / MINUTE) * 60 + 300}:F>`;
    for (const hall of [home, away]) await send(hall, 'time', { when });
    await send(home, 'ready');

    const isProcess = outage.includes('process');
    const back = isProcess
      ? await second.stop().then(() => () => second.start())
      : first.world.makeUnavailable(first.world.guilds.get(away.channel.guild_id)!);
    if (!isProcess)
      await until('the outage', () => pass(SECOND).then(() => first.bot.db.serverOutage.count()));
    const up = isProcess ? [first, first] : undefined;
    for (const time of [HOUR, 2 * DAY]) await pass(time, up);
    expect(await send(home, 'ready', { claim: true }, up)).toMatch(/^You can claim the win only if/);
    await Promise.resolve(back());
    await until('the recovery', () =>
      pass(SECOND).then(async () => (await first.bot.db.serverOutage.count()) === 0),
    );
    await pass(15 * MINUTE);
    expect(await send(home, 'ready', { claim: true })).toMatch(/^You can claim the win only if/);
    for (const time of [15 * MINUTE, MINUTE]) await pass(time);
    expect(await send(home, 'ready', { claim: true })).toBe('You win by forfeit.');
  },
);

test('a server that refuses threads is told, holds up nothing else, and lets the other call the match off', async () => {
  const { home, away, card, say } = await accepted();
  away.channel.permissions &= ~Permission.CreatePublicThreads;
  await home.send('start');
  await home.pass(HOUR);
  expect([home, away].map((hall) => hall.posts(/needs you/).length)).toEqual([0, 1]);
  expect(card.content).toMatch(/in the other server/);
  expect(await say(home, 'event cancel', { confirm: true })).toMatch(/is cancelled/);
});

test('a rival’s organiser, and its whole server, can be erased, and the host keeps the result', async () => {
  const { club, home, away, spotOf } = await begun({ boards: 1 });
  await playOut(spotOf('A1'), spotOf('B1'), ...FOOLS_MATE);
  await home.calm();
  await away.organiser.slash(away.channel, 'privacy', { action: 'delete', confirm: true });
  await home.calm();
  expect((await tracesOf(club, away.organiser)).filter((row) => row.includes(away.organiser.id))).toEqual([]);
  await eraseServerRows(club.bot.db, away.channel.guild_id);
  await home.calm();
  const rows = JSON.stringify(await everyRow(club.bot.db));
  const ids = [
    away.channel.guild_id,
    away.channel.id,
    ...club.world.threadsOf(away.channel).map(({ id }) => id),
  ];
  expect(ids.filter((id) => rows.includes(id))).toEqual([]);
  expect(await home.say('standings')).toContain('**Chess club** 0–1 **?**');
});
