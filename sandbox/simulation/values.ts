// What members put in a command's options. An option that is not known here gets a value of its type.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import type { Runnable } from '../demo/command-line.js';
import type { Member, OptionValues } from '../discord/member.js';
import type { Channel, CommandOption } from '../discord/model.js';
import { SECRET } from './cast.js';
import type { Simulation } from './simulation.js';

const PGNS = [
  '[White "A\u202eda"]\n[Black "=Bo"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#! 1-0',
  '1. d4 d5 2. Bg5 { @everyone } (2. c4 e6) h6 3. Bh4 g5 4. e3 gxh4 *',
  '[FEN "7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n\n1. Ra8# *',
];
const LINKS = [
  '<https://lichess.org/abcd1234/black#3>',
  'chess.com/game/live/1',
  'lichess.org/analysis/pgn/e4_e5_Nf3',
  'lichess.org/tv',
];
const MOVES = ['e4', 'e5', 'Nf3', 'Nf6', 'd4', '6 4 4 4', 'O-O', 'Ra8', 'Ra7'];
const LENGTHS = ['0s', '30s', '5m', '1h', '2d'];
const MOMENTS = ['in 2 minutes', 'in 1 hour', '3d', 'friday 18:00'];
const ODD = [
  ' ',
  '0',
  '-1',
  '#1',
  '2',
  '3',
  '99999999999999999999',
  '@everyone',
  '\u202e',
  'e4',
  'a1',
  'x'.repeat(100),
];

/** By the option's name. */
const TEXTS: Record<string, readonly string[]> = {
  fen: [
    '7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1',
    '6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1',
    '4k3/pppp4/8/8/8/8/4PPPP/4K3 b - - 0 9',
  ],
  solution: ['Ra8', 'Ra7 Kf8 Rb8', 'd5'],
  pgn: PGNS,
  link: LINKS,
  move: [...MOVES, 'hint', 'give up', 'next', 'solution'],
  line: ['e5 Nf3', 'Nf6 d4, e5 c4', 'clear'],
  from: ['e2', 'g1'],
  to: ['e4', 'f3', 'start', 'end'],
  square: ['e4', 'f7'],
  time: ['5+3', '1+0', '1d', '3d', 'none', '18:30', ...LENGTHS],
  every: LENGTHS,
  pause: LENGTHS,
  extra: LENGTHS,
  window: LENGTHS,
  start: MOMENTS,
  due: MOMENTS,
  when: MOMENTS,
  quiet: ['22-7', 'off'],
};

/** `isSecret` is for a hidden channel, unless the command names something that may be elsewhere. */
export function freeText({ dice }: Simulation, isSecret: boolean): string {
  return `${isSecret ? SECRET : dice.one(['Cup', '=1+1', '@everyone', '<@1> `x`'])} ${dice.one(['', '\u202e', '\u200b'])}${dice.below(100)}`;
}

/** What a member might write in a channel. */
export function chatText({ dice }: Simulation): string {
  const some = (): string => dice.one([...PGNS, ...LINKS, ...TEXTS.fen!, ...ODD]);
  return dice.chance(70) ? some() : `${some()} or ${some()}`;
}

/** The required options, and now and then each of the others. */
export async function valuesFor(
  simulation: Simulation,
  member: Member,
  channel: Channel,
  { path, options }: Runnable,
): Promise<OptionValues> {
  const { dice, cast } = simulation;
  const percent = Math.min(50, 200 / options.length);
  const chosen = options.filter(({ required }) => required || dice.chance(percent));
  const isSecret =
    cast.isHidden(channel) && !chosen.some(({ name, autocomplete }) => autocomplete || name === 'game');
  const values: Record<string, OptionValues[string]> = {};
  for (const option of chosen) {
    const offered =
      option.autocomplete && dice.chance(70)
        ? await simulation.suggest(member, channel, path, { [option.name]: '' })
        : [];
    values[option.name] =
      offered.length > 0 ? dice.one(offered).value : valueOf(simulation, channel, option, isSecret);
  }
  return values;
}

export function valueOf(
  simulation: Simulation,
  channel: Channel,
  option: CommandOption,
  isSecret: boolean,
): OptionValues[string] {
  const { dice, cast, premises } = simulation;
  const { world } = premises.double;
  if (option.choices) return dice.one(option.choices).value;
  switch (option.type as Type) {
    case Type.Integer:
    case Type.Number:
      return dice.one([1, 1, 2, 3, 5, 1500]);
    case Type.Boolean:
      return dice.chance(60);
    case Type.User:
    case Type.Mentionable:
      return dice.chance(3) ? world.bot : dice.one(cast.at(channel));
    case Type.Role:
      return dice.one([cast.juniors, cast.arbiterRole, world.roles.get(channel.guild_id)!]);
    case Type.Channel:
      return dice.one(cast.open);
    case Type.Attachment:
      return world.addFile('games.pgn', Buffer.from(dice.one([...PGNS, PGNS.join('\n\n'), '\0'])));
    case Type.Subcommand:
    case Type.SubcommandGroup:
      throw new Error(`${option.name} takes no value`);
    case Type.String: {
      const known = TEXTS[option.name];
      if (dice.chance(10) || (option.autocomplete && !known)) return dice.one(ODD);
      return known ? dice.one(known) : freeText(simulation, isSecret);
    }
  }
}
