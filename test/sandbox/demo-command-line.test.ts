import { ApplicationCommandOptionType as Type } from 'discord.js';
import { expect, test } from 'vitest';
import { parseCommandLine } from '../../sandbox/demo/command-line.js';
import { optionValues } from '../../sandbox/demo/option-values.js';
import type { Command } from '../../sandbox/discord/model.js';
import { World } from '../../sandbox/discord/world.js';

const world = new World();
const boris = world.addUser('Boris');
const channel = world.addChannel(world.addGuild());
const file = world.addFile('game.pgn', Buffer.from('*'));
const FEN = '4k3/8/8/8/8/8/8/4K2R w K - 0 1';

const option = (name: string, type: Type, more = {}) => ({ name, type, description: `The ${name}`, ...more });
const command = (name: string, ...options: ReturnType<typeof option>[]): Command => ({
  id: name,
  name,
  description: name,
  options,
});
const commands = [
  command('help'),
  command('move', option('move', Type.String, { required: true })),
  command(
    'challenge',
    option('opponent', Type.User),
    option('color', Type.String, { choices: [{ name: 'As White', value: 'white' }] }),
    option('fen', Type.String),
    option('rated', Type.Boolean),
    option('level', Type.Integer, { min_value: 1, max_value: 8 }),
  ),
  command('view', option('pgn', Type.String), option('file', Type.Attachment)),
  command(
    'club',
    option('feed', Type.Subcommand, { options: [option('channel', Type.Channel)] }),
    option('void', Type.Subcommand),
  ),
];

function read(line: string) {
  const typed = parseCommandLine(line, commands);
  return [typed.path, optionValues(typed, world)];
}

test.each([
  ['/help', 'help', {}],
  ['/move 6 4 4 4', 'move', { move: '6 4 4 4' }],
  ['  /MOVE Move: Nf3 ', 'move', { move: 'Nf3' }],
  ['/move e4:d5', 'move', { move: 'e4:d5' }],
  ['/challenge @boris rated:false', 'challenge', { opponent: boris, rated: false }],
  ['/challenge opponent:Boris color:white', 'challenge', { opponent: boris, color: 'white' }],
  ['/challenge color:as white', 'challenge', { color: 'white' }],
  [`/challenge fen:${FEN} level:3`, 'challenge', { fen: FEN, level: 3 }],
  ['/view 1. e4 {a note: good} e5', 'view', { pgn: '1. e4 {a note: good} e5' }],
  ['/view pgn:"a file: quoted"', 'view', { pgn: 'a file: quoted' }],
  ['/view https://example.com', 'view', { pgn: 'https://example.com' }],
  ['/view file:game.pgn', 'view', { file }],
  ['/club feed #chess', 'club feed', { channel }],
  ['/club void', 'club void', {}],
])('%s is read', (line, path, values) => {
  expect(read(line)).toEqual([path, values]);
});

test.each([
  ['hello', 'That is no command'],
  ['/mvoe e4', 'There is no command /mvoe'],
  ['/club', 'Choose one of /club feed, /club void'],
  ['/help me', '/help takes no options'],
  ['/move', '/move needs “move”'],
  ['/move move:', '“move” needs a value'],
  ['/move e4 move:d4', '“move” is given twice'],
  ['/challenge colour:white', 'no option “colour”. It takes opponent, color'],
  ['/challenge Carla', 'one of Rookery, Boris'],
  ['/challenge rated:maybe', 'one of true, false'],
  ['/challenge level:2.5', 'a whole number'],
  ['/challenge level:9', 'at most 8'],
  ['/view file:other.pgn', 'Choose a file'],
])('%s is refused', (line, reason) => {
  expect(() => read(line)).toThrow(reason);
});
