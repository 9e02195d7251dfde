// The baseline for a whole move: a bot written the usual way. It stores nothing, defers, draws and encodes
// a fresh canvas, and edits its reply.
import { ButtonStyle, Client, ComponentType, Events, type Interaction } from 'discord.js';
import { parseSan } from '../src/chess/notation/san.js';
import type { Position } from '../src/chess/position.js';
import { STANDARD_START } from '../src/chess/variant.js';
import { plainBoard } from './plain-board.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('DISCORD_API_URL must name the double');
const positions = new Map<string, Position>();

async function answer(interaction: Interaction): Promise<unknown> {
  if (!interaction.isButton() && !interaction.isChatInputCommand()) return undefined;
  if (interaction.isChatInputCommand() && interaction.commandName === 'challenge') {
    const accept = {
      type: ComponentType.Button,
      style: ButtonStyle.Success,
      label: 'Accept',
      custom_id: 'accept',
    } as const;
    return interaction.reply({
      content: 'A game?',
      components: [{ type: ComponentType.ActionRow, components: [accept] }],
    });
  }
  await interaction.deferReply();
  const before = positions.get(interaction.channelId) ?? STANDARD_START;
  const move = interaction.isButton()
    ? undefined
    : parseSan(before, interaction.options.getString('move', true));
  const position = move ? before.play(move) : before;
  positions.set(interaction.channelId, position);
  const attachment = await plainBoard(position.board).encode('png');
  return interaction.editReply({
    content: `${position.turn} to move`,
    files: [{ attachment, name: 'board.png' }],
  });
}

const client = new Client({ intents: [], rest: { api, globalRequestsPerSecond: 10_000 } });
client.on(Events.InteractionCreate, (interaction) => void answer(interaction));
client.once(Events.ClientReady, ({ application }) => {
  const option = (name: string, type: number) => ({ name, description: name, type });
  const body = [
    { name: 'challenge', description: 'challenge', options: [option('opponent', 6), option('color', 3)] },
    { name: 'move', description: 'move', options: [option('move', 3)] },
  ];
  void client.rest
    .put(`/applications/${application.id}/commands`, { body })
    .then(() => console.log('{"msg":"Ready"}'));
});
await client.login(token);
