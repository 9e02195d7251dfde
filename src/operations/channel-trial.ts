import { randomUUID } from 'node:crypto';
import {
  type APIGuildChannel,
  RESTJSONErrorCodes as Codes,
  type GuildChannelType,
  type REST,
  Routes,
} from 'discord.js';
import { type Config, requireToken } from '../app/config.js';
import { STANDARD_START } from '../chess/variant.js';
import { boardImage, boardStyle } from '../discord/board/board-image.js';
import { briefRest } from '../discord/kit/application.js';
import { Channels } from '../discord/kit/channels.js';
import { button, buttonRows } from '../discord/kit/components.js';
import type { Message } from '../discord/kit/message.js';
import { canHoldThreads, type Place, placeOf } from '../discord/kit/place.js';
import { DEFAULT_MEMBER_SETTINGS } from '../service/settings.js';
import { codeOf, messageOf } from '../support/user-error.js';
import { english } from '../text/english.js';
import type { Finding } from './doctor.js';

const TEXT = 'Rookery is checking that it can work here. This message is about to be deleted.';
const THREAD_NAME = 'Rookery check';

/** Makes the requests that the bot makes by itself, through the bot's own code, and then removes what they made. */
export async function* tryChannel(config: Config, channelId: string): AsyncGenerator<Finding> {
  const trial = new ChannelTrial(briefRest(requireToken(config), config.DISCORD_API_URL));
  await trial.run(channelId);
  yield* trial.findings;
}

class ChannelTrial {
  readonly findings: Finding[] = [];
  private readonly channels: Channels;
  private readonly posted: { channelId: string; id: string }[] = [];
  private readonly threadIds: string[] = [];

  constructor(private readonly rest: REST) {
    this.channels = new Channels(rest, english);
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

  private async tryMessages(channelId: string, kind: 'channel' | 'thread'): Promise<string | undefined> {
    const { channels } = this;
    const send = kind === 'thread' ? 'Send Messages in Threads' : 'Send Messages';
    const id = await this.attempt(`Posting a board in the ${kind}`, `${send} and Attach Files`, () =>
      channels.post(channelId, board(), randomUUID().slice(0, 23)),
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
    try {
      await rest.delete(Routes.channel(id));
      return true;
    } catch {
      const what = `Archiving the empty thread "${THREAD_NAME}", which only Manage Threads could delete,`;
      await this.attempt(what, undefined, () => rest.patch(Routes.channel(id), { body: { archived: true } }));
      return false;
    }
  }

  private async attempt<T>(
    what: string,
    needs: string | undefined,
    request: () => Promise<T>,
  ): Promise<T | undefined> {
    try {
      const answer = await request();
      this.note('ok', `${what} works.`);
      return answer;
    } catch (error) {
      this.note('FAIL', `${what} fails: ${messageOf(error)}.${adviceFor(codeOf(error), needs)}`);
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

/** With a picture and a button, as a game's board has. Nobody can tap it. */
function board(): Message {
  const position = STANDARD_START;
  return {
    content: TEXT,
    files: [boardImage(english, { position, ...boardStyle(DEFAULT_MEMBER_SETTINGS, 'white', position) })],
    rows: buttonRows([button('A button', 'check-button', 'plain', true)]),
  };
}
