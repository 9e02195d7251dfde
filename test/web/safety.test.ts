import { once } from 'node:events';
import { join } from 'node:path';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { until } from '../../sandbox/bot-process.js';
import { CHANNEL_TYPES } from '../../sandbox/discord/model.js';
import { freePort } from '../../sandbox/free-port.js';
import { askForLink } from '../../sandbox/live-client.js';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { parseConfig } from '../../src/app/config.js';
import { createLogger } from '../../src/app/log.js';
import { PAGE_ACTIONS } from '../../src/features/playing/live/protocol.js';
import { backUp, restore } from '../../src/operations/backup.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { LIMITS } from '../../src/web/server/limits.js';
import { makeToken, parseToken } from '../../src/web/server/link-token.js';
import { LINK_LIFETIME } from '../../src/web/server/links.js';
import { emptyClub, openClub } from '../helpers/club.js';
import { closeOf, connect, liveClub, liveGame, pageOf } from '../helpers/live.js';
import { scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';

const tokenOf = (link: string) => new URL(link).hash.slice(1);

/** A socket that has shown no link. */
function bareSocket(address: string, origin: string | undefined = address, path = '/live/socket') {
  const socket = new WebSocket(address + path, origin ? { origin } : {});
  onTestFinished(() => socket.on('error', () => {}).terminate());
  return socket;
}

describe('a link', () => {
  test('that is changed in any character, cut short or signed by another key is no link', () => {
    const pass = {
      guildId: '11',
      kind: 'game',
      targetId: 7,
      memberId: '22',
      expiresAt: 1e12,
      nonce: 'n'.repeat(22),
    };
    const token = makeToken(pass, 'key');
    expect([parseToken(token, 'key'), parseToken(token, 'other')]).toEqual([pass, undefined]);
    fc.assert(
      fc.property(fc.nat(token.length - 1), fc.string({ maxLength: 2, unit: 'binary-ascii' }), (at, text) => {
        const changed = token.slice(0, at) + text + token.slice(at + 1);
        expect(parseToken(changed, 'key')).toEqual(changed === token ? pass : undefined);
      }),
      { seed: 14, numRuns: 2000 },
    );
  });

  test("cannot be turned into the opponent's, or another game's", async () => {
    const { club, table, white } = await liveGame();
    await club.game();
    for (const forged of [
      white.link.replace(table.white.id, table.black.id),
      white.link.replace('.1.', '.2.'),
    ]) {
      const page = connect(forged);
      expect([await closeOf(page), page.info]).toEqual(['bad-link', undefined]);
    }
  });

  test('expires, also on a page that is open, and its row is dropped', async () => {
    const { club, white, black } = await liveGame({ time: 'none' });
    await club.pass(LINK_LIFETIME - 1);
    await connect(white.link).ready();
    club.time += 1;
    expect(await white.move('e2e4')).toBeUndefined();
    expect(await Promise.all([white, black, connect(white.link)].map(closeOf))).toEqual(
      Array(3).fill('expired'),
    );
    await club.pass(60_000);
    expect([await club.bot.db.liveLink.count(), (await club.bot.db.game.findFirst())?.moves]).toEqual([
      0,
      '',
    ]);
  });

  test("is revoked by asking for a new one, and nobody else's is", async () => {
    const { club, table, white, black } = await liveGame();
    const elsewhere = await new Table(club.double, club.table().channel, table.white).start();
    const other = await pageOf(elsewhere, table.white);
    const fresh = await askForLink(table.white, table.channel);
    expect(await white.move('e2e4')).toBeUndefined();
    expect([await closeOf(white), await closeOf(connect(white.link))]).toEqual(['revoked', 'revoked']);
    await (await connect(fresh).ready()).move('d2d4');
    await other.move('c2c4');
    await black.sees(({ moves }) => moves === 'd2d4');
    expect(other.moves).toEqual(['c2c4']);
  });

  test('does not get round a newer one by way of the game before', async () => {
    const { table, white, black } = await liveGame();
    await white.do('abort');
    await white.do('rematch');
    await black.leave();
    await table.black.slash(table.channel, 'rematch');
    const led = await connect(await until('the next game', () => white.nextLink)).ready();
    await askForLink(table.white, table.channel);
    expect([await closeOf(led), await closeOf(connect(white.link))]).toEqual(['revoked', 'revoked']);

    await askForLink(table.black, table.channel);
    const old = await connect(black.link).ready();
    await old.sees(({ news }) => news?.text.includes('newer link'));
    expect(old.nextLink).toBeUndefined();
  });

  test('outlasts a restart by a key that is made once, and cannot be made from the database', async () => {
    const { club, white } = await liveGame();
    const key = await club.bot.db.liveKey.findMany();
    await club.restart();
    await connect(white.link).ready();
    expect(await club.bot.db.liveKey.findMany()).toEqual(key);
    const nonce = tokenOf(white.link).split('.')[4]!;
    expect(inspect(await everyRow(club.bot.db), { depth: null })).not.toContain(nonce);
  });

  test('ends with a restore, which might otherwise bring back a revoked one', async () => {
    const url = scratchSqliteUrl();
    const { club, table, white } = await liveGame({}, await liveClub({ DATABASE_URL: url }));
    const file = join(scratchFolder(), 'backup.db');
    await backUp(url, file, () => club.time);
    await askForLink(table.white, table.channel);
    await club.stop();
    await restore(url, file);
    await club.restart(MINUTE);
    expect(await closeOf(connect(white.link))).toBe('revoked');
    expect((await pageOf(table, table.white)).game?.news?.text).toContain('restored');
  });

  test("is in its member's export, and ends when their data is deleted", async () => {
    const { table, white, black } = await liveGame();
    const menu = await table.white.slash(table.channel, 'privacy');
    const exported = String((await table.white.tap(menu, /Export/)).attachments[0]?.data);
    expect(JSON.parse(exported).liveLinks).toEqual([
      { game: 1, locale: 'en-US', expiresAt: expect.any(String) },
    ]);
    await table.white.tap(
      await table.white.slash(table.channel, 'privacy', { action: 'delete' }),
      /Yes, delete/,
    );
    expect(await closeOf(white)).toBe('revoked');
    await until('the name to go', () => black.info?.players.white.name === 'Anonymous');
    expect(black.game?.actions).toEqual([]);
  });

  test('keeps its secret in the fragment, out of previews and out of the log', async () => {
    const club = await liveClub();
    const table = await club.game();
    const answer = await table.white.slash(table.channel, 'live');
    const link = await askForLink(table.black, table.channel);
    expect(link.split('#')[0]).toBe(`${club.settings.PUBLIC_URL}/live/`);
    expect(answer.content.replace(/<http[^>]+>/g, '')).not.toContain('http');
    const lines: string[] = [];
    const log = createLogger(parseConfig({}), { write: (line) => lines.push(line) });
    log.error({ err: new Error(`Not a well formed URL: ${link}`) }, 'A reply failed');
    for (const secret of tokenOf(link).split('.').slice(-2)) expect(lines.join()).not.toContain(secret);
    expect(lines.join()).toContain('[secret]');
  });
});

describe('a spectator', () => {
  test('sees each move, and can change nothing', async () => {
    const game = await liveGame();
    const spectator = await pageOf(game.table, game.club.member('Chen'));
    await game.play('e4', 'e5');
    await game.white.do('draw');
    await spectator.sees(({ offers }) => offers.length > 0);
    const before = await game.club.bot.db.game.findMany();
    const answers = [await spectator.move('g1f3'), await spectator.type('Nf3')];
    for (const action of PAGE_ACTIONS) answers.push(await spectator.do(action));
    expect(new Set(answers.map((answer) => answer?.kind))).toEqual(new Set(['refused']));
    expect([spectator.info?.side, spectator.game?.actions, spectator.moves]).toEqual([
      null,
      [],
      ['e2e4', 'e7e5'],
    ]);
    expect(await game.club.bot.db.game.findMany()).toEqual(before);
  });

  test('gets no link to a game in a hidden channel or another server, though its players and a moderator do', async () => {
    const club = await liveClub();
    const hidden = await club.table({ isHidden: true }).start();
    const { channel } = club.table();
    const abroad = club.world.addChannel(club.world.addGuild());
    for (const [member, where] of [
      [club.member('Chen'), channel],
      [club.moderator(), abroad],
    ] as const)
      await expect(askForLink(member, where, 1)).rejects.toThrow(/no game `1` that you can see/);
    for (const member of [hidden.black, club.moderator()])
      await connect(await askForLink(member, channel, 1)).ready();
  });

  test.each([
    ['a channel', (club) => club.table({ isHidden: true }).channel],
    [
      'a private thread',
      (club) =>
        club.world.addThread(club.table().channel, {
          type: CHANNEL_TYPES.privateThread,
          isHidden: true,
          hasBot: true,
        }),
    ],
  ])('who has been shut out of %s since they got their link stays out', async (_kind, placeIn) => {
    const club = await liveClub();
    const table = await new Table(club.double, placeIn(club)).start({ time: 'none' });
    const page = connect(await askForLink(club.member('Chen'), table.channel));
    expect([await closeOf(page), page.info]).toEqual(['hidden', undefined]);
  });

  test('who leaves the server is shown out within minutes', async () => {
    const { club, table } = await liveGame({ time: 'none' });
    const member = club.member('Chen');
    const page = await pageOf(table, member);
    member.user.hasLeft = true;
    await club.pass(5 * MINUTE);
    expect(await closeOf(page)).toBe('hidden');
  });

  test('is not let in on an old link while Discord cannot say', async () => {
    const { club, table } = await liveGame({ time: 'none' });
    const link = await askForLink(club.member('Chen'), table.channel);
    club.double.inject = (line) => (line.includes('/members/') ? { status: 403, code: 0 } : undefined);
    await connect(link).ready();
    await club.pass(5 * MINUTE);
    expect(await closeOf(connect(link))).toBe(1013);
  });
});

describe('a socket', () => {
  test('is refused from any other origin, from none, and at any other path', async () => {
    const { PUBLIC_URL: address = '' } = (await liveClub()).settings;
    const origins = [
      '',
      'null',
      'https://example.org',
      address.replace('http', 'https'),
      `${address}0`,
      'http://127.0.0.1',
    ];
    for (const origin of origins)
      expect(String((await once(bareSocket(address, origin), 'error'))[0])).toContain('403');
    expect(String((await once(bareSocket(address, address, '/live/other'), 'error'))[0])).toContain('404');
  });

  test.each([
    ['text that is no JSON', 'e4', 1008],
    ['null', 'null', 1008],
    ['bytes', Buffer.from('{"type":"pong","id":1}'), 1008],
    ['an unknown type', '{"type":"adjudicate","id":1,"seen":1}', 1008],
    ['an unknown action', '{"type":"action","id":1,"seen":1,"action":"void"}', 1008],
    ['a field too many', '{"type":"move","id":1,"seen":1,"move":"e2e4","by":"1"}', 1008],
    ['a field of the wrong kind', '{"type":"move","id":1,"seen":"1","move":"e2e4"}', 1008],
    ['a second hello', '{"type":"hello","token":"","isVisible":true}', 1008],
    ['too many bytes', `{"type":"text","id":1,"seen":1,"text":"${'e'.repeat(LIMITS.messageBytes)}"}`, 1009],
  ])('is closed for %s, and the game goes on', async (_what, message, code) => {
    const game = await liveGame();
    game.white.socket.send(message);
    expect(await game.white.closed()).toBe(code);
    game.white = await connect(game.white.link).ready();
    await game.play('d4');
    expect(game.black.moves).toEqual(['d2d4']);
  });

  test('takes the longest text in any script, and any text is only ever refused or played', async () => {
    const { white } = await liveGame();
    const texts = fc.sample(fc.string({ unit: 'grapheme', maxLength: 30 }), { seed: 14, numRuns: 60 });
    for (const text of [
      '王'.repeat(200),
      '\'; DROP TABLE "Game"; --',
      '? \u0000',
      ...texts.map((one) => one.slice(0, 99)),
    ])
      expect((await white.type(text))?.kind).toMatch(/refused|told/);
  });

  test('that acts before it shows a link is closed', async () => {
    const { club, white } = await liveGame();
    const socket = bareSocket(club.settings.PUBLIC_URL!);
    await once(socket, 'open');
    socket.send('{"type":"move","id":1,"seen":1,"move":"e2e4"}');
    socket.send(JSON.stringify({ type: 'hello', token: tokenOf(white.link), isVisible: true }));
    expect([(await once(socket, 'close'))[0], white.moves]).toEqual([1008, []]);
  });

  test.each([
    ['messages', (page: LiveClient) => page.send({ type: 'visibility', isVisible: true })],
    ['pings', (page: LiveClient) => page.socket.ping()],
  ])('that floods with %s is closed', async (_what, send) => {
    const { white, black } = await liveGame();
    for (let count = 0; count <= LIMITS.messages.most; count++) send(white);
    await white.closed();
    expect(await black.type('? e4')).toMatchObject({ kind: 'told' });
  });

  test('that says nothing, or answers no ping, is closed', async () => {
    const { club, white, black } = await liveGame();
    const silent = once(bareSocket(club.settings.PUBLIC_URL!), 'close');
    black.socket.removeAllListeners('message');
    expect([(await silent)[0], await black.closed()]).toEqual([1013, 1013]);
    await white.sees(({ presence }) => presence.black === 'gone');
  });

  test('with no link is one of a bounded number, which keeps no player out', async () => {
    const { club, white } = await liveGame();
    const crowd = [];
    for (let count = 0; count < LIMITS.strangers + 20; count++) {
      crowd.push(bareSocket(club.settings.PUBLIC_URL!));
      await once(crowd.at(-1)!, 'open');
    }
    await until('the oldest to be closed', () =>
      crowd.slice(0, 20).every((one) => one.readyState === WebSocket.CLOSED),
    );
    expect(await (await connect(white.link).ready()).move('e2e4')).toMatchObject({ kind: 'done' });
  });

  test('is one of a few for its link, and the oldest makes way', async () => {
    const { white } = await liveGame();
    const tabs = [];
    for (let count = 0; count < LIMITS.socketsOfALink; count++) tabs.push(await connect(white.link).ready());
    expect(await closeOf(white)).toBe('displaced');
    expect(tabs.filter((tab) => tab.closeCode)).toEqual([]);
  });

  test("is refused once its member has connected too often, and nobody else's is", async () => {
    const { white, black } = await liveGame();
    for (let count = 1; count < LIMITS.joinsOfAMemberAMinute; count++)
      await (await connect(white.link).ready()).leave();
    expect(await closeOf(connect(white.link))).toBe(1013);
    await connect(black.link).ready();
  });
});

describe('the site', () => {
  test('sends a strict policy with every answer, and serves nothing but the page', async () => {
    const { PUBLIC_URL: address } = (await liveClub()).settings;
    const statuses = {
      '/live/': 200,
      '/live/page.js': 200,
      '/live/ready': 200,
      '/': 404,
      '/metrics': 404,
      '/live/%2e%2e/cli/main.js': 404,
      '/live/..%2f..%2fpackage.json': 404,
    };
    for (const [path, status] of Object.entries(statuses)) {
      const answer = await fetch(address + path);
      const { headers } = answer;
      expect([path, answer.status]).toEqual([path, status]);
      expect(headers.get('content-security-policy')).toBe(
        `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ${address?.replace('http', 'ws')}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'`,
      );
      expect([headers.get('referrer-policy'), headers.get('x-content-type-options')]).toEqual([
        'no-referrer',
        'nosniff',
      ]);
    }
  });

  test('compresses the page, and answers a browser that has it with 304', async () => {
    const url = `${(await liveClub()).settings.PUBLIC_URL}/live/page.js`;
    const { headers } = await fetch(url);
    expect(headers.get('content-encoding')).toBe('gzip');
    expect(
      (await fetch(url, { headers: { 'if-none-match': headers.get('etag')! }, cache: 'force-cache' })).status,
    ).toBe(304);
  });

  test("works behind a proxy, whether or not that takes the address's path off", async () => {
    const WEB_PORT = await freePort();
    const club = await openClub({ PUBLIC_URL: 'https://Chess.Example.org/club/', WEB_PORT });
    const table = await club.game();
    const link = await askForLink(table.white, table.channel);
    expect(link).toMatch(/^https:\/\/chess\.example\.org\/club\/live\/#/);
    for (const path of ['/live/', '/club/live/']) {
      const via = `http://127.0.0.1:${WEB_PORT}${path}`;
      expect((await fetch(via)).status).toBe(200);
      await connect(link, { via }).ready();
    }
  });

  test('does not listen with no PUBLIC_URL, or after a stop', async () => {
    const WEB_PORT = await freePort();
    const address = `http://127.0.0.1:${WEB_PORT}`;
    const club = await openClub({ WEB_PORT });
    await expect(fetch(address)).rejects.toThrow();
    await club.restart(SECOND, { PUBLIC_URL: address });
    expect((await fetch(`${address}/live/ready`)).status).toBe(200);
    await club.stop();
    await expect(fetch(address)).rejects.toThrow();
  });

  test('names the settings when its port is taken', async () => {
    const { PUBLIC_URL = '' } = (await liveClub()).settings;
    await expect((await emptyClub({ PUBLIC_URL })).start()).rejects.toThrow(/Check WEB_HOST and WEB_PORT/);
  });
});
