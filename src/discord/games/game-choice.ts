import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { colorOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { scoreText } from '../../words/outcome.js';
import { quoted } from '../../words/phrases.js';
import { MENU_LIMIT } from '../kit/components.js';
import type { Context, Invocation } from '../kit/feature.js';
import { type Option, text } from '../kit/options.js';
import type { Services } from '../services.js';
import { revealing } from './actions.js';

/** The `game` option: a game's number, with the member's own games as suggestions. */
export function gameOption(
  { lists }: Services,
  description = "A game's number, as under its board (this channel's latest game if left out)",
): Option<string | undefined> {
  return text(description, async ({ guildId, member }, typed) => {
    const { items } = await lists.page(guildId, member.id, 0, MENU_LIMIT);
    return items
      .map(({ id, players, outcome }) => ({
        name: `${id} · ${players.white.name} v ${players.black.name} · ${outcome ? scoreText(outcome) : 'live'}`,
        value: String(id),
      }))
      .filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  });
}

/** The game that the option names. If there is none, the member has been told. */
export async function chosenGame(
  services: Services,
  context: Context,
  typed: string | undefined,
): Promise<GameRecord | undefined> {
  const { store } = services;
  if (typed === undefined) {
    const latest = await store.latest(context.channelId);
    if (!latest)
      await context.reply.tell(
        'No game has been played in this channel. Start one with `/challenge`, or find yours with `/games`.',
      );
    return latest && revealing(services, context, latest);
  }
  const id = /^\s*(?:game\s*)?#?(\d{1,9})(?: · .*|\s*)$/i.exec(typed)?.[1];
  const record = id === undefined ? undefined : await store.byId(Number(id));
  if (record && (await maySee(context, record))) return revealing(services, context, record);
  await context.reply.tell(
    `There is no game ${quoted(typed)} that you can see in this server. \`/games\` lists the numbers.`,
  );
  return undefined;
}

/** A game in a hidden channel stays hidden from all but its players. */
async function maySee(
  { guildId, channelId, member, interaction }: Invocation,
  record: GameRecord,
): Promise<boolean> {
  if (record.guildId !== guildId) return false;
  if (record.channelId === channelId || colorOf(record.game, member.id)) return true;
  if (interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return true;
  const channel = await interaction.client.channels.fetch(record.channelId).catch(() => null);
  if (
    !channel ||
    channel.isDMBased() ||
    channel.type === ChannelType.PrivateThread ||
    !interaction.inCachedGuild()
  )
    return false;
  return channel.permissionsFor(interaction.member).has(PermissionFlagsBits.ViewChannel);
}
