import type { Logger } from 'pino';
import type { Database } from '../../db/database.js';
import type { Courier } from '../../discord/delivery/courier.js';
import type { StudyOwner } from '../../discord/games/channel-owner.js';
import type { GameChoice } from '../../discord/games/game-choice.js';
import type { Channels } from '../../discord/kit/channels.js';
import { joinHandlers } from '../../discord/kit/command.js';
import type { DiscordClock } from '../../discord/kit/discord-clock.js';
import type { Invocation } from '../../discord/kit/invocation.js';
import type { Suggestion } from '../../discord/kit/options.js';
import type { FairPlayGuard } from '../../engine/fair-play-guard.js';
import type { Focus } from '../../service/focus.js';
import type { GameService } from '../../service/game-service.js';
import type { MemberData } from '../../service/member-data.js';
import type { Settings } from '../../service/settings.js';
import type { Study } from '../../service/study.js';
import type { Result } from '../../support/result.js';
import type { Tasks } from '../../support/tasks.js';
import type { Now } from '../../support/time.js';
import type { WorkQueue } from '../../support/work-queue.js';
import type { WorkerThread } from '../../support/worker-thread.js';
import { english } from '../../text/english.js';
import type { StudyDesk } from '../../web/ports.js';
import type { Feature } from '../feature.js';
import { Analyst } from './analyst.js';
import { Explorer } from './commands/explorer.js';
import { lineCommands } from './commands/line.js';
import { StudyOpener } from './commands/opener.js';
import { studiesCommands } from './commands/studies.js';
import { studyCommands } from './commands/study.js';
import { StudyChoice } from './commands/study-choice.js';
import { StudyTable } from './commands/table.js';
import { boardControls } from './commands/taps.js';
import { StudyThread } from './commands/thread.js';
import { Drafts } from './drafts.js';
import { studyData } from './personal-data.js';
import { Sightlines } from './sightlines.js';
import { Studies } from './studies.js';
import { StudyStore } from './study-store.js';
import { UndoLog } from './undo-log.js';
import { StudyBoards } from './views/boards.js';
import { studyDesk } from './views/desk.js';
import { exploreButtons } from './views/studies.js';

export interface StudyNeeds {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly gameChoice: GameChoice;
  readonly settings: Settings;
  readonly focus: Focus;
  readonly fairPlay: FairPlayGuard;
  readonly channels: Channels;
  readonly courier: Courier;
  readonly discordClock: DiscordClock;
  readonly worker: WorkerThread;
  readonly computing: WorkQueue;
  readonly browsing: WorkQueue;
  readonly suggesting: WorkQueue;
  readonly apiUrl: string | undefined;
  readonly publicUrl: string | undefined;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

export interface StudyFeature extends Feature {
  /** For the live page. An edit that it makes brings the chat's board up to date too. */
  readonly desk: StudyDesk;
  /** For `ChannelOwners`. */
  readonly ownerOf: (threadId: string) => Promise<StudyOwner | undefined>;
  /** It answers the member, also if it cannot open a study. */
  readonly explore: Explorer['explore'];
  /** A study from which the member may post in this channel, with its tree in `game`, or a refusal in words. Unnamed, it is this thread's. */
  readonly treeOf: (asker: Invocation, typedStudy: string | undefined) => Promise<Result<Study, string>>;
  /** The autocomplete of an option that `treeOf` reads. */
  readonly suggestStudies: (asker: Invocation, typed: string) => Promise<Suggestion[]>;
}

/** A shared analysis board in a thread. */
export function studying(needs: StudyNeeds): StudyFeature {
  const store = new StudyStore(needs.db);
  const undoLog = new UndoLog(needs.db);
  const studies = new Studies({ ...needs, store, undoLog });
  const sightlines = new Sightlines();
  const boards = new StudyBoards({ ...needs, store, sightlines });
  const core = { ...needs, store, undoLog, studies, sightlines, boards };
  const opener = new StudyOpener(core);
  const parts = {
    ...core,
    table: new StudyTable(core),
    drafts: new Drafts(sightlines),
    opener,
    explorer: new Explorer({ ...core, opener }),
    analyst: new Analyst(needs.fairPlay),
    studyChoice: new StudyChoice(studies, needs.suggesting),
  };
  studies.watch((change) => boards.changed(change));
  return {
    ...joinHandlers(studyCommands(parts), studiesCommands(parts), {
      commands: lineCommands(parts),
      controls: boardControls(parts),
    }),
    help: ['study-help'],
    topic: {
      name: 'study',
      notes: ['study-note'],
    },
    epilogue: (record, reader) => ({ buttons: exploreButtons(reader, record) }),
    chores: [boards.runner],
    placeGone: (place) => store.detach(place),
    personalData: studyData(english, core),
    desk: studyDesk(english, parts),
    async ownerOf(threadId) {
      const id = await studies.idIn(threadId);
      return id === undefined ? undefined : new StudyThread(id, parts);
    },
    explore: (...wanted) => parts.explorer.explore(...wanted),
    treeOf: (asker, typedStudy) => parts.studyChoice.findToPost(asker, typedStudy),
    suggestStudies: parts.studyChoice.suggest,
  };
}
