import { joinHandlers } from '../../discord/kit/command.js';
import { joinPersonalData } from '../../service/personal-data.js';
import { RulingBook } from '../../service/ruling-book.js';
import type { Edge } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import { banCommands } from './chat/bans.js';
import { clubCommands } from './chat/club.js';
import { oversightCommands } from './chat/oversight.js';
import { Rulings, type RulingsParts } from './chat/rulings.js';
import { VoidAll } from './chat/void-all.js';
import { Discipline, type DisciplineParts } from './discipline.js';
import { rulingLog } from './ruling-log.js';
import { type VoidingParts, Voidings } from './voidings.js';

export type ModerationNeeds = RulingsParts &
  DisciplineParts &
  VoidingParts &
  Edge<'arbiters' | 'channels' | 'browsing' | 'log'>;

/** Arbiters' rulings on games and members, and the log of them. */
export function moderation(needs: ModerationNeeds): Feature {
  const requires = needs.arbiters.required;
  const book = new RulingBook(needs.db);
  const discipline = new Discipline(needs);
  const voidings = new Voidings(needs);
  return {
    ...joinHandlers(
      clubCommands(new Rulings(needs), new VoidAll(voidings, needs.browsing), needs.gameChoice, requires),
      banCommands(discipline, requires),
      oversightCommands({ ...needs, book }, requires),
    ),
    topic: { name: 'arbiters', notes: ['club-note-1', 'club-note-2'] },
    watcher: rulingLog(needs.log),
    personalData: joinPersonalData(book.personalData(), discipline.personalData(), voidings.personalData()),
    debts: [voidings.debt],
  };
}
