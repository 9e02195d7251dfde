// What a league and a match have both to show when they are over.
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openDatabase } from '../../src/db/database.js';
import { packageFile } from '../../src/support/package-file.js';
import type { Member } from '../discord/member.js';
import type { Message } from '../discord/model.js';
import type { Hall } from '../hall.js';
import type { Stage } from '../stage.js';
import type { CalledGame } from './called-games.js';
import type { Figures } from './counts.js';
import { workLeftOwed } from './owed-work.js';
import { type Board, type Squad, scoreOf, total } from './team-tally.js';

export interface Played {
  readonly halls: readonly Hall[];
  readonly teams: readonly Squad[];
  readonly games: readonly CalledGame[];
  /** As they should have been, by the teams' orders and what their members said and did. */
  readonly boards: readonly Board[];
}

export function finalsIn(hall: Hall): Message[] {
  return hall.posts().filter(({ attachments }) => attachments.length > 0);
}

export function gamesBetween(
  games: readonly CalledGame[],
  round: number,
  white: Member | undefined,
  black: Member | undefined,
): CalledGame[] {
  return games.filter(
    (one) => one.round === round && one.players.white === white && one.players.black === black,
  );
}

/** It first waits for what is owed, so the channels are at rest once it returns. */
export async function auditTeams(stage: Stage, { halls, teams, games, boards }: Played): Promise<Figures> {
  const database = await openDatabase(stage.databaseUrl, 'tool');
  const { db } = database;
  const owed = await workLeftOwed(db);
  const [stored, entries] = [await db.game.findMany(), await db.ratingEntry.count()];
  await database.close();

  const seated = boards.filter(({ white, black }) => white.player && black.player);
  const gamesAt = ({ round, white, black }: Board): CalledGame[] =>
    gamesBetween(games, round, white.player, black.player);
  const seats = games.flatMap(({ round, players }) =>
    Object.values(players).map(({ id }) => `${round} ${id}`),
  );
  const threads = halls.flatMap(({ channel }) =>
    stage.double.world.threadsOf(channel).map(({ name }) => `${channel.id} ${name}`),
  );
  const inEachHall = (count: (hall: Hall) => number): number =>
    total(halls.map((hall) => Math.abs(count(hall))));
  return {
    'boards without exactly one game': seated.filter((board) => gamesAt(board).length !== 1).length,
    'games too many or too few': stored.length - seated.length,
    'games not called once in each server': games.filter(
      ({ calls }) =>
        calls.length !== halls.length || new Set(calls.map((call) => call.channel_id)).size !== halls.length,
    ).length,
    'boards with a second thread': threads.length - new Set(threads).size,
    'members seated twice in a round': seats.length - new Set(seats).size,
    'results not as played': seated.filter((board) => gamesAt(board)[0]?.shown !== board.white.points).length,
    'games not rated once': entries / 2 - stored.filter(({ isRated }) => isRated).length,
    'cards too many or too few': inEachHall((hall) => hall.posts(/^\*\*Soak\*\* · /).length - 1),
    'final messages too many or too few': inEachHall((hall) => finalsIn(hall).length - 1),
    'standings messages beside the last': inEachHall((hall) => hall.posts(/^Standings of/).length),
    'teams that `rookery standings` scores otherwise': total(
      await Promise.all(halls.map((hall) => misreadTeams(stage, hall, teams, boards))),
    ),
    'work still owed': owed,
  };
}

async function misreadTeams(
  { folder }: Stage,
  { organiser, channel }: Hall,
  teams: readonly Squad[],
  boards: readonly Board[],
): Promise<number> {
  const exported = await organiser.slash(channel, 'event export', { format: 'trf' });
  const path = join(folder, `${channel.id}.trf`);
  await writeFile(path, exported.attachments[0]?.data ?? '');
  const command = [packageFile('dist/cli/main.js'), 'standings', path, '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { name?: string; matchPoints?: number; gamePoints?: number });
  return teams.filter((team) => {
    const [row, due] = [rows.find(({ name }) => name === team.name), scoreOf(team, boards)];
    return row?.matchPoints !== due.matchPoints || row.gamePoints !== due.gamePoints;
  }).length;
}
