import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { CustomId } from '../../src/discord/kit/custom-id.js';

/** One id of every kind that a release has posted, and what it means. A line here is never changed. */
const at = { game: 7, seen: 3 };
const atMove = { study: 6, at: 8 };
const inPuzzle = { puzzle: 9, plies: 1, theme: 'any', rating: 0 };
const POSTED = {
  'challenge:123:accept': { id: '123', answer: 'accept' },
  'piece:7:3:0': { ...at, menu: 0 },
  'move:7:3:e2e4': { ...at, move: 'e2e4' },
  'seek:7:3:draw': { ...at, offer: 'draw' },
  'answer:7:3:takeback:decline': { ...at, offer: 'takeback', answer: 'decline' },
  'resign?:7:3': at,
  'resign:7:3': at,
  'rematch:7': { game: 7 },
  'games:123:2': { player: '123', page: 2 },
  'leaderboard:123:2': { owner: '123', page: 2 },
  'leaderboard:123:3': { owner: '123', page: 3, kind: 'correspondence' },
  'leaderboard:123:2:live': { owner: '123', page: 2, kind: 'live' },
  'privacy:export': { step: 'export' },
  'replay:7': { game: 7 },
  'review:7:pgn': { game: '7', part: 'pgn' },
  'review-point:7:2': { game: '7', point: 2 },
  'view:123:0:5:1:2': { view: '123', game: 0, ply: 5, flipped: 1, slot: 2 },
  'view-game:123:1': { view: '123', flipped: 1 },
  'puzzle-piece:9:1:any:0:0': { ...inPuzzle, menu: 0 },
  'puzzle-move:9:1:any:0:e2e4': { ...inPuzzle, move: 'e2e4' },
  'puzzle:9:1:any:0:hint': { ...inPuzzle, action: 'hint' },
  'daily:9': { puzzle: 9 },
  'berserk:7': { game: 7 },
  'live:7': { game: 7 },
  'moves:7': { game: 7 },
  'moves-step:7:5:1:2': { game: 7, ply: 5, flipped: 1, slot: 2 },
  'moves-jump:7:1': { game: 7, flipped: 1 },
  'lines-clear:7:3': at,
  'confirm:7:3:N@f3:play': { ...at, move: 'N@f3', answer: 'play' },
  'vote-piece:7:3:0': { ...at, menu: 0 },
  'vote:7:3:withdraw': { ...at, step: 'withdraw' },
  'view-explore:123:0:5': { view: '123', game: 0, ply: 5 },
  'explore:7': { game: 7 },
  'retry:7:mine': { game: '7', side: 'mine' },
  'puzzle-piece:9:1:any:0:0:retry': { ...inPuzzle, menu: 0, kind: 'retry' },
  'puzzle-move:9:1:any:0:e2e4:retry': { ...inPuzzle, move: 'e2e4', kind: 'retry' },
  'puzzle:9:1:any:0:give-up:homework:2': { ...inPuzzle, action: 'give-up', kind: 'homework', hints: 2 },
  'entry:4:join': { event: 4, step: 'join' },
  'event-cancel:4': { event: 4 },
  'event-page:4:pairings:2:1': { event: 4, list: 'pairings', round: 2, page: 1 },
  'club-list:log:2': { list: 'log', page: 2 },
  'ruling:7:3:0:extend:60': { ...at, wasOver: 0, ruling: 'extend', seconds: 60 },
  'homework:5': { homework: 5 },
  'homework-list:2': { page: 2 },
  'homework-report:5:2': { homework: 5, page: 2 },
  'homework-cancel:5': { homework: 5 },
  'study-live:6': { study: 6 },
  'study-delete:6': { study: 6 },
  'study-step:6:8:9:1:2': { ...atMove, to: 9, flipped: 1, slot: 2 },
  'study-line:6:8:1': { ...atMove, flipped: 1 },
  'study-piece:6:8:0': { ...atMove, menu: 0 },
  'study-move:6:8:e2e4': { ...atMove, move: 'e2e4' },
  'study-engine:6:8': atMove,
  'study-read:6:8:comments:1': { ...atMove, what: 'comments', page: 1 },
  'study-promote:6:8': atMove,
  'study-cut?:6:8': atMove,
  'study-cut:6:8:3': { ...atMove, seen: 3 },
  'study-uncomment:6:8:11': { ...atMove, comment: 11 },
};

test('every kind of button that has been posted still means what it did', async () => {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (path) =>
      path.endsWith('.ts') &&
      !path.includes('generated') &&
      readFileSync(`src/${path}`, 'utf8').includes('= customId('),
  );
  const modules = await Promise.all(
    paths.map((path) => import(/* @vite-ignore */ new URL(`../../src/${path}`, import.meta.url).href)),
  );
  const kinds = modules.flatMap((module) => Object.values<CustomId<object>>(module));
  const read = (id: string) => kinds.find(({ name }) => name === id.split(':')[0])?.parse(id);
  expect(Object.fromEntries(Object.keys(POSTED).map((id) => [id, read(id)]))).toMatchObject(POSTED);
});
