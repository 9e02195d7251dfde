import type { Arbiters } from '../discord/games/arbiters.js';
import type { GameChoice } from '../discord/games/game-choice.js';
import type { Present } from '../discord/games/sitting.js';
import type { Feature } from '../features/feature.js';
import { homework } from '../features/homework/index.js';
import { type Puzzles, puzzles } from '../features/puzzles/index.js';
import { type Reviews, reviews } from '../features/review/index.js';
import { type StudyFeature, studying } from '../features/study/index.js';
import { viewer } from '../features/viewer/index.js';
import type { Archive } from '../service/archive.js';
import type { Focus } from '../service/focus.js';
import type { OwnGames } from '../service/own-games.js';
import { ok } from '../support/result.js';
import type { Supplies } from './features.js';
import type { SharedLimits } from './limits.js';

interface Shared extends Supplies, SharedLimits {
  readonly archive: Archive;
  readonly ownGames: OwnGames;
  readonly focus: Focus;
  readonly gameChoice: GameChoice;
  readonly arbiters: Arbiters;
}

export interface Learning {
  readonly viewing: Feature;
  readonly reviewing: Reviews;
  readonly study: StudyFeature;
  readonly puzzling: Puzzles;
  readonly coaching: Feature;
}

/** The features that teach. They lead into one another, so some are handed a function of one that is made later. */
export function learningFeatures(shared: Shared): Learning {
  const { db, memberData, games, archive, ownGames, gameChoice, settings, focus, fairPlay, channels } =
    shared;
  const { courier, discordClock, worker, heavy, computing, browsing, suggesting, apiUrl, tasks, log } =
    shared;
  const { now } = shared.clocks;
  const base = { db, memberData, settings, focus, browsing, now };
  const uploading = { worker, computing, apiUrl };
  const present: Present = (...opened) => puzzling.present(...opened);

  const study = studying({
    ...base,
    ...uploading,
    games,
    gameChoice,
    fairPlay,
    channels,
    courier,
    discordClock,
    suggesting,
    publicUrl: shared.publicUrl,
    tasks,
    log,
  });
  const viewing = viewer({
    ...base,
    ...uploading,
    moreButtons: (...viewed) => reviewing.viewedGameButtons(...viewed),
    explore: study.explore,
  });
  const reviewing: Reviews = reviews({
    ...base,
    games,
    archive,
    ownGames,
    gameChoice,
    fairPlay,
    heavy,
    log,
    present,
    files: viewing.files,
    onReviewed: (record, { evaluations }, engine) =>
      puzzling.mineGame(
        engine,
        record,
        evaluations.map(({ score, isWithheld }) => (isWithheld ? undefined : score)),
      ),
  });
  const puzzling: Puzzles = puzzles({
    ...base,
    fairPlay,
    courier,
    tasks,
    log,
    sourceOf: (kind) => ({ retry: reviewing.mistakes, homework: coaching.worksheets })[kind],
  });
  const coaching: ReturnType<typeof homework> = homework({
    ...base,
    ...uploading,
    suggesting,
    fairPlay,
    arbiters: shared.arbiters,
    present,
    puzzles: puzzling.supply,
    suggestStudies: study.suggestStudies,
    async studyTree(asker, typed) {
      const found = await study.treeOf(asker, typed);
      return found.ok ? ok(found.value.game) : found;
    },
  });
  return { viewing, reviewing, study, puzzling, coaching };
}
