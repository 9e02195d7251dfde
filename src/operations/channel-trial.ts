import { randomUUID } from 'node:crypto';
import type { APIGuildChannel, GuildChannelType, REST } from 'discord.js';
import { ChannelType, RESTJSONErrorCodes as Codes, Events, PermissionFlagsBits, Routes } from 'discord.js';
import type { Config } from '../app/config.js';
import { requireToken, shardsOf } from '../app/config.js';
import { STANDARD_START } from '../chess/variant.js';
import { boardImage, boardStyle } from '../discord/board/board-image.js';
import type { Application } from '../discord/kit/application.js';
import { briefRest } from '../discord/kit/application.js';
import { Channels } from '../discord/kit/channels.js';
import { button, buttonRows, menuRow } from '../discord/kit/components.js';
import { createClient } from '../discord/kit/gateway.js';
import { identifyDelay } from '../discord/kit/identify-budget.js';
import type { Message } from '../discord/kit/message.js';
import type { Place } from '../discord/kit/place.js';
import { canHoldThreads, placeOf } from '../discord/kit/place.js';
import { DiscordProbe } from '../discord/kit/probe.js';
import { RateLimits } from '../discord/kit/rate-limits.js';
import { DEFAULT_MEMBER_SETTINGS } from '../service/settings.js';
import { shardOf } from '../support/shards.js';
import { SECOND } from '../support/time.js';
import { codeOf, messageOf } from '../support/user-error.js';
import { VERSION } from '../support/version.js';
import { english } from '../text/english.js';
import type { Finding } from './doctor.js';

const TEXT = 'Rookery is checking that it can work here. This message is about to be deleted.';
const THREAD_NAME = 'Rookery check';

const LOGIN_PATIENCE = 20 * SECOND;

/** Logs in, makes the requests that the bot makes by itself, through the bot's own code, and removes what they made. */
export async function* tryChannel(
  config: Config,
  application: Application,
  channelId: string,
): AsyncGenerator<Finding> {
  const trial = new ChannelTrial(config, application);
  await trial.run(channelId);
  const text = `Rookery ${VERSION}, Node ${process.version}, ${process.platform}, ${new Date().toISOString()}. These lines hold no secret.`;
  yield { subject: 'channel', verdict: 'ok', text };
  yield* trial.findings;
}

class ChannelTrial {
  readonly findings: Finding[] = [];
  private readonly rest: REST;
  private readonly channels: Channels;
  private readonly posted: { channelId: string; id: string }[] = [];
  private readonly threadIds: string[] = [];
  /** What Discord has reported during the present step. */
  private readonly limits = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly application: Application,
  ) {
    this.rest = briefRest(requireToken(config), config.DISCORD_API_URL);
    this.channels = new Channels(this.rest, english);
    this.rest.on('response', (_request, { headers }) => {
      const [limit, left, renewal] = ['limit', 'remaining', 'reset-after'].map((name) =>
        headers.get(`x-ratelimit-${name}`),
      );
      if (limit)
        this.limits.add(`limit ${limit}, ${left ?? 0} left, renewed in ${Number(renewal).toFixed(1)} s`);
    });
  }

  async run(channelId: string): Promise<void> {
    const { rest, channels } = this;
    const channel = await this.attempt(
      'Reading the channel',
      'View Channel',
      () => rest.get(Routes.channel(channelId)) as Promise<APIGuildChannel<GuildChannelType>>,
    );
    if (!channel) return;
    const place = placeOf(channel);
    await this.tryGateway(channel.guild_id!, place);
    const botId = await this.attempt('Looking up a member', undefined, async () => {
      const { id } = (await rest.get(Routes.user())) as { id: string };
      await rest.get(Routes.guildMember(channel.guild_id!, id));
      return id;
    });
    const messageId = await this.tryMessages(channelId, place.thread ? 'thread' : 'channel');
    if (canHoldThreads(place)) await this.tryThread(place, messageId, botId);
    else if (!place.thread)
      this.note('warn', 'It holds no threads, so events and a second game cannot be played there.');

    for (const [index, { channelId: where, id }] of this.posted.toReversed().entries())
      await this.attempt(`Deleting message ${index + 1} of ${this.posted.length}`, undefined, () =>
        channels.delete(where, id),
      );
    // A thread that cannot be deleted stays, so a second is made only if the first could be.
    if (!(await this.removeThreads()) || !messageId) return;
    await this.attempt('Opening a thread on no message', 'Create Public Threads', () =>
      this.openThread(place, null),
    );
    await this.removeThreads();
  }

  /** A second session beside a running bot's takes nothing from it. */
  private async tryGateway(guildId: string, place: Place): Promise<void> {
    const { config, application } = this;
    if (identifyDelay(application.gateway.session_start_limit, 1) > 0)
      return this.note('warn', "Logging in is left out, as few of today's identifies are left.");
    const { count } = shardsOf(config, application.gateway.shards);
    const shards = { count, ids: [shardOf(guildId, count)] };
    const token = requireToken(config);
    const probe = new DiscordProbe(token, config.DISCORD_API_URL);
    let fail: (error: Error) => void = () => {};
    const client = createClient(token, config.DISCORD_API_URL, shards, probe, new RateLimits(), ({ cause }) =>
      fail(new Error(`the gateway refuses (${cause})`)),
    );
    const timer = setTimeout(() => fail(new Error('the gateway does not answer')), LOGIN_PATIENCE);
    try {
      const ready = await this.attempt(
        'Logging in',
        undefined,
        () =>
          new Promise((resolve, reject) => {
            fail = reject;
            client.once(Events.ClientReady, resolve);
            client.once(Events.ShardDisconnect, ({ code }) => reject(new Error(`close code ${code}`)));
            client.login(token).catch(reject);
          }),
      );
      if (!ready) return;
      await this.attempt('The probe that proves time for the clocks', undefined, async () => {
        if ((await probe.answering(shards.ids)).length === 0) throw new Error('no answer came in 3 s');
      });
      const guild = client.guilds.cache.get(guildId);
      const parent = guild?.channels.cache.get(place.thread?.parentId ?? place.id);
      const held = parent?.type === ChannelType.GuildText && guild?.members.me?.permissionsIn(parent);
      if (held && held.has(PermissionFlagsBits.CreatePrivateThreads))
        this.note('ok', 'The bot has Create Private Threads.');
      else if (held)
        this.note(
          'warn',
          'The bot lacks Create Private Threads. A game whose private thread is deleted or locked waits until it has that.',
        );
    } finally {
      clearTimeout(timer);
      await client.destroy();
    }
  }

  private async tryMessages(channelId: string, kind: 'channel' | 'thread'): Promise<string | undefined> {
    const { channels } = this;
    const send = kind === 'thread' ? 'Send Messages in Threads' : 'Send Messages';
    const id = await this.attempt(
      `Posting a board with its menu in the ${kind}`,
      `${send} and Attach Files`,
      () => channels.post(channelId, board(), randomUUID().slice(0, 23)),
    );
    if (!id) return undefined;
    this.posted.push({ channelId, id });
    await this.attempt('Editing that board', 'Attach Files', async () => {
      await channels.edit(channelId, id, board());
      await channels.editText(channelId, id, TEXT, []);
    });
    return id;
  }

  private async tryThread(
    parent: Place,
    messageId: string | undefined,
    botId: string | undefined,
  ): Promise<void> {
    const { rest, channels } = this;
    const threadId = await this.attempt('Opening a thread', 'Create Public Threads', () =>
      this.openThread(parent, messageId ?? null),
    );
    if (!threadId) return;
    await this.tryMessages(threadId, 'thread');
    await this.attempt('Reading the thread, and setting when it is archived', undefined, async () => {
      await rest.get(Routes.channel(threadId));
      if (botId) await channels.isInThread(threadId, botId);
      await channels.archiveThreadAfter(threadId, 'hour');
    });
  }

  private async openThread(parent: Place, messageId: string | null): Promise<string> {
    const id = await this.channels.openThread(parent, messageId, THREAD_NAME);
    this.threadIds.push(id);
    return id;
  }

  /** Whether there were some, and they are gone. Deleting one takes Manage Threads, which the bot does not ask for. */
  private async removeThreads(): Promise<boolean> {
    const { rest } = this;
    const id = this.threadIds.pop();
    if (!id) return false;
    await this.attempt('Archiving the thread', undefined, () =>
      rest.patch(Routes.channel(id), { body: { archived: true } }),
    );
    try {
      await rest.delete(Routes.channel(id));
      return true;
    } catch {
      this.note('ok', `The empty thread "${THREAD_NAME}" stays, since only Manage Threads could delete it.`);
      return false;
    }
  }

  private async attempt<T>(
    what: string,
    needs: string | undefined,
    request: () => Promise<T>,
  ): Promise<T | undefined> {
    this.limits.clear();
    const began = performance.now();
    const figures = (): string => [`${Math.round(performance.now() - began)} ms`, ...this.limits].join('; ');
    try {
      const answer = await request();
      this.note('ok', `${what} works (${figures()}).`);
      return answer;
    } catch (error) {
      const code = codeOf(error);
      this.note(
        'FAIL',
        `${what} fails (${figures()}): ${messageOf(error)}${typeof code === 'number' ? ` [${code}]` : ''}.${adviceFor(code, needs)}`,
      );
      return undefined;
    }
  }

  private note(verdict: Finding['verdict'], text: string): void {
    this.findings.push({ subject: 'channel', verdict, text });
  }
}

function adviceFor(code: unknown, needs: string | undefined): string {
  if (code === Codes.UnknownChannel) return ' Discord has no channel with that id.';
  const isDenied = code === Codes.MissingAccess || code === Codes.MissingPermissions;
  return isDenied && needs ? ` The bot needs to be in that server, with ${needs} there.` : '';
}

/** With a picture, a menu and a button, as a game's board has. */
function board(): Message {
  const position = STANDARD_START;
  return {
    content: TEXT,
    files: [boardImage(english, { position, ...boardStyle(DEFAULT_MEMBER_SETTINGS, 'white', position) })],
    rows: [
      menuRow('A menu', 'check-menu', [{ label: 'Knight g1', value: 'g1', description: 'f3, h3' }]),
      ...buttonRows([button('A button', 'check-button', 'plain', true)]),
    ],
  };
}
