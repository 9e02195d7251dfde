import { expect, test } from 'vitest';
import { runnablesOf } from '../../sandbox/demo/command-line.js';
import { controlsOf, type Member } from '../../sandbox/discord/member.js';
import { isPrivate, type Message } from '../../sandbox/discord/model.js';
import { freePort } from '../../sandbox/free-port.js';
import { TOPICS } from '../../src/features/feature.js';
import { english } from '../../src/text/english.js';
import { openClub } from '../helpers/club.js';
import { liveClub } from '../helpers/live.js';
import { isCut, pseudo } from '../helpers/pseudo-language.js';

/** How each page begins, and what a member might type to find it. */
const LIKELY: Record<string, string> = {
  Starting: 'start, begin, new game, how do i play, getting started, register, how to start a game',
  Moving:
    'castle, castling, Castles, how do i castle, How do I castle?, casle, O-O, promote, promotion, notation, how do i move, how to make a move, algebraic, capture, 6 4 4 4, Nf3, illegal move, coordinates, ｃａｓｔｌｅ',
  Learning: 'beginner, lessons, tutorial, spaced repetition',
  Rules:
    'rules, rule, ruels, checkmate, mate, en passant, knight, how does the knight move, how do pawns move, how do the pieces move, bishops, how to play chess, how do i win, what is check',
  Clocks:
    'clock, clocks, clokc, time, time control, timer, increment, blitz, bullet, rapid, flag, 5+3, what if i run out of time, incr',
  Draws:
    'draws, stalemate, stalemat, threefold, repetition, repitition, 50 move rule, tie, how do i offer a draw, insufficient material',
  Friends:
    'friend, freind, play a friend, how do i play with my friend, invite, dm, DMs, direct messages, install, group chat',
  Seeks:
    'seek, matchmaking, random opponent, find a game, other servers, cross-server, quick game, lobby, ping me',
  Notifications:
    'notification, notif, notifcations, ping, pings, mentions, mute, reminder, quiet hours, stop pinging me',
  'Slow games': 'conditional, conditional moves, correspondence, corespondence, slow, daily',
  Live: 'drag, browser, spectate, watch, website, live board',
  Games: 'history, replay, past games, import',
  Puzzles: 'puzzles, tactics, practice, hint, puzles',
  Ratings: 'rating, elo, rated, unrated, provisional, glicko',
  Variants: 'variant, 960, fischer random, crazyhouse, how does atomic work, horde',
  Settings: 'theme, colour, colors, language, timezone, preferences',
  'Without sight': 'blind, screen reader, accessibility, alt text',
  Events:
    'tournament, tournaments, tornament, swiss, arena, round robin, knockout, how do i create a tournament',
  Vote: 'voting, poll, team, vote chess',
  Study: 'variations, annotate, analysis board',
  Homework: 'coach, teacher, students, assignment',
  Arbiters: 'admin, moderator, permissions, cheating, arbiter',
  '/takeback': 'undo, take back, misclick, how do i undo a move',
  '/computer': 'engine, bot, ai, stockfish, play against the computer, difficulty',
  '/resign': 'resign, quit, give up, surrender, abort, how do i resign',
  '/review': 'analyse, analyze, blunders, analysis',
  '/export': 'download, pgn, gif, save my game',
  '/privacy': 'delete my data, gdpr',
  '/away': 'vacation, pause',
  '/board': 'flip, how do i flip the board',
  '/leaderboard': 'ranking, leaderbord',
  '/rematch': 'play again',
  '/club ban': 'ban, club ban',
  '/event join': 'join, /event join',
  '/play': 'help, commands, play',
};

const asShown = (content: string) => content.replace(/<(\/[\w ]+):\d+>/g, '$1').replace(/[*`]/g, '');
const headOf = ({ content }: Message) => /^[^:(\n]*/.exec(asShown(content))![0].trim();

/** At 390 px a line holds about 40 letters. */
const linesOnAPhone = ({ content }: Message) =>
  asShown(content)
    .split('\n')
    .flatMap((line) => line.match(/\S.{0,39}(?= |$)|\S{40}/g) ?? []).length;

/** Each screen from this one on, for as long as a button leads further. */
async function walk(member: Member, message: Message) {
  const screens = [{ ...message }];
  for (;;) {
    const onward = controlsOf(message).find(({ label }) => label.normalize('NFKC').startsWith('Next'));
    if (!onward) return screens;
    screens.push({ ...(await member.tap(message, onward)) });
  }
}

test('a likely word opens the page that answers it, and that page is the first suggestion', async () => {
  const { white, channel } = (await openClub()).table();
  const cases = Object.entries(LIKELY).flatMap(([page, words]) =>
    words.split(', ').map((topic) => ({ page, topic })),
  );
  const wrong = [];
  for (const { page, topic } of cases) {
    const opened = await white.slash(channel, 'help', { topic });
    const [first] = await white.suggest(channel, 'help', { topic });
    const suggested = first && (await white.slash(channel, 'help', { topic: first.value }));
    if (headOf(opened) !== page || suggested?.content !== opened.content)
      wrong.push(`${topic}: ${headOf(opened)}`);
  }
  expect(cases.length).toBeGreaterThan(150);
  expect(wrong).toEqual([]);
});

test.each([
  ['castle', /O-O/],
  ['conditional', /premove/],
  ['en passant', /En passant:/],
  ['racing kings', /Racing Kings:/],
  ['how does horde work', /Horde:/],
])('%s opens the screen that speaks of it', async (topic, answer) => {
  const { white, channel } = (await openClub()).table();
  expect((await white.slash(channel, 'help', { topic })).content).toMatch(answer);
});

test('what means nothing finds nothing, and is offered the topics', async () => {
  const { white, channel } = (await openClub()).table();
  for (const topic of ['xyzzy', 'how do i', '???', 'banana', 'q'.repeat(6000)]) {
    const answer = await white.slash(channel, 'help', { topic });
    expect(answer.content).toMatch(/^There is no help on/);
    expect(controlsOf(answer).map(({ value }) => value)).toEqual(TOPICS);
  }
});

test('suggestions begin with the topics, and narrow from the first letter', async () => {
  const { white, channel } = (await openClub()).table();
  const suggested = async (topic: string) =>
    (await white.suggest(channel, 'help', { topic })).map(({ value }) => value);
  expect(await suggested('')).toEqual(TOPICS);
  expect(await suggested('c')).toEqual(expect.arrayContaining(['clocks', '/challenge']));
  expect(await suggested('/event j')).toContain('/event join');
});

test('bare, it is twelve lines on a phone, and its buttons rewrite it, also after a restart', async () => {
  const club = await liveClub();
  const { white, channel } = club.table();
  const message = await white.slash(channel, 'help');
  const overview = message.content;
  expect(message).toSatisfy(isPrivate);
  expect(overview).toMatch(/^<\/play:\d+>[^]*6 4 4 4/);
  expect(linesOnAPhone(message)).toBeLessThanOrEqual(12);

  await club.restart();
  const heads = [];
  for (const label of [/^Moving$/, /^Next: Rules$/, /^Next$/, /^Previous$/, /^Variants$/, /^Back$/]) {
    expect((await white.tap(message, label)).id).toBe(message.id);
    heads.push(asShown(message.content).split('\n')[0]);
  }
  expect(heads.slice(0, -1)).toEqual([
    'Moving',
    'Rules (1/2)',
    'Rules (2/2)',
    'Rules (1/2)',
    expect.stringMatching(/^Variants \(1/),
  ]);
  expect(message.content).toBe(overview);
});

test.each([
  ['English', english],
  ['a language that is 40% longer', pseudo],
])('in %s every screen fits a phone, and the topics list every command', async (_name, reader) => {
  const club = await openClub({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}` }, reader);
  const { white, channel } = club.table();
  const seen = await walk(white, await white.slash(channel, 'help', { topic: TOPICS[0] }));
  const inTopics = asShown(seen.map(({ content }) => content).join('\n'));
  const names = runnablesOf(club.world.commandsIn(club.guild.id)).map(({ path }) => path);
  expect(names.filter((name) => name !== 'help' && !inTopics.includes(`- /${name}:`))).toEqual([]);

  for (const name of new Set([...names, ...club.world.commandsIn(club.guild.id).map((one) => one.name)]))
    seen.push(...(await walk(white, await white.slash(channel, 'help', { topic: `/${name}` }))));
  for (const screen of seen) {
    expect(linesOnAPhone(screen), screen.content).toBeLessThanOrEqual(18);
    expect(screen.components.length).toBeLessThanOrEqual(3);
    expect(isCut(screen.content)).toBe(false);
  }
});

test('outside a server, what needs one comes last and says so', async () => {
  const club = await openClub();
  const member = club.member('Ada');
  const channel = club.world.directChannel(member);
  const offered = runnablesOf(club.world.commandsFor(member.user, channel)).map(({ path }) => path);
  const overview = await member.slash(channel, 'help');
  expect(overview.content).not.toContain('/event');
  expect(controlsOf(overview).map(({ label }) => label)).not.toContain('Events');
  for (const topic of TOPICS) {
    const { content } = await member.slash(channel, 'help', { topic });
    const leading = asShown(content).split('Only in a server')[0]!;
    for (const name of leading.match(/(?<=^(- )?\/)[a-z ]+(?=:)/gm) ?? []) expect(offered).toContain(name);
  }
  for (const topic of ['tournament', '/study', 'leaderboard'])
    expect((await member.slash(channel, 'help', { topic })).content).toMatch(/^(\*\*.*\n)?Only in a server/);
});

test("no message names an operator's setting", () => {
  expect(
    Object.values(english.language.files)
      .join('\n')
      .match(/\b[A-Z]+(_[A-Z]+)+\b/g),
  ).toBeNull();
});
