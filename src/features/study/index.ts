import { joinHandlers } from '../../discord/kit/command.js';
import type { EdgeParts } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import type { Focus } from '../focus/focus.js';
import type { OpeningsWalker } from '../openings/chat/walker.js';
import type { Openings } from '../openings/openings.js';
import { Analyst } from './analyst.js';
import { StudyActions } from './chat/actions.js';
import { ChapterActions } from './chat/chapters.js';
import { Explorer } from './chat/explorer.js';
import { lineCommands } from './chat/line.js';
import { StudyOpener } from './chat/opener.js';
import { studiesCommands } from './chat/studies.js';
import { studyCommands } from './chat/study.js';
import { StudyChoice } from './chat/study-choice.js';
import { boardControls } from './chat/taps.js';
import { StudyThreads } from './chat/thread.js';
import { StudyBoards } from './chat/views/boards.js';
import { exploreButtons } from './chat/views/studies.js';
import { Drafts } from './drafts.js';
import { studyPages } from './live/topic.js';
import { studyData } from './personal-data.js';
import { ShownPositions } from './shown-positions.js';
import { Studies } from './studies.js';
import { StudyStore } from './study-store.js';
import { UndoLog } from './undo-log.js';

export interface StudyNeeds extends EdgeParts {
  readonly focus: Focus;
  readonly openings: Openings;
  readonly walker: OpeningsWalker;
}

export interface StudyFeature extends Feature {
  readonly studies: Studies;
  readonly threads: StudyThreads;
  readonly explorer: Explorer;
  readonly choice: StudyChoice;
}

/** A shared analysis board in a thread. */
export function studying(needs: StudyNeeds): StudyFeature {
  const store = new StudyStore(needs.db);
  const undoLog = new UndoLog(needs.db);
  const studies = new Studies({ ...needs, store, undoLog });
  const shownPositions = new ShownPositions();
  const boards = new StudyBoards({ ...needs, store, shownPositions });
  const core = { ...needs, store, undoLog, studies, shownPositions, boards };
  const opener = new StudyOpener(core);
  const actions = new StudyActions(core);
  const parts = {
    ...core,
    actions,
    chapters: new ChapterActions({ ...core, opener, actions }),
    drafts: new Drafts(shownPositions),
    opener,
    explorer: new Explorer({ ...core, opener }),
    analyst: new Analyst(needs.fairPlay),
    studyChoice: new StudyChoice(studies, needs.suggesting),
  };
  studies.watch((change) => boards.changed(change));
  return {
    ...joinHandlers(studyCommands(parts), studiesCommands(parts), {
      commands: lineCommands(parts),
      controls: [...boardControls(parts), ...parts.chapters.controls()],
    }),
    topic: { name: 'study', notes: ['study-note'] },
    epilogue: (record, reader) => ({ buttons: exploreButtons(reader, record) }),
    chores: [boards.runner],
    placeGone: (place) => store.detach(place),
    personalData: studyData(core),
    pages: studyPages(parts),
    studies,
    threads: new StudyThreads(parts),
    explorer: parts.explorer,
    choice: parts.studyChoice,
  };
}
