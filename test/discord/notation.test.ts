import { expect, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { isPrivate, type Message } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { type Club, openClub } from '../helpers/club.js';
import { BACK_RANK, importText } from '../helpers/puzzles.js';

const KING_OR_ROOK = '4k3/8/8/8/8/8/7R/4K3 w - - 0 1';
const labels = (message: Message) => controlsOf(message).map(({ label }) => label);
const tableIn = (club: Club, locale: string) =>
  new Table(club.double, club.table().channel, club.member('Ada', { locale }));

test('a refusal offers the likeliest move, and one tap plays it, after a restart too', async () => {
  const club = await openClub();
  const game = await club.game();
  const refusal = await game.white.slash(game.channel, 'move', { move: 'Cc3' });
  expect([isPrivate(refusal), labels(refusal)]).toEqual([true, ['Nc3']]);
  expect(refusal.content).toMatch(/Spanish[^]*Did you mean `Nc3`\?[^]*\/settings notation/);
  await club.restart();
  await game.white.tap(refusal, /Nc3/);
  expect((await game.post(/1\. Nc3/)).notified).toEqual([game.black.id]);
});

test('nothing is offered out of turn, and an offer from an earlier position does nothing', async () => {
  const game = await (await openClub()).game();
  expect(labels(await game.black.slash(game.channel, 'move', { move: 'Nxf6' }))).toEqual([]);
  const refusal = await game.white.slash(game.channel, 'move', { move: 'Nxf3' });
  await game.play('e4', 'e5');
  expect((await game.white.tap(refusal, /Nf3/)).content).toMatch(/did nothing/);
});

test("auto reads the language of the member's Discord, and asks where it clashes with English", async () => {
  const game = await tableIn(await openClub(), 'fr').start({ fen: KING_OR_ROOK });
  const question = await game.white.slash(game.channel, 'move', { move: 'Re2' });
  expect(labels(question)).toEqual(['Ke2 · king to e2', 'Re2 · rook to e2']);
  const [suggestion] = await game.white.suggest(game.channel, 'move', { move: 'Te2' });
  expect((await game.play(String(suggestion?.value))).content).toMatch(/^\*\*1\. Re2\+/);
});

test('a chosen language is read first and written in private, and the channel and PGN stay English', async () => {
  const game = await (await openClub()).game({ fen: KING_OR_ROOK });
  const saved = await game.white.slash(game.channel, 'settings', { notation: 'french' });
  expect(saved.content).toContain('**French** (R D T F C)');
  expect(await game.white.suggest(game.channel, 'move', { move: 'Th8' })).toEqual([
    { name: 'Th8+ · rook to h8, check · 6 7 0 7', value: 'Th8+' },
  ]);
  expect(labels(await game.white.slash(game.channel, 'move', { move: 'Txh8' }))).toEqual(['Th8']);
  expect((await game.play('Re2')).content).toMatch(/^\*\*1\. Ke2/);
  expect(await game.pgn()).toContain('1. Ke2');
  const data = await game.white.slash(game.channel, 'privacy', { action: 'export' });
  expect(JSON.parse(String(data.attachments[0]?.data)).settings.notation).toBe('french');
});

test.each([
  ['8/8/8/K2pP2r/8/8/8/4k3 w - d6 0 2', 'exd6', /pinned/],
  ['r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1', 'O-O', /set position/],
])('a stored game from %s refuses %s with its true cause', async (fen, move, cause) => {
  const game = await (await openClub()).game({ fen });
  expect((await game.white.slash(game.channel, 'move', { move })).content).toMatch(cause);
});

async function atPuzzle(row: string) {
  const club = await openClub();
  await importText(club.bot.db, row);
  const { white: member, channel } = club.table();
  await member.slash(channel, 'puzzle', { theme: 'trial' });
  return { member, channel, solve: (move: string) => member.slash(channel, 'solve', { move }) };
}

test('a puzzle judges the whole answer, and a word that it cannot read costs nothing', async () => {
  const { solve } = await atPuzzle(
    'a0003,8/4P1k1/3q4/8/8/8/7P/4K3 b - - 0 1,d6c7 e7e8n,1500,80,90,10,trial,,',
  );
  expect((await solve('e8 underpromote to horsey')).content).toMatch(/does not count as a try/);
  expect((await solve('e8 underpromote to knight')).content).toMatch(/Solved![^]*\(\+\d+\)/);
});

test('a puzzle is read, offered and told in the chosen language, with no check marked on an offer', async () => {
  const { member, channel, solve } = await atPuzzle(BACK_RANK);
  await member.slash(channel, 'settings', { notation: 'german' });
  const refusal = await solve('Txe8');
  expect(labels(refusal)).toEqual(['Te8']);
  expect((await member.tap(refusal, /Te8/)).content).toMatch(/Keep going[^]*2\.\.\. Txe8/);
  expect((await solve('Turm schlägt e8')).content).toMatch(/Solved![^]*2\. Te8\+ Txe8 3\. Txe8#/);
});

test('a refused answer that is sent again is refused again', async () => {
  const { solve } = await atPuzzle(BACK_RANK);
  await solve('Rxe8');
  expect(labels(await solve('Rxe8'))).toEqual(['Re8']);
});

test("a viewed game is in English in the channel, and in the member's language in private", async () => {
  const { white, channel } = (await openClub()).table();
  await white.slash(channel, 'settings', { notation: 'polish' });
  const view = await white.slash(channel, 'view', { pgn: '1. Nf3 d5' });
  expect((await white.tap(view, /Next/)).content).toContain('1. Nf3');
  expect((await white.slash(channel, 'view', { ply: 1 })).content).toContain('1. Sf3');
});

test('for a line that cannot be read, the first move is offered, and not a later one', async () => {
  const { solve } = await atPuzzle(BACK_RANK);
  expect(labels(await solve('Re8 followed by Ra2'))).toEqual(['Re8']);
});

test('/move points to another command, and tells a player that their game is over', async () => {
  const game = await (await openClub()).game();
  const answer = async (move: string) => (await game.white.slash(game.channel, 'move', { move })).content;
  expect(await answer('Resign')).toContain('`/resign`');
  await game.play('f3', 'e5', 'g4', 'Qh4');
  expect(await answer('e4')).toMatch(/Game 1 is over[^]*\*\*Boris\*\* wins by checkmate/);
});
