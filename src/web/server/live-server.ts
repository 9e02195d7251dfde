import { isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import type { Shards } from '../../support/shards.js';
import { type Now, SECOND } from '../../support/time.js';
import type { Reader } from '../../text/reader.js';
import type { Site } from '../ports.js';
import { Connection } from './connection.js';
import { listen } from './listener.js';
import { LoopDelay } from './loop-delay.js';
import { RELAYED } from './relay.js';
import { Sessions, type SessionsParts } from './sessions.js';

const CHECK_INTERVAL = 2 * SECOND;

export interface LiveParts extends Omit<SessionsParts, 'publicUrl'> {
  readonly shards: Shards;
  /** The pages' language. */
  readonly reader: Reader;
  readonly stopwatch: Now;
}

export interface LiveServer {
  /** How many are open. */
  pages(): number;
  /** Pages find their way back by themselves. */
  stop(): void;
}

/** Serves the live board until it is stopped. */
export async function startLiveServer(site: Site, parts: LiveParts): Promise<LiveServer> {
  const { topics, links, hosts, shards, steady } = parts;
  await links.loadKey();
  for (const topic of topics) await topic.start(shards);

  const loopDelay = new LoopDelay(parts.stopwatch);
  const sessions = new Sessions({ ...parts, publicUrl: site.publicUrl });
  await hosts.register({ publicUrl: site.publicUrl, directUrl: directUrlOf(site) });
  links.onIssue((memberId) => sessions.checkLinks(memberId));
  const server = await listen(parts.reader, site, (socket, { headers }) =>
    sessions.receive(new Connection(socket, steady, loopDelay), RELAYED in headers),
  );

  // The bot's own poll rests while Discord is down, and pages do not.
  const timers = [
    repeat(parts, CHECK_INTERVAL, () => sessions.checkLinks()),
    repeat(parts, CHECK_INTERVAL, () => sessions.checkAccess()),
    ...topics.map(({ poll }) => repeat(parts, poll.interval, () => poll.run())),
  ];

  return {
    pages: () => sessions.count,
    stop() {
      timers.forEach(clearInterval);
      server.close().closeAllConnections();
      for (const topic of topics) topic.stop?.();
      sessions.closeAll();
    },
  };
}

/** One at a time. A failure is logged when it begins, and not twice a second. */
function repeat({ tasks, log }: LiveParts, interval: number, work: () => Promise<void>): NodeJS.Timeout {
  let state: 'idle' | 'busy' | 'failed' = 'idle';
  const run = async (): Promise<void> => {
    const hadFailed = state === 'failed';
    state = 'busy';
    try {
      await work();
      state = 'idle';
    } catch (error) {
      if (!hadFailed) log.warn({ err: error }, 'Live pages cannot be brought up to date');
      state = 'failed';
    }
  };
  return setInterval(() => state === 'busy' || tasks.run('A look at the live pages', run()), interval);
}

/** A process that listens on every address is found by its machine's name. */
function directUrlOf({ host, port }: Site): string {
  if (host === '0.0.0.0' || host === '::') return `http://${hostname()}:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
