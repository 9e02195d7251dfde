import { describe, expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { askForLink, linkIn } from '../../sandbox/live-client.js';
import { parseSquare } from '../../src/chess/square.js';
import { PER_MINUTE } from '../../src/features/study/live/requests.js';
import { STUDY_LIMITS } from '../../src/features/study/values.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { Lesson } from '../helpers/lesson.js';
import { closeOf, liveClub, liveGame } from '../helpers/live.js';
import { OFFBEAT, offbeatGame } from '../helpers/live-position.js';
import { fullStudyPgn, liveLesson, StudySocket } from '../helpers/study-page.js';

const ARROW = { color: 'red', from: parseSquare('g1')!, to: parseSquare('f3')! } as const;
const refusal = (text: RegExp) => ({ kind: 'refused', text: expect.stringMatching(text) });

describe('the way to the page', () => {
  test('is a private link from the board, and from /live unless it names a game', async () => {
    const lesson = await Lesson.open(await liveClub(), { pgn: '1. e4 e5', name: 'Open games' });
    const answer = await lesson.pupil.tap(lesson.board, /Open board/);
    const page = await new StudySocket(linkIn(answer)).sees(() => true);
    expect([isPrivate(answer), page.view?.name, page.node.san]).toEqual([true, 'Open games', 'e5']);
    await lesson.club.game();
    expect(await askForLink(lesson.pupil, lesson.thread, 1)).toMatch(/\/live\/#/);
    expect(await askForLink(lesson.pupil, lesson.thread)).toMatch(/\/live\/study#/);
  });

  test('is closed without an address', async () => {
    const lesson = await Lesson.open(await openClub());
    expect(JSON.stringify(lesson.board.components)).not.toContain('Open board');
    expect(await lesson.said('live')).toMatch(/no live board/);
  });
});

test('pages and the chat follow one another', async () => {
  const { lesson, coach, pupil } = await liveLesson();
  await coach.sees(({ view }) => view?.followers === 2);
  await lesson.play('Nf3');
  await pupil.sees(({ node }) => node.san === 'Nf3');
  expect(pupil.view?.news?.text).toBe('Ada played 2. Nf3.');
  await pupil.type('knight to c6');
  await coach.sees(({ node }) => node.san === 'Nc6');
  await lesson.club.pass(2 * SECOND);
  expect(lesson.board.content).toContain('**2... Nc6**');
  await pupil.client.leave();
  await coach.sees(({ view }) => view?.followers === 1);
});

test('every edit reaches the PGN, and leaves each page with the tree that a new one is sent', async () => {
  const { lesson, coach, pupil } = await liveLesson('1. e4 e5 (1... c5) (1... e6 2. d4)');
  const longest = '象'.repeat(STUDY_LIMITS.commentLength);
  const answers = [
    await pupil.edit({ type: 'comment', text: longest }),
    await pupil.edit({ type: 'uncomment', commentId: pupil.node.notes.comments[0]!.id }),
    await pupil.edit({ type: 'comment', text: '<b>Solid</b>' }),
    await coach.edit({ type: 'mark', nag: 5 }),
    await coach.edit({ type: 'draw', shapes: [ARROW] }),
    await coach.edit({ type: 'draw', shapes: [{ ...ARROW, to: ARROW.from }] }),
    await coach.edit({ type: 'erase', only: [{ ...ARROW, to: ARROW.from }] }),
    await coach.edit({ type: 'promote', toMainLine: false }, coach.idOf('c5')),
    await coach.edit({ type: 'delete', seenNextId: coach.tree!.nextId }, coach.idOf('e6')),
    await coach.type('--'),
  ];
  expect(answers.map((answer) => answer?.kind)).toEqual(Array(10).fill('done'));
  expect(await lesson.moves()).toMatch(/^1\. e4 c5 \( ?1\.\.\. e5(!\?| \$5) \{.*Solid.*\} 2\. -- ?\) \*$/);
  expect(await lesson.pgn()).toMatch(/\[%cal Rg1f3\]/);
  await pupil.sees(({ node }) => node.san === '--');
  expect(pupil.tree).toEqual((await StudySocket.of(lesson, lesson.club.member('Chen'))).tree);
});

test('the Move field refuses with the likeliest moves, and answers questions', async () => {
  const { coach } = await liveLesson('1. Nf3 e5 2. d3 e4');
  expect(await coach.type('Nd2')).toMatchObject({ kind: 'refused', moves: [{}, {}] });
  expect(await coach.type('? knights')).toMatchObject({
    kind: 'told',
    text: expect.stringMatching(/b1.*f3/),
  });
  expect(await coach.edit({ type: 'play', move: 'e2e5', isAside: false })).toMatchObject(
    refusal(/not a legal/),
  );
});

describe('two at once', () => {
  test('both survive, each at the move that its sender saw', async () => {
    const { lesson, coach, pupil } = await liveLesson();
    const seen = coach.node.id;
    await Promise.all([coach.type('d4', seen), pupil.type('f4', seen)]);
    await pupil.type('Nc3', seen);
    await coach.sees(({ node }) => node.san === 'Nc3');
    expect(coach.tree?.nodes.get(seen)?.children).toHaveLength(3);
    expect(await lesson.moves()).not.toContain('2...');
  });

  test('a move aside leaves the shared board where it is', async () => {
    const { coach } = await liveLesson();
    const answer = await coach.edit({ type: 'play', move: 'c7c5', isAside: true }, coach.idOf('e4'));
    expect([answer, coach.node.san]).toMatchObject([{ node: coach.idOf('c5') }, 'e5']);
  });

  test('a line that has grown is not deleted, and one that has gone takes no move', async () => {
    const { coach, pupil } = await liveLesson();
    const [e5, seenNextId] = [coach.node.id, coach.tree!.nextId];
    await pupil.type('Nf3');
    expect(await coach.edit({ type: 'delete', seenNextId }, e5)).toMatchObject(refusal(/has added/));
    await coach.edit({ type: 'delete', seenNextId: coach.tree!.nextId }, e5);
    expect(await pupil.type('d4', e5)).toMatchObject(refusal(/no longer in the study/));
  });
});

test('an edit that is sent again is applied once, though it has been undone and the bot restarted', async () => {
  const { lesson, coach, pupil } = await liveLesson();
  const [e5, move] = [pupil.node.id, { type: 'play', move: 'g1f3', isAside: false } as const];
  await pupil.edit(move, e5, 7);
  await coach.edit({ type: 'delete', seenNextId: pupil.tree!.nextId }, pupil.node.id);
  await lesson.club.restart();
  const again = await new StudySocket(pupil.link, pupil.page).sees(() => true);
  expect(await again.edit(move, e5, 7)).toMatchObject({ kind: 'done' });
  expect(await lesson.moves()).toBe('1. e4 e5 *');
  await (await new StudySocket(pupil.link).sees(() => true)).edit(move, e5, 7);
  expect(await lesson.moves()).toBe('1. e4 e5 2. Nf3 *');
});

describe('the right to edit', () => {
  test("is the owner's present setting", async () => {
    const { lesson, pupil } = await liveLesson();
    await lesson.send('studies editors', { who: 'only-me' });
    await pupil.sees(({ seat }) => !seat?.mayEdit);
    for (const answer of [await pupil.type('Nf3'), await pupil.edit({ type: 'go' }, 0)])
      expect(answer).toMatchObject(refusal(/not made you an editor/));
    await lesson.send('studies editors', { add: lesson.pupil });
    await pupil.sees(({ seat }) => seat?.mayEdit);
    expect(await pupil.type('Nf3')).toMatchObject({ kind: 'done' });
  });

  test("follows a member's roles", async () => {
    const { lesson } = await liveLesson();
    const { club } = lesson;
    const role = club.world.addRole(club.guild, 'Coaches');
    const roles = [role.id];
    const helper = await StudySocket.of(lesson, club.member('Cy', { roles }));
    await lesson.send('studies editors', { role });
    expect(await helper.type('Nf3')).toMatchObject({ kind: 'done' });
    roles.pop();
    await club.pass(MINUTE);
    expect([await helper.type('Nc6'), helper.seat?.mayEdit]).toMatchObject([refusal(/not made you/), false]);
    roles.push(role.id);
    await club.pass(5 * MINUTE);
    await helper.sees(({ seat }) => seat?.mayEdit);
  });
});

test('anyone may ask the engine, which holds up no edit and gives no help in a live game', async () => {
  const engine = fakeEngine('wait b2b4');
  const { lesson, pupil } = await liveLesson(OFFBEAT.join(' '), { ENGINE_PATH: engine.path });
  await lesson.send('studies editors', { who: 'only-me' });
  const asked = pupil.askEngine();
  expect(await pupil.type('? kings')).toMatchObject({ kind: 'told' });
  engine.release();
  expect(await asked).toMatchObject({
    text: expect.stringContaining('`+0.10` 8. b4'),
    moves: [{ move: 'b2b4' }],
  });
  await offbeatGame(lesson.club);
  expect(await pupil.askEngine()).toMatchObject(refusal(/no help in a live game/));
});

test('of the largest study, a step sends no tree and an edit only what it changed', async () => {
  const club = await liveClub();
  const lesson = await Lesson.open(club, {
    file: club.world.addFile('full.pgn', Buffer.from(fullStudyPgn())),
  });
  const [coach, pupil] = [
    await StudySocket.of(lesson, lesson.coach),
    await StudySocket.of(lesson, lesson.pupil),
  ];
  expect(pupil.tree?.nodes.size).toBe(STUDY_LIMITS.moves + 1);
  expect(JSON.stringify(pupil.received).length).toBeGreaterThan(450_000);
  expect(Math.max(...pupil.received.map((message) => JSON.stringify(message).length))).toBeLessThan(25_000);
  await pupil.sees(({ view }) => view?.followers === 2);
  pupil.received = [];
  await coach.edit({ type: 'go' }, 1);
  await pupil.sees(({ node }) => node.id === 1);
  await coach.edit({ type: 'mark', nag: 1 });
  await pupil.sees(({ node }) => node.nags.includes(1));
  expect(pupil.received.map(({ type }) => type)).toEqual(['study', 'patch', 'study']);
  expect(JSON.stringify(pupil.received).length).toBeLessThan(1000);
  expect(await coach.type('a3', 0)).toMatchObject(refusal(/at most 3000 half-moves/));
});

test("a member's edits are limited, on all of their pages together", async () => {
  const { coach, pupil } = await liveLesson();
  const second = await new StudySocket(pupil.link).sees(() => true);
  for (let edits = 0; edits < PER_MINUTE.edits; edits++)
    await [pupil, second][edits % 2]!.edit({ type: 'erase' });
  expect(await pupil.type('Nf3')).toMatchObject(refusal(/120 edits a minute/));
  expect(await coach.type('Nf3')).toMatchObject({ kind: 'done' });
});

test("a game's page and a study's take none of each other's requests", async () => {
  const { lesson, coach } = await liveLesson();
  const { white } = await liveGame({}, lesson.club);
  await Promise.all([
    coach.client.move('g1f3', 0),
    white.ask({ type: 'engine', chapter: 1, at: 0, seen: undefined }),
  ]);
  expect([await closeOf(coach.client), await closeOf(white)]).toEqual([1008, 1008]);
});
