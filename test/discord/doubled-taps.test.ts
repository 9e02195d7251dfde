import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { controlOf, controlsOf, type Member } from '../../sandbox/discord/member.js';
import { isPrivate, type Message } from '../../sandbox/discord/model.js';
import { everyRow } from '../../sandbox/rows.js';
import { isBoard, type Table } from '../../sandbox/table.js';
import { RATING_KINDS } from '../../src/features/ratings/rating-kind.js';
import { ROLE_RATINGS } from '../../src/features/roles/rules.js';
import { RULED_RESULTS } from '../../src/game/outcome.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';
import { NAMES, Tourney } from '../helpers/event.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { FLAGGING, insightsOfFile } from '../helpers/insights.js';
import { Lesson } from '../helpers/lesson.js';
import { passForLimits } from '../helpers/limits.js';
import { codeIn, link } from '../helpers/linking.js';
import { liveClub } from '../helpers/live.js';
import { BACK_RANK, importText, TWO_MATES } from '../helpers/puzzles.js';
import { FOOLS_MATE, gameApart, playOut } from '../helpers/seekers.js';
import { storeReview } from '../helpers/stored-review.js';
import { everyPost, respond } from '../helpers/teams.js';

type Tap = readonly [member: Member, message: Message, label: RegExp];

/** What to tap, once the scene is set. */
type Scene = (club: Club, table: Table) => Promise<Tap>;

/** Each row: the start of the custom id with any variant, the scene, and what one tap leaves in new or changed messages. */
type Row = readonly [kind: string, scene: Scene, shows: readonly RegExp[], decidedBy?: 'stored state'];

const opened = async (table: Table) => (await table.start()).play('e4', 'e5');
const finished = async (table: Table) => (await table.start()).play('f3', 'e5', 'g4', 'Qh4');

const challenge =
  (by: 'white' | 'black', label: RegExp): Scene =>
  async (_club, table) => [table[by], await table.challenge(), label];
const onBoard =
  (label: RegExp, board = opened): Scene =>
  async (_club, table) => [table.white, await board(table), label];
const offered =
  (offer: string, label: RegExp): Scene =>
  async (_club, table) => {
    await opened(table);
    return [table.black, await table.white.slash(table.channel, offer), label];
  };
/** Taps on, in the answer to the scene's tap. */
const next =
  (scene: Scene, label: RegExp): Scene =>
  async (club, table) => {
    const [member, message, first] = await scene(club, table);
    const answer = await member.tap(message, first);
    await club.bot.settle();
    return [member, answer, label];
  };
const byAnother =
  (scene: Scene): Scene =>
  async (club, table) => {
    const [, message, label] = await scene(club, table);
    return [table.black, message, label];
  };
const command =
  (name: string, label: RegExp, options = {}): Scene =>
  async (_club, { white, channel }) => [white, await white.slash(channel, name, options), label];

const reviewed =
  (label: RegExp): Scene =>
  async (club, table) => {
    const board = await finished(table);
    const evaluations = [0, -200, -200, -900, -900].map((cp, ply) => ({
      score: { cp },
      line: ply % 2 ? 'a7a6' : 'a2a3',
    }));
    await club.bot.db.review.create({
      data: { gameId: 1, analysis: JSON.stringify({ engine: 'Fake', evaluations }) },
    });
    return [table.white, await table.white.tap(board, /Review/), label];
  };

const viewed = (label: RegExp) => command('view', label, { pgn: '1. e4 e5 *\n\n1. d4 *' });

const studied =
  (scene: (lesson: Lesson) => Promise<readonly [Message, RegExp]>): Scene =>
  async (club, table) => {
    const lesson = await Lesson.open(club, { pgn: '1. e4 e5 (1... c5 2. Nf3) 2. Nf3' }, table);
    return [lesson.coach, ...(await scene(lesson))];
  };
const onStudy = (label: RegExp, to = 'c5') =>
  studied(async (lesson) => [await lesson.send('line go', { to }), label]);
const inChapters = (label: RegExp) =>
  studied(async (lesson) => {
    await lesson.send('study', { chapter: 'new', name: 'Second' });
    return [await lesson.send('study', { chapter: '1' }), label];
  });
const askedInStudy = (name: string, label: RegExp) =>
  studied(async (lesson) => {
    await lesson.send('line comment', { text: 'Long '.repeat(190) });
    return [await lesson.send(name), label];
  });

const reviewedView =
  (label: RegExp): Scene =>
  async (club, { white, channel }) => {
    await storeReview(club, played('a4 h5 Ra3 Rh6'), [0, -500, 0, 0, 0], ['e2e4', 'e7e5']);
    const view = await white.slash(channel, 'view', { pgn: '1. a4 h5 2. Ra3 Rh6' });
    return [white, await white.tap(view, /Review/), label];
  };

const whichSite: Scene = async (club, { white, channel }) => {
  club.sites.lichess.addAccount('Ada');
  return [white, await white.slash(channel, 'link', { name: 'Ada' }), /Lichess/];
};
const codeInProfile: Scene = async (club, table) => {
  const [member, claim, label] = await next(whichSite, /^Check/)(club, table);
  club.sites.lichess.account('Ada')!.bio = codeIn(claim);
  return [member, claim, label];
};
const ownLink =
  (label: RegExp): Scene =>
  async (club, { white, channel }) => {
    await link(club, white, channel);
    return [white, await white.slash(channel, 'link'), label];
  };
const voidingAll: Scene = async (club, table) => {
  await finished(table);
  const moderator = club.moderator();
  return [moderator, await moderator.slash(table.channel, 'club void', { player: table.black }), /Void/];
};
const reported =
  (label: RegExp): Scene =>
  async (club, { black, channel }) => {
    for (const name of NAMES.slice(0, 4))
      await club.member(name).slash(channel, 'report', { player: black, reason: 'Why' });
    const moderator = club.moderator();
    return [moderator, await moderator.slash(channel, 'club reports'), label];
  };
const manyRoles: Scene = async (club, { channel }) => {
  club.guild.botManagesRoles = true;
  const moderator = club.moderator();
  const role = club.world.addRole(club.guild, 'Rated');
  for (const rating of ROLE_RATINGS) await moderator.slash(channel, 'club roles', { role, rating });
  return [moderator, await moderator.slash(channel, 'club roles'), /Next/];
};

const homework =
  (label: RegExp, then?: string, sets = 1): Scene =>
  async (club, { white, channel }) => {
    const positions = then === 'report' ? 11 : 1;
    const pgn = '[FEN "7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n\n1. Ra8# *\n\n'.repeat(positions);
    const card = await white.slash(channel, 'homework set', { pgn });
    await club.bot.settle();
    for (let more = 1; more < sets; more++)
      await club.bot.db
        .$executeRaw`INSERT INTO "Homework" ("guildId", "shardKey", "ownerId", "ownerName", "name", "roleId", "size", "dueAt", "expiresAt")
        SELECT "guildId", "shardKey", "ownerId", "ownerName", "name", "roleId", "size", "dueAt", "expiresAt" FROM "Homework" WHERE "id" = 1`;
    return [white, then ? await white.slash(channel, `homework ${then}`) : card, label];
  };

const weekly =
  (name: string, label: RegExp, weeks = 1): Scene =>
  async (club, { white, black, channel }) => {
    await white.slash(channel, 'homework set', { pgn: '1. e4 e5 2. Nf3', repertoire: 'white', repeat: true });
    for (let week = 1; week <= weeks; week++) {
      if (week > 1) await club.pass(7 * DAY);
      await black.slash(channel, 'homework solve');
    }
    await club.bot.settle();
    const card = club.world.visible(channel)[0]!;
    return [white, name ? await white.slash(channel, `homework ${name}`) : card, label];
  };

const prepared =
  (name: string, label: RegExp, files = ['a3']): Scene =>
  async (club, table) => {
    for (const first of files) {
      passForLimits(MINUTE);
      await table.white.slash(table.channel, 'repertoire add', {
        color: 'white',
        pgn: `1. ${first} e5 2. Nc3`,
      });
    }
    return command(`repertoire ${name}`, label)(club, table);
  };

const called: Scene = async (club, table) => {
  await table.white.slash(table.channel, 'repertoire drill', { remind: true });
  return prepared('list', /Stop reminders/)(club, table);
};

const lastLesson: Scene = async (club, { white, channel }) => {
  await club.bot.db
    .$executeRaw`INSERT INTO "LessonAttempt" ("userId", "exerciseId", "isOver") VALUES (${white.id}, 2508, TRUE)`;
  return [white, await white.slash(channel, 'learn'), /first game/];
};

const puzzle =
  (label: RegExp): Scene =>
  async (club, table) => {
    const third = TWO_MATES.replace('a0002', 'a0003').replace('RR4K1', 'R1R3K1');
    await importText(club.bot.db, [BACK_RANK, TWO_MATES, third].join('\n'));
    return command('puzzle', label, { theme: 'trial', rating: 1200 })(club, table);
  };

const dailyPuzzle: Scene = async (club, table) => {
  await club.moderator().slash(table.channel, 'club puzzle', { time: '13:00' });
  await club.pass(HOUR);
  return [table.white, await table.post(/Daily puzzle/), /Solve/];
};

const weakTheme: Scene = async (club, table) => {
  await club.bot.db.$executeRaw`INSERT INTO "ThemeScore" VALUES (${table.white.id}, 'fork', 3, 0, 2)`;
  return command('puzzle', /Practise/, { theme: 'weakest' })(club, table);
};

const manySolvers: Scene = async (club, table) => {
  for (const id of '123456')
    await club.bot.db.$executeRaw`INSERT INTO "PuzzleScore" VALUES (${club.guild.id}, ${id}, 'Cy', 1, 1, 1)`;
  return command('leaderboard', /Next/, { rating: 'puzzle' })(club, table);
};

const openRace: Scene = async (_club, table) => {
  await table.white.slash(table.channel, 'puzzle', { mode: 'race' });
  return [table.black, await table.post(/puzzle race/), /Join/];
};

const raceResult: Scene = async (club, table) => {
  await openRace(club, table);
  await club.bot.settle();
  await club.bot.db.rush.updateMany({ data: { phase: 'over', cardOwedAt: 1 } });
  await club.bot.settle();
  return [table.white, await table.post(/Nobody scored/), /New race/];
};

const manyGames: Scene = async (club, table) => {
  await finished(table);
  const { id, ...game } = await club.bot.db.game.findFirstOrThrow();
  await club.bot.db.game.createMany({
    data: Array.from({ length: 30 }, (_, index) => ({ ...game, id: id + 1 + index, boardOwedAt: null })),
  });
  return command('games', /Next/)(club, table);
};

const manyRatings =
  (label: RegExp, options = {}): Scene =>
  async (club, table) => {
    const rating = {
      guildId: club.guild.id,
      name: 'Someone',
      rating: 1500,
      deviation: 80,
      volatility: 0.09,
      games: 1,
      ratedAt: club.time,
    };
    await club.bot.db.rating.createMany({
      data: Array.from({ length: 30 }, (_, index) =>
        RATING_KINDS.map((kind) => ({ ...rating, kind, userId: String(index) })),
      ).flat(),
    });
    return command('leaderboard', label, options)(club, table);
  };

const ruling =
  (name: string, label: RegExp, options = {}): Scene =>
  async (club, table) => {
    await opened(table);
    const moderator = club.moderator();
    return [moderator, await moderator.slash(table.channel, `club ${name}`, options), label];
  };

const busyChallenge: Scene = async (club, table) => challenge('black', /Accept/)(club, await table.start());
const crowdedBoard = async (table: Table) => (await table.start({ fen: '1k6/8/8/8/3Q4/8/8/7K w' })).board;
const newBoard = async (table: Table) => (await table.start()).board;
const claimable = async (table: Table) =>
  (await table.start({ fen: '7k/8/6K1/8/8/8/8/R7 w - - 100 80' })).board;

const againstComputer =
  (ending: string, label: RegExp): Scene =>
  async (club, table) => {
    const { white, channel } = table;
    await white.slash(channel, 'computer', { level: 3, color: 'white' });
    for (const move of ['e4', 'd4']) {
      await white.slash(channel, 'move', { move });
      await club.pass(SECOND);
    }
    await white.slash(channel, ending, ending === 'resign' ? { confirm: true } : {});
    return [white, table.board, label];
  };

const inEvent =
  (scene: (event: Tourney) => Promise<Tap>): Scene =>
  (club) =>
    scene(new Tourney(club, NAMES.slice(0, 2)));
const onCard = (joined: number, label: RegExp) =>
  inEvent(async (event) => [event.players[0]!, await event.announce({}, joined), label]);
const onStandings = (label: RegExp) =>
  inEvent(async (event) => [event.organiser, (await event.begin()).standings[0]!, label]);
const seasonsEnd = inEvent(async (event) => {
  await (await event.begin({ start: 'in 1 hour', repeat: 'weekly' })).playRound();
  return [event.organiser, event.final!, /Season/];
});
const cancelling = inEvent(async (event) => {
  await event.announce({}, 0);
  return [event.organiser, await event.send('cancel'), /Cancel/];
});
const leaving = inEvent(async (event) => {
  await event.begin({ format: 'round-robin', double: true, every: '7d' });
  return [event.player('Ada'), await event.send('withdraw', {}, 'Ada'), /Give the game up/];
});
const choosingTeam = inEvent(async (event) => {
  const card = await event.announce({ format: 'league' }, 0);
  await event.send('team', { name: 'Reds' }, 'Ada');
  const boris = event.player('Boris');
  return [boris, await boris.tap(card, /Join/), /Reds/];
});
/** In a league with weekly rounds, where Ada plays Boris and Chen is her reserve. The last post is tapped. */
const arranging =
  (name: string, label: RegExp, before?: (event: Tourney) => Promise<unknown>): Scene =>
  async (club) => {
    const event = new Tourney(club, NAMES.slice(0, 3));
    await event.announce({ format: 'league', boards: 1, every: '7d', double: true }, 0);
    for (const captain of ['Ada', 'Boris']) await event.send('team', { name: captain }, captain);
    await event.send('join', { team: 'Ada' }, 'Chen');
    await event.send('start');
    await before?.(event);
    await event.pass(MINUTE);
    const offering = everyPost(event).filter((one) =>
      controlsOf(one).some((control) => label.test(control.label)),
    );
    return [event.player(name), offering.at(-1)!, label];
  };
const pickingDay = next(arranging('Ada', /Propose/), /Wednesday/);
const pickingHour = next(pickingDay, /19:00/);
const proposing = (event: Tourney) => event.send('time', { when: 'in 10 minutes' }, 'Ada');
async function waitingInVain(event: Tourney) {
  await proposing(event);
  await respond(event, 'Boris', /Accept/);
  await event.send('ready', {}, 'Ada');
  await event.pass(HOUR);
}
const arenaBoard = inEvent(async (event) => {
  const { white, board } = (await event.begin({ format: 'arena' })).live[0]!;
  return [white, board, /Berserk/];
});
const clubList =
  (list: string): Scene =>
  async (club, table) => {
    await manyGames(club, table);
    const moderator = club.moderator();
    for (let game = 2; game < 8; game++) await moderator.slash(table.channel, 'club void', { game });
    return [moderator, await moderator.slash(table.channel, `club ${list}`), /Next/];
  };

const proposed =
  (label: RegExp): Scene =>
  async (club, table) => {
    await opened(table);
    await table.white.slash(table.channel, 'settings', { confirm: 'slow' });
    return command('move', label, { move: 'Nf3' })(club, table);
  };
const premoved =
  (line: string, label: RegExp): Scene =>
  async (club, table) => {
    await (await table.start()).play('e4');
    return command('premove', label, { line })(club, table);
  };
const voteBoard = (table: Table) =>
  table.white.slash(table.channel, 'vote start', { opponent: table.black, color: 'white' });
const receipt =
  (label: RegExp): Scene =>
  async (club, table) => {
    await voteBoard(table);
    return command('move', label, { move: 'e4' })(club, table);
  };

const fromHome = (label: RegExp) => command('play', label);

const onOffer: Scene = async (club, table) => {
  await table.black.slash(table.channel, 'play', { time: 'daily' });
  await club.bot.settle();
  return fromHome(/Play Boris/)(club, table);
};

const afterStranger: Scene = async (club) => {
  const { ada, boris } = await gameApart(club);
  await playOut(ada, boris, ...FOOLS_MATE);
  return [ada.member, ada.board, /^Block/];
};

/** The walk, after so many steps have been skipped. */
const inSetup =
  (skips: number, label: RegExp, settings = {}): Scene =>
  async (club, { channel }) => {
    const moderator = club.moderator();
    await moderator.slash(channel, 'club settings', settings);
    let page = await moderator.slash(channel, 'club setup');
    for (let step = 0; step < skips; step++) {
      page = await moderator.tap(page, /Skip/);
      await club.bot.settle();
    }
    return [moderator, page, label];
  };

const STATE = 'stored state';

const ROWS: readonly Row[] = [
  ['challenge accept', challenge('black', /Accept/), [/was accepted/, /game is on/], STATE],
  ['challenge accept, into a thread', busyChallenge, [/The game is in/, /game is on/], STATE],
  ['challenge decline', challenge('black', /Decline/), [/was declined/, /has declined/], STATE],
  ['challenge cancel', challenge('white', /Cancel/), [/cancelled/], STATE],
  ['play', fromHome(/Quick game/), [/looking for a game/, /I will mention you/]],
  ['take', onOffer, [/was accepted/, /game is on/], STATE],
  ['pings on', fromHome(/Ping me/), [/I will mention you/]],
  ['pings off', next(fromHome(/Ping me/), /Stop pings/), [/will not mention/]],
  ['computer', fromHome(/Computer/), [/game is on/]],
  ['hint', againstComputer('describe', /Hint/), [/Hint: move the pawn on a2/]],
  ['hint, for the move', next(againstComputer('describe', /Hint/), /Show the move/), [/Hint: play \*\*a3/]],
  ['any-puzzle', fromHome(/Puzzle/), [/Find the best/]],
  ['my-games', fromHome(/My games/), [/no games/]],
  ['block on', afterStranger, [/is blocked/]],
  ['block off', next(afterStranger, /Unblock/), [/is unblocked/]],
  ['help', command('help', /Clocks/), [/increment/]],
  ['help-topic', command('help', /Draws/), [/threefold/]],
  ['setup', inSetup(0, /Skip/), [/Step 2 of/]],
  ['setup-set chosen', inSetup(0, /#chess/), [/Saved/], STATE],
  ['setup-set none', inSetup(5, /Keep seeks here/, { open: true }), [/Saved/], STATE],
  ['setup-set on', inSetup(5, /Share seeks/), [/Saved/], STATE],
  ['setup-welcome', inSetup(6, /#chess/), [/welcome is posted/, /^Hello/]],
  ['piece', onBoard(/g1/), [/Where does your knight/]],
  ['move, by a button', next(onBoard(/g1/), /f3/), [/Nf3/], STATE],
  ['move, from a menu', next(onBoard(/d4/, crowdedBoard), /h4/), [/Qh4/], STATE],
  ['seek draw', onBoard(/Offer draw/), [/offers a draw/], STATE],
  ['seek draw, as a claim', onBoard(/Claim draw/, claimable), [/fifty-move/], STATE],
  ['seek takeback', onBoard(/Takeback/), [/take/], STATE],
  ['seek takeback, as a grant', offered('takeback', /^Takeback/), [/taken back/], STATE],
  ['seek takeback, from the computer', againstComputer('describe', /Takeback/), [/taken back/], STATE],
  ['answer draw accept', offered('draw', /Accept/), [/agreement/], STATE],
  ['answer draw decline', offered('draw', /Decline/), [/declined/], STATE],
  ['answer takeback accept', offered('takeback', /Accept/), [/taken back/], STATE],
  ['answer takeback decline', offered('takeback', /Decline/), [/declined/], STATE],
  ['resign?', onBoard(/Resign/), [/Give up/]],
  ['resign?, as an abort', onBoard(/Resign/, newBoard), [/aborted/], STATE],
  ['resign', next(onBoard(/Resign/), /Resign/), [/resigned/], STATE],
  ['live', onBoard(/Open board/), [/Open the live board/]],
  ['rematch', onBoard(/Rematch/, finished), [/offers you a rematch/], STATE],
  ['rematch, with the computer', againstComputer('resign', /Rematch/), [/game is on|1\. a3/], STATE],
  ['ruling void', ruling('void', /Void/), [/Done/, /voided/], STATE],
  ['ruling white', ruling('end', /End/, { result: 'white' }), [/Done/, /1-0/], STATE],
  ['ruling black', ruling('end', /End/, { result: 'black' }), [/Done/, /0-1/], STATE],
  ['ruling draw', ruling('end', /End/, { result: 'draw' }), [/Done/, /½-½/], STATE],
  [
    'ruling white-by-forfeit',
    ruling('end', /End/, { result: 'white-by-forfeit' }),
    [/Done/, /1-0.*forfeit/],
    STATE,
  ],
  [
    'ruling black-by-forfeit',
    ruling('end', /End/, { result: 'black-by-forfeit' }),
    [/Done/, /0-1.*forfeit/],
    STATE,
  ],
  ['ruling both-forfeit', ruling('end', /End/, { result: 'both-forfeit' }), [/Done/, /by both/], STATE],
  ['ruling extend', ruling('extend', /Extend/, { time: '1h' }), [/Done/, /1 hour more/], STATE],
  ['void-all', voidingAll, [/^Voiding 1 game/]],
  ['reports', reported(/Next/), [/Page 2 of/]],
  ['close-reports', reported(/^Close/), [/^Closed 4 reports/]],
  ['club-list games', clubList('games'), [/Page 2 of/]],
  ['club-list log', clubList('log'), [/Page 2 of/]],
  ['entry join', onCard(0, /Join/), [/1 player: Ada/, /You have joined/], STATE],
  ['entry withdraw', onCard(1, /Withdraw/), [/Nobody has joined/, /You have withdrawn/]],
  ['entry leave', leaving, [/Next: round 2/, /Next: round 2/, /is given up/, /no longer in the event/]],
  ['event-cancel', cancelling, [/Cancelled, as/, /is cancelled\.$/, /is cancelled, as/], STATE],
  ['event-team', choosingTeam, [/Reds\*\*, 2 players/, /You play for \*\*Reds/], STATE],
  ['event-absence ask', arranging('Ada', /cannot play/), [/^Give up your game/]],
  [
    'event-absence out',
    next(arranging('Ada', /cannot play/), /Miss round 2/),
    [/^You miss round 2/, /needs a reserve for round 2/],
  ],
  [
    'event-absence in',
    arranging('Chen', /I can play/, (event) => event.send('bye', { round: 2 }, 'Ada')),
    [/^You play round 2/],
  ],
  ['event-time days', arranging('Ada', /Propose/), [/^Which day/]],
  ['event-time hours', pickingDay, [/^Which hour/]],
  ['event-time minutes', pickingHour, [/^Press a time/]],
  ['event-time propose', next(pickingHour, /19:30/), [/^You have proposed/, /Ada\*\* proposes/]],
  [
    'event-time accept',
    arranging('Boris', /Accept/, proposing),
    [/^Agreed.*remind you\./, /has accepted/],
    STATE,
  ],
  ['event-time ready', arranging('Ada', /Ready/), [/^You are ready/, /is ready to play now/], STATE],
  [
    'event-time claim',
    arranging('Ada', /Claim/, waitingInVain),
    [/Next: round 2/, /Next: round 2/, /^You win by forfeit/, /missed the agreed time/],
  ],
  ['event-page standings', onStandings(/Standings/), [/^Standings of/]],
  ['event-page pairings', onStandings(/Pairings/), [/Board 1: /]],
  ['event-page season', seasonsEnd, [/^Season of/]],
  ['berserk', arenaBoard, [/goes berserk/], STATE],
  ['confirm play', proposed(/Play/), [/Nf3.*by/], STATE],
  ['confirm cancel', proposed(/Cancel/), [/Cancelled/], STATE],
  ['lines-store', premoved('e5 Nf3 / d6 d4', /separate/), [/^Stored/]],
  ['lines-clear', premoved('e5 Nf3', /Clear/), [/no conditional moves left/], STATE],
  ['moves', onBoard(/Moves/), [/Ply 2 of 2/]],
  ['moves-step', next(onBoard(/Moves/), /Back/), [/Ply 1 of 2/], STATE],
  ['moves-jump', next(onBoard(/Moves/), /1\. e4/), [/Ply 1 of 2/], STATE],
  ['vote-piece', onBoard(/g1/, voteBoard), [/Where does your knight/]],
  [
    'move, as a ballot',
    next(onBoard(/g1/, voteBoard), /f3/),
    [/1 member has voted/, /Your vote.*Nf3/],
    STATE,
  ],
  ['vote show', onBoard(/My vote/, voteBoard), [/no vote in/]],
  ['vote withdraw', receipt(/Withdraw/), [/withdrawn/]],
  ['games', manyGames, [/Page 2 of/]],
  ['leaderboard', manyRatings(/Next/), [/page 2 of/]],
  ['leaderboard, of live ratings', manyRatings(/Next/, { rating: 'live' }), [/· live ratings[^]*page 2 of/]],
  ['leaderboard, to the other rating', manyRatings(/Live/), [/· live ratings[^]*page 1 of/]],
  ['leaderboard, as a private copy', byAnother(manyRatings(/Next/)), [/page 2 of/]],
  ['replay', onBoard(/Replay/, finished), [/Replay of game/]],
  [
    'review summary',
    onBoard(/Review/, async (table) => {
      await (await table.start()).play('e4');
      return table.black.slash(table.channel, 'resign');
    }),
    [/Review of game/],
  ],
  ['review pgn', reviewed(/PGN/), [/annotated/]],
  ['review points', reviewed(/Turning/), [/turning point 1 of/]],
  ['retry mine', reviewed(/Retry/), [/went wrong here/]],
  ['retry white', reviewedView(/as White/), [/White went wrong/]],
  ['retry black', reviewedView(/as Black/), [/Black went wrong/]],
  ['view-explore, in a thread', viewed(/Explore/), [/opened a study/, /is open in/]],
  ['homework', homework(/Solve/), [/position 1 of 1/]],
  ['puzzle give-up', next(next(homework(/Solve/), /Solution/), /Give up/), [/Solution: /], STATE],
  ['learn', fromHome(/Learn/), [/The squares\*\* · 1 of/]],
  ['lesson', next(command('learn', /^a4$/), /The knight/), [/The knight\*\* · 1 of/]],
  ['computer-weakest', lastLesson, [/Computer, rated 600/]],
  ['puzzle-move, on the way to a goal', command('learn', /^a4$/), [/Solved!/], STATE],
  ['puzzle restart', next(command('learn', /^a4$/), /Start over/), [/The star is on/]],
  ['drill', prepared('list', /Drill/), [/What do you play/]],
  ['drill-call on', prepared('list', /Remind me/), [/I will send/]],
  ['drill-call off', called, [/I will not/]],
  ['puzzle-move, in a drill', next(prepared('drill', /Pawn a2/), /^a3$/), [/Right[^]*e5/]],
  [
    'repertoire-list',
    prepared('list', /Next/, 'a3 a4 b3 b4 c4 d3 d4 e3 e4 f3 f4'.split(' ')),
    [/Bird Opening/],
  ],
  ['repertoire-choose', prepared('list', /Opening/), [/^Remove/]],
  ['repertoire-remove', prepared('remove', /Remove it/), [/is removed/]],
  ['homework-keep', weekly('', /Add to my/), [/^Added/], STATE],
  ['homework-stop', weekly('cancel', /Stop repeating/), [/will not be set again/]],
  ['homework-pupil', weekly('report', /Boris/), [/has solved 0 of 1/]],
  ['homework-pupil-page', next(weekly('report', /Boris/, 11), /Next/), [/has solved 0 of 11/]],
  ['homework-list', homework(/Next/, 'list', 11), [/by \*\*Ada/]],
  ['homework-report', homework(/Next/, 'report'), [/Position #11/]],
  ['homework-cancel', homework(/Delete/, 'cancel'), [/is cancelled/], STATE],
  ['review-point', next(reviewed(/Turning/), /Next/), [/turning point 2 of/]],
  ['view', viewed(/Next/), [/Ply 1 of/]],
  ['view, as a private copy', byAnother(viewed(/Next/)), [/Ply 1 of/]],
  ['view-game', viewed(/^2\./), [/Game 2 of/]],
  ['view-game, as a private copy', byAnother(viewed(/^2\./)), [/Game 2 of/]],
  [
    'view-chess',
    async (_club, { white, channel }) => {
      const message = white.write(channel, 'lichess.org/analysis/pgn/e4_e5 or lichess.org/analysis/pgn/d4');
      return [white, await white.useOn(message, 'View chess'), /^1\./];
    },
    [/Ply 0 of 2/],
  ],
  ['explore, in a new thread', onBoard(/Explore/, finished), [/opened a study/, /is open in/], STATE],
  ['study-step', onStudy(/Back/), [/^\*\*1\. e4/], STATE],
  ['study-step, to flip', onStudy(/Flip/), [/^\*\*1\.\.\. c5/], STATE],
  ['study-line', onStudy(/1\.\.\. e5/), [/^\*\*1\.\.\. e5/], STATE],
  ['study-piece', onStudy(/Knight b1/), [/Where does your knight/]],
  ['study-move', next(onStudy(/Knight b1/), /c3/), [/played 2\. Nc3/], STATE],
  ['study-engine', onStudy(/Engine/, '1. e4'), [/The engine, after 1\. e4/]],
  ['study-openings', onStudy(/Openings/), [/^\*\*Openings\*\* of this server/]],
  ['openings', next(onStudy(/Openings/), /Back/), [/After 1\. e4/]],
  ['study-read moves', onStudy(/Moves/), [/Moves of Study/]],
  ['study-read comments', askedInStudy('board', /Read all/), [/Comments on 2\. Nf3/]],
  ['study-live', onStudy(/Open board/), [/Study 1[^]*Open the live board/]],
  ['study-promote', onStudy(/Promote/), [/promoted 1\.\.\. c5/], STATE],
  ['study-cut?', onStudy(/Delete/), [/^Delete .*c5/]],
  ['study-undo', askedInStudy('study', /Undo/), [/took back a comment/], STATE],
  ['study-cut', next(onStudy(/Delete/), /Delete/), [/deleted the line/], STATE],
  ['study-uncomment', askedInStudy('line uncomment', /Delete/), [/deleted a comment/], STATE],
  ['study-chapters', inChapters(/^Chapters/), [/has 2 chapters/]],
  ['study-chapter', inChapters(/next chapter/), [/went to Chapter 2/], STATE],
  ['study-add', next(inChapters(/^Chapters/), /Add/), [/added Chapter 3/], STATE],
  ['study-remove?', next(inChapters(/^Chapters/), /Remove/), [/^Remove Chapter 1/]],
  ['study-remove', next(next(inChapters(/^Chapters/), /Remove/), /Remove/), [/removed Chapter 1/], STATE],
  ['study-delete', askedInStudy('studies delete', /Delete/), [/has been deleted/, /is deleted/], STATE],
  ['puzzle-piece', puzzle(/Rook e2/), [/Find the best/]],
  ['puzzle-move, a right one', next(puzzle(/Rook e2/), /e8/), [/Keep going/], STATE],
  ['puzzle-move, a wrong one', next(puzzle(/Rook e2/), /e3/), [/is not it[^]*\(−\d+\)/]],
  ['puzzle hint', puzzle(/Hint/), [/Hint: move/], STATE],
  ['puzzle solution', puzzle(/Solution/), [/^Solution[^]*\(−\d+\)/], STATE],
  ['puzzle words', puzzle(/In words/), [/White: king/], STATE],
  ['puzzle back', next(puzzle(/Rook e2/), /Back/), [/Find the best/], STATE],
  ['puzzle start', next(puzzle(/Solution/), /Start/), [/On the board: the start/], STATE],
  ['puzzle earlier', next(puzzle(/Solution/), /Back/), [/On the board: Black played/], STATE],
  [
    'puzzle forward',
    next(next(puzzle(/Solution/), /Start/), /Forward/),
    [/On the board: White played/],
    STATE,
  ],
  ['puzzle next', puzzle(/Next/), [/Kg8/], STATE],
  ['puzzle next, once it is over', next(puzzle(/Solution/), /Next/), [/Kg8/], STATE],
  ['exercise-board, live', puzzle(/Open board/), [/is on the live board/]],
  ['exercise-here, live', next(puzzle(/Open board/), /Continue here/), [/Find the best/]],
  [
    'puzzle next, to skip in a Streak',
    command('puzzle', /Skip/, { mode: 'streak' }),
    [/no skip left/],
    STATE,
  ],
  ['weak-themes', next(puzzle(/Solution/), /Weakest/), [/No theme stands out/]],
  ['practise', weakTheme, [/Find the best/]],
  ['puzzle-leaders', manySolvers, [/page 2 of 2/]],
  ['race-join, live', openRace, [/Players, 2 of/, /You are in the race/]],
  [
    'race-new, live',
    raceResult,
    [/You are in the race|race\*\* is open/, /You are in the race|race\*\* is open/],
  ],
  [
    'storm-new, live',
    async (club, table) => [table.white, await insightsOfFile(club, table, FLAGGING), /Storm/],
    [/solve all that you can/],
  ],
  ['daily', dailyPuzzle, [/Find the best/]],
  ['linkclaim', whichSite, [/Put `rookery-/]],
  ['linkcheck', codeInProfile, [/is linked/]],
  ['linkaccount, hide', ownLink(/^Hide here/), [/no longer shows/]],
  ['linkaccount, refresh', ownLink(/^Refresh/), [/your latest/]],
  ['unlink', next(ownLink(/^Unlink/), /^Unlink/), [/is unlinked/]],
  ['rolespage', manyRoles, [/Roles that I give/]],
  ['privacy export', command('privacy', /Export/), [/all that I store/]],
  ['privacy ask', command('privacy', /Delete/), [/cannot be undone/], STATE],
  ['privacy delete', next(command('privacy', /Delete/), /Yes/), [/is deleted/], STATE],
];

const wordsOf = (kind: string) => kind.split(',')[0]!.split(' ');

/** What the computer, or a review, needs to hear from the engine in each scene that has one. */
const engineMoves = (kind: string) =>
  /computer|^hint/.test(kind) ? ['a7a6', 'a6a5', 'a2a3'] : ['a7a6', 'a2a3'];

/** A private refusal is an answer, and no work. */
const REFUSAL = /did nothing|already|no longer|any more|is over/;

async function prepare([kind, scene]: Row) {
  const open = kind.endsWith('live') ? liveClub : openClub;
  const club = await open({ ENGINE_PATH: fakeEngine(...engineMoves(kind)).path });
  const [member, message, label] = await scene(club, club.table());
  await club.bot.settle();
  const control = controlOf(message, label);
  const [name, ...variants] = wordsOf(kind);
  const [tappedName, ...fields] = control.customId.split(':');
  expect([tappedName, fields]).toEqual([name, expect.arrayContaining(variants)]);

  const looks = ({ content, components }: Message) => JSON.stringify([content, components]);
  const before = new Map([...club.world.messages.values()].map((one) => [one, looks(one)]));
  return {
    club,
    /** Resolves once Discord has an answer. A menu's entry is sent as if from a second device. */
    tap: () => {
      club.world.menuEntries.delete(message);
      return member.press(message, control).acknowledged;
    },
    shown: async () => {
      await club.pass(0);
      // Old boards are deleted at a pace of their own, so only what was stored says which of them is current.
      const games = await club.bot.db.game.findMany();
      const studies = await club.bot.db.study.findMany();
      const isOldBoard = (one: Message) =>
        isBoard(one) &&
        /(Game|Study) \d+ ·/.test(one.content) &&
        ![...games, ...studies].some((game) => game.boardMessageId === one.id) &&
        !games.some((game) => game.blackBoardMessageId === one.id);
      return [...club.world.messages.values()]
        .filter((one) => !one.isDeleted && !isOldBoard(one) && before.get(one) !== looks(one))
        .filter((one) => !(isPrivate(one) && !before.has(one) && REFUSAL.test(one.content)))
        .map(({ content }) => content);
    },
    stored: async () => {
      await club.pass(0);
      const rows = await everyRow(club.bot.db);
      // A restart moves the clocks by the time since the last probe.
      const Game = rows.Game?.map((row) => ({ ...row, turnStartedAt: 0, dueAt: 0, version: 0 }));
      // A repeated deletion is remembered from the later request.
      const Event = rows.Event?.map((row) => ({ ...row, countdownFrom: 0, countdownTo: 0, dueAt: 0 }));
      const VoteGame = rows.VoteGame?.map((row) => ({ ...row, dueAt: 0 }));
      const Focus = rows.Focus?.map(({ subject }) => subject);
      return { ...rows, Game, Event, Heartbeat: [], VoteGame, Focus, Erasure: rows.Erasure?.length };
    },
  };
}

test('every kind of button and menu, and every variant of one, has a row', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
    .map((path) => readFileSync(`src/${path}`, 'utf8'));
  const definitions = sources.flatMap((text) => [...text.matchAll(/= customId\(\s*([^,]+),([^;]*);/g)]);
  const defined = definitions.flatMap(([, name = '', fields = '']) => {
    const variants = [...fields.matchAll(/\[([^\]]*)\]/g)].map(
      ([, list = '']) => list.replace('RULED_RESULTS', RULED_RESULTS.join()).match(/[\w-]+/g) ?? [],
    );
    return variants.reduce(
      (kinds, list) => kinds.flatMap((kind) => list.map((one) => `${kind} ${one}`)),
      [name.replaceAll("'", '')],
    );
  });
  expect(definitions).toHaveLength(sources.join('').split(/\bcustomId\(/).length - 1);
  expect(new Set(ROWS.map(([kind]) => wordsOf(kind).join(' ')))).toEqual(new Set(defined));
});

describe.each(ROWS.map((row) => [row[0], row] as const))('%s', (_kind, row) => {
  const [, , shows, decidedBy] = row;
  const once = shows.map((pattern) => expect.stringMatching(pattern));

  test('twice at once works once', async () => {
    const { club, tap, shown } = await prepare(row);
    const count = async () => ({
      threads: [...club.world.channels.values()].length,
      puzzles: await club.bot.db.puzzleAttempt.count(),
      changes: club.gameChanges,
    });
    const before = await count();
    await Promise.all([tap(), tap()]);
    expect(await shown()).toEqual(once);
    const after = await count();
    expect(after.threads - before.threads).toBe(row[0].includes('thread') ? 1 : 0);
    expect(after.puzzles - before.puzzles).toBeLessThanOrEqual(1);
    // The computer's first move follows the start of its rematch.
    expect(after.changes - before.changes).toBeLessThanOrEqual(row[0].includes('with the computer') ? 2 : 1);
  });

  test(`again a moment later${decidedBy ? ', or after a restart,' : ''} adds nothing`, async () => {
    const { club, tap, shown, stored } = await prepare(row);
    await tap();
    const afterOne = await stored();
    await club.pass(SECOND);
    await tap();
    expect([await shown(), await stored()]).toEqual([once, afterOne]);
    if (!decidedBy) return;
    await club.restart();
    const afterRestart = await stored();
    await tap();
    expect([await shown(), await stored()]).toEqual([once, afterRestart]);
  });
});
