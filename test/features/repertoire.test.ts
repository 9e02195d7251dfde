import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import { makeEpd } from '../../src/chess/notation/fen.js';
import { finished } from '../../src/chess/notation/finished.js';
import { lineSan } from '../../src/chess/notation/san.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { repertoireOfTasks, tasksOfRepertoire } from '../../src/features/homework/repertoire-tasks.js';
import { lineOf } from '../../src/features/homework/task.js';
import { Book } from '../../src/features/repertoire/book.js';
import { keyOf } from '../../src/features/repertoire/content.js';
import readRepertoire from '../../src/features/repertoire/reader-worker.js';
import { scheduled } from '../../src/features/repertoire/schedule.js';
import { unwrap } from '../../src/support/result.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { Lesson } from '../helpers/lesson.js';
import { tracesOf } from '../helpers/seasons.js';
import { Solver } from '../helpers/solver.js';

const ITALIAN =
  '1. e4 { Best by test } e5 (1... c5 2. Nf3 (2. Ke2? { Never } d5 3. Kf3)) 2. Nf3 { Hits e5, @everyone } Nc6 3. Bc4';
/** By the opponent's last move. */
const ANSWERS: Record<string, string> = { start: 'e4', e5: 'Nf3', c5: 'Nf3', Nc6: 'Bc4' };
const asked = (content: string) => /played \*\*\S+ (\w+)\*\*\. What/.exec(content)?.[1] ?? 'start';

async function prepared(pgn = ITALIAN) {
  const club = await openClub();
  const table = club.table();
  const ada = new Solver(club, table.white, table.channel);
  await ada.send('repertoire add', { color: 'white', pgn });
  return { club, table, ada };
}

test('a file is added privately, drilled line by line, and a miss shows the move and its comment', async () => {
  const { club, ada } = await prepared();
  expect([isPrivate(ada.last), ada.last.content]).toEqual([
    true,
    expect.stringMatching(
      /^Added \*\*King's Pawn Game\*\*, with 4 moves to learn as White\.\nI left out 1 move/,
    ),
  ]);
  expect(await ada.tap(/Drill/)).toMatch(/What do you play here\?\n.*0 to review, 4 new/);
  expect(await ada.solve('e4')).toMatch(/^\*\*Right\.\*\* That one comes again <t:[^]*played \*\*1\.\.\. e5/);
  expect(await ada.solve('Nf4')).toMatch(/not count as a try/);
  expect(await ada.solve('Nc3')).toMatch(
    /^Not \*\*Nc3\*\*: the move is \*\*Nf3\*\*.*\n> Hits e5, @\u200beveryone/,
  );
  await club.restart();
  expect(asked(await ada.solve('Nf3'))).toBe('Nc6');
  expect(asked(await ada.tap(/Next/))).toBe('c5');
  expect(asked(await ada.solve('Nf3'))).toBe('Nc6');
  expect(await ada.solve('Bc4')).toMatch(/Nothing is due\. The next move is due/);
  await club.pass(10 * MINUTE);
  expect(await ada.send('repertoire drill')).toMatch(/played \*\*1\.\.\. e5[^]*1 to review, 0 new/);
});

test('over a month, what is known comes ever more seldom, what is missed every day, and each day has one call at most', async () => {
  const { club, ada } = await prepared();
  await ada.tap(/Remind me/);
  const days: Record<string, number[]> = { start: [], e5: [], c5: [], Nc6: [] };
  const start = club.time;
  for (let day = 0; day < 30; day++) {
    const calls = ada.inbox.length;
    await (day % 7 === 3
      ? club.restart(start + day * DAY + HOUR - club.time)
      : club.pass(start + day * DAY + HOUR - club.time));
    const isDue = /What do you play/.test(await ada.send('repertoire drill'));
    expect(ada.inbox.length - calls, `day ${day}`).toBe(Number(isDue && day > 0));
    while (/What do you play/.test(ada.last.content)) {
      const question = asked(ada.last.content);
      days[question]!.push(day);
      if (question === 'c5' && day < 10) await ada.solve('d4');
      await ada.solve(ANSWERS[question]!);
    }
  }
  const gaps = (seen: number[]) => seen.slice(1).map((day, index) => day - seen[index]!);
  expect(gaps(days.start!)).toEqual([2, 12]);
  expect(days.c5!.slice(0, 11)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(gaps(days.c5!).at(-1)).toBeGreaterThan(1);
  await ada.tap(/Stop reminders/, ada.inbox.at(-1));
  const calls = ada.inbox.length;
  await club.pass(100 * DAY);
  expect(ada.inbox).toHaveLength(calls);
});

test('no interval passes six months, and a clock that is set back breaks nothing', () => {
  let [card, now] = [scheduled(undefined, true, 0), 0];
  for (let review = 0; review < 20; review++)
    [now, card] = [card.dueAt, scheduled(card.memory, true, card.dueAt)];
  expect(card.dueAt - now).toBe(180 * DAY);
  expect(scheduled(card.memory, false, now - 9 * DAY).dueAt).toBe(now - 9 * DAY + 10 * MINUTE);
});

test('a transposition is learnt once, either of two moves is right, and removing one file keeps what another has', async () => {
  const { club, ada } = await prepared('1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nc3) 2. c4 e6 3. Nc3');
  expect(ada.last.content).toMatch(/4 moves to learn/);
  expect(
    await ada.send('repertoire add', { color: 'white', pgn: '1. c4 *\n\n1. d4 *', name: 'English' }),
  ).toMatch(/In 1 position you have more than one move/);
  await ada.send('repertoire drill');
  expect(await ada.solve('c4')).toMatch(/^\*\*Right/);
  for (const move of ['c4', 'Nc3']) await ada.solve(move);
  expect(await ada.solve('c4')).toMatch(/Nothing is due/);
  expect(await ada.send('repertoire remove')).toMatch(/More than one repertoire fits/);
  await ada.send('repertoire remove', { repertoire: '#1' });
  await ada.tap(/Remove it/);
  expect(await club.bot.db.repertoireCard.count()).toBe(1);
  expect(await ada.send('repertoire list')).toMatch(/^Nothing is due[^]*- \*\*English/);
});

test('a drill goes on along the move that was played, where there are two', async () => {
  const { ada } = await prepared('1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. d3) Nc6 3. Bb5');
  await ada.send('repertoire drill');
  await ada.solve('e4');
  expect(await ada.solve('Bc4')).toMatch(/Bc4 is right too[^]*2\. Bc4 Nf6`/);
  expect(await ada.solve('d3')).toMatch(/2\. Nf3 Nc6`/);
});

test.each([
  [
    'e4 e5 Nc3 Nc6',
    /^You left your repertoire with \*\*2\. Nc3\*\*, in game 1 against \*\*Boris\*\*\. Your move there is 2\. Nf3\./,
  ],
  [
    'e4 e6 d4',
    /^\*\*Boris\*\* left your repertoire with \*\*1\.\.\. e6\*\*, in game 1\. You have prepared for 1\.\.\. e5 or 1\.\.\. c5\./,
  ],
  ['Nf3 Nc6 e4 e5 Bc4 Bc5', /ran out after \*\*3\. Bc4\*\*/],
  ['e4 e5', /ended within your repertoire/],
])('after %s, only its owner is told where the game left it, and once', async (moves, news) => {
  const { club, table, ada } = await prepared();
  await table.start();
  await table.play(...moves.split(' '));
  await table.black.slash(table.channel, 'resign', { confirm: true });
  await club.restart();
  await club.moderator().slash(table.channel, 'club void', { game: '1' });
  await club.pass(HOUR);
  expect(ada.inbox.map(({ content }) => content)).toEqual([expect.stringMatching(news)]);
  expect(new Solver(club, table.black).inbox).toEqual([]);
  expect(table.posts().filter(({ content }) => /repertoire/i.test(content))).toEqual([]);
  expect((await ada.send('repertoire list')).split('\n').at(-1)).toMatch(news);
});

test.each(['missed', 'never'])(
  'with dm:%s, a move that was not played in a game is due at once',
  async (dm) => {
    const { table, ada } = await prepared('1. e4');
    await ada.send('settings', { dm });
    await ada.send('repertoire drill');
    expect(await ada.solve('e4')).toMatch(/Nothing is due/);
    await table.start();
    await table.play('d4', 'd5');
    await table.black.slash(table.channel, 'resign', { confirm: true });
    expect(await ada.send('repertoire drill')).toMatch(/1 to review/);
    expect(ada.inbox).toHaveLength(dm === 'never' ? 0 : 1);
  },
);

test('it gives no help in a game: what could still arise waits, also behind an old button', async () => {
  const { table, ada } = await prepared();
  await ada.send('repertoire drill');
  await ada.solve('e4');
  const open = ada.last;
  await table.start();
  expect(await ada.send('repertoire drill')).toMatch(/^3 moves wait/);
  await table.play('e4', 'e5');
  expect(await ada.tap(/Hint/, open)).toMatch(/could still arise/);
  expect(await ada.solve('solution')).toMatch(/could still arise/);
  expect(asked(await ada.send('repertoire drill'))).toBe('c5');
  expect(await ada.solve('Nf3')).toMatch(/2 moves wait/);
  await table.play('Bc4');
  expect(asked(await ada.send('repertoire drill'))).toBe('e5');
});

test('it is secret and its own: others cannot reach it, quiet hours hold its news, and /privacy gives and deletes it', async () => {
  const { club, table, ada } = await prepared();
  const mod = new Solver(club, club.moderator(), table.channel);
  expect(await mod.send('repertoire remove', { repertoire: '#1', confirm: true })).toMatch(
    /no repertoire yet/,
  );
  expect(await mod.member.suggest(table.channel, 'repertoire remove', { repertoire: '' })).toEqual([]);
  await ada.send('settings', { quiet: '11-14', zone: 'UTC' });
  await ada.send('repertoire drill', { remind: true });
  await club.pass(DAY + HOUR);
  expect(ada.inbox).toEqual([]);
  await club.pass(HOUR);
  expect(await ada.tap(/Drill/, ada.inbox[0])).toMatch(/What do you play/);
  await ada.tap(/Hint/);

  await ada.send('privacy');
  const menu = ada.last;
  await ada.tap(/Download|Export|Get/);
  await club.bot.settle();
  const file = [...club.world.messages.values()]
    .flatMap(({ attachments }) => attachments)
    .findLast(({ filename }) => filename.endsWith('.json'))!;
  expect(JSON.parse(String(file.data))).toMatchObject({
    repertoires: [{ size: 7 }],
    repertoireCards: [{ color: 'white' }],
  });
  await ada.tap(/Delete/, menu);
  await ada.tap(/Yes/);
  await club.bot.settle();
  expect(await tracesOf(club, ada.member)).toEqual([]);
});

test.each([
  [{}, /one of these ways/],
  [{ pgn: ITALIAN }, /just those moves already/],
  [{ pgn: '1. e4 e5 (1... c5 2. Ke3)' }, /Ke3/],
  [{ pgn: '1. e4', color: 'black' }, /no move for your side/],
  [{ pgn: '[Variant "Atomic"]\n\n1. Nf3 *' }, /standard chess/],
  [{ study: 'nothing' }, /no study/i],
])('%j is refused, and nothing is added', async (options, why) => {
  const { club, ada } = await prepared();
  expect(await ada.send('repertoire add', { color: 'white', ...options })).toMatch(why);
  expect(await club.bot.db.repertoire.count()).toBe(1);
});

test('a study is added, unless it is in a channel that the member cannot see', async () => {
  const club = await openClub();
  await Lesson.open(club, { pgn: '1. e4 c5 2. Nf3 d6 *\n\n1. d4 Nf6 *', name: 'Defences' });
  const hidden = club.table({ isHidden: true });
  await club.moderator().slash(hidden.channel, 'study', { pgn: '1. c4 e5', name: 'Prep' });
  const ada = new Solver(club);
  expect(await ada.send('repertoire add', { color: 'black', study: '#2' })).toMatch(/no study/i);
  expect(await ada.send('repertoire add', { color: 'black', study: 'Defences' })).toMatch(
    /Defences\*\*, with 3 moves/,
  );
});

const linesOf = (seeds: number[], plies: number) => seeds.map((seed) => randomGame(seed, plies));
const pgnOf = (games: ReturnType<typeof linesOf>) =>
  games.map((game) => `${lineSan(game.plies())} *`).join('\n\n');

test('a file of over 10,000 moves is drilled, and one past the limit is refused whole', {
  timeout: 60_000,
}, async () => {
  const club = await openClub();
  const ada = new Solver(club);
  const add = async (first: number) => {
    const pgn = pgnOf(
      linesOf(
        Array.from({ length: 320 }, (_, seed) => first + seed),
        40,
      ),
    );
    const file = club.world.addFile(
      'my_lines.pgn',
      Buffer.from(`\ufeff${pgn.replaceAll('\n', '\r\n')}`, 'utf16le'),
    );
    return ada.send('repertoire add', { color: 'white', file });
  };
  expect(await add(0)).toMatch(/^Added \*\*my lines\*\*, with [56]\d{3} moves/);
  expect(await add(1000)).toMatch(/limit of 20000 moves/);
  await ada.send('repertoire drill');
  expect(await ada.solve('e4')).toMatch(/^\*\*Right[^]*What do you play/);
  expect(await club.bot.db.repertoire.findMany({ select: { size: true } })).toEqual([
    { size: expect.toSatisfy((size) => size > 10_000) },
  ]);
});

test('any lines give one question a position, by a way that reaches it, and come back whole from a homework', async () => {
  for (let seed = 0; seed < 40 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    const pick = seeded(seed);
    const color = seed % 2 === 0 ? 'white' : 'black';
    // Few moves, so that lines transpose and repeat.
    const games = Array.from({ length: 1 + pick(12) }, () => {
      let line = played('');
      for (let plies = 2 + pick(8); plies > 0; plies--) {
        const some = line.position
          .legalMoves()
          .filter((move) => /^(.[16]..|g...|...[18]|[de][27].[36])$/.test(makeCoordinates(move)));
        line = line.play(some[pick(Math.min(some.length, 3))]!);
      }
      return line;
    });
    const own = new Map<string, Set<string>>();
    for (const { before, move } of games.flatMap((game) => game.plies()))
      if (before.turn === color)
        own.set(makeEpd(before), new Set(own.get(makeEpd(before))).add(makeCoordinates(move)));
    const contents = (book: Book) =>
      new Map(
        book.positions.map((key) => [
          makeEpd(book.lineTo(key).position),
          new Set(book.movesAt(key).map(({ move }) => makeCoordinates(move))),
        ]),
      );

    const { content } = unwrap(await readRepertoire({ given: pgnOf(games), color }));
    const book = finished(Book.of(color, [content]));
    expect([book.positions.length, contents(book)], `seed ${seed}`).toEqual([own.size, own]);
    expect(games.map((game) => book.departureOf(game)?.kind)).toEqual(games.map(() => 'never'));

    const tasks = unwrap(finished(tasksOfRepertoire(color, content)));
    const questions = tasks.map(lineOf).flatMap(({ line, lead }) =>
      line
        .plies()
        .slice(lead)
        .filter(({ before }) => before.turn === color),
    );
    expect(questions.map(({ before }) => keyOf(before)).sort()).toEqual(book.positions.toSorted());
    expect(contents(finished(Book.of(color, [finished(repertoireOfTasks(tasks)).gathered.content])))).toEqual(
      own,
    );
  }
});
