import type { Color } from '../../chess/color.js';
import { joinHandlers } from '../../discord/kit/command.js';
import type { EdgeParts } from '../edge-parts.js';
import type { SiteGames } from '../elsewhere/site-games.js';
import type { ExerciseSessions } from '../exercises/chat/session.js';
import type { Feature } from '../feature.js';
import type { Outbox } from '../outbox/outbox.js';
import type { StudyChoice } from '../study/chat/study-choice.js';
import { agendaOf, nextQuestion } from './agenda.js';
import { Adding, addCommand } from './chat/add.js';
import { repertoireCommands } from './chat/repertoire.js';
import { type RepertoireWriters, repertoireWriters } from './chat/writers.js';
import { DailyCalls } from './daily-call.js';
import { departureSettler } from './departures.js';
import { Drills } from './drills.js';
import { repertoireData } from './personal-data.js';
import { Repertoires } from './repertoires.js';
import { DueMoves } from './source.js';

export interface RepertoireNeeds extends EdgeParts {
  readonly sessions: ExerciseSessions;
  readonly studyChoice: StudyChoice;
  readonly outbox: Outbox;
  readonly siteGames: SiteGames;
}

export interface Preparation extends Feature {
  readonly dueMoves: DueMoves;
  readonly adding: Adding;
  /** The side that a member's drill would begin with, if any move is due. */
  readonly nextDrill: (userId: string) => Promise<Color | undefined>;
  readonly writers: RepertoireWriters;
}

/** `/repertoire`: a member's own openings, drilled by spaced repetition. */
export function preparation(needs: RepertoireNeeds): Preparation {
  const repertoires = new Repertoires(needs);
  const parts = { ...needs, repertoires, drills: new Drills(needs), calls: new DailyCalls(needs) };
  const dueMoves = new DueMoves(parts);
  const adding = new Adding(parts);
  return {
    ...joinHandlers({ commands: [addCommand(adding, needs)] }, repertoireCommands({ ...parts, dueMoves })),
    topic: { name: 'learning', notes: ['repertoire-note'] },
    settler: departureSettler(needs.outbox),
    personalData: repertoireData(needs.db, repertoires),
    dueMoves,
    adding,
    nextDrill: async (userId) => nextQuestion(await agendaOf(parts, userId))?.color,
    writers: repertoireWriters(parts),
  };
}
