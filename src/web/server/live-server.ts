import { isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import type { Shards } from '../../support/shards.js';
import type { Now } from '../../support/time.js';
import { SECOND } from '../../support/time.js';
import type { Rematches, Site, StudyDesk } from '../ports.js';
import { Connection } from './connection.js';
import { Door, type DoorParts } from './door.js';
import { listen } from './listener.js';
import { LoopDelay } from './loop-delay.js';
import { RELAYED } from './relay.js';
import { Requests } from './requests.js';
import { Rooms, type RoomsParts } from './rooms.js';
import { Rounds } from './rounds.js';
import { Sight } from './sight.js';
import type { Follower } from './study/follower.js';
import { Following } from './study/following.js';
import { StudyRequests } from './study/requests.js';
import type { Visitor } from './visitor.js';

const LOOK_INTERVAL = SECOND / 2;
const CHECK_INTERVAL = 2 * SECOND;

export interface LiveParts
  extends RoomsParts,
    Omit<DoorParts, 'publicUrl' | 'rooms' | 'requests' | 'following' | 'studyRequests' | 'sight'> {
  readonly shards: Shards;
  readonly stopwatch: Now;
  readonly rematches: Rematches;
  readonly studies: StudyDesk;
}

export interface LiveServer {
  /** How many are open. */
  pages(): number;
  /** Pages find their way back by themselves. */
  stop(): void;
}

/** Serves the live board until it is stopped. */
export async function startLiveServer(site: Site, parts: LiveParts): Promise<LiveServer> {
  const { links, hosts, games, presence, shards, chat, steady } = parts;
  await links.loadKey();
  for (const { gameId, userId } of await links.holders(shards)) presence.expect(gameId, userId);
  await games.holdClocksOfPages(shards);

  const loopDelay = new LoopDelay(parts.stopwatch);
  const rooms = new Rooms(parts);
  const sight = new Sight(chat, steady);
  const following = new Following({ ...parts, sight });
  const studyRequests = new StudyRequests({ ...parts, following });
  const rounds = new Rounds({ ...parts, rooms, following, sight });
  const requests = new Requests({ ...parts, sight, lookAhead: (room) => rounds.lookAhead([room]) });
  const door = new Door({
    ...parts,
    publicUrl: site.publicUrl,
    rooms,
    requests,
    following,
    studyRequests,
    sight,
  });
  const visitors = (): (Visitor | Follower)[] => [
    ...rooms.all().flatMap((room) => [...room.visitors]),
    ...following.all(),
  ];

  await hosts.register({ publicUrl: site.publicUrl, directUrl: directUrlOf(site) });
  games.watch((record, action) => rooms.changed(record, action));
  parts.studies.watch((change, news) => following.changed(change, news));
  links.onIssue((memberId) => rounds.checkLinks(visitors().filter(({ pass }) => pass.memberId === memberId)));
  const server = await listen(site, (socket, { headers }) =>
    door.receive(new Connection(socket, steady, loopDelay), RELAYED in headers),
  );
  // The bot's own poll rests while Discord is down, and pages do not.
  const timers = [
    repeat(parts, LOOK_INTERVAL, () => rounds.lookAhead(rooms.all())),
    repeat(parts, CHECK_INTERVAL, () => rounds.checkLinks(visitors())),
    repeat(parts, CHECK_INTERVAL, () => rounds.checkSpectators()),
    repeat(parts, CHECK_INTERVAL, () => following.catchUp()),
  ];
  return {
    pages: () => visitors().length,
    stop() {
      timers.forEach(clearInterval);
      server.close().closeAllConnections();
      rooms.empty();
      door.closeAll();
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
