import type { Database } from '../../db/database.js';
import { GameBoards } from '../../discord/board/game-boards.js';
import { joinHandlers } from '../../discord/kit/command.js';
import { DiscordClock } from '../../discord/kit/discord-clock.js';
import { Absences, AWAY_DAYS_A_YEAR } from '../../service/absences.js';
import { GameService } from '../../service/game-service.js';
import { MemberData } from '../../service/member-data.js';
import { OwnGames } from '../../service/own-games.js';
import { Settings } from '../../service/settings.js';
import type { Clocks } from '../../support/time.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Feature } from '../feature.js';
import { GameActions } from '../playing/chat/actions.js';
import { premoveCommands } from './chat/premove.js';
import { timeCommands } from './chat/time.js';

export interface CorrespondenceNeeds {
  readonly db: Database;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly ownGames: OwnGames;
  readonly actions: GameActions;
  readonly gameBoards: GameBoards;
  readonly settings: Settings;
  readonly browsing: WorkQueue;
  readonly discordClock: DiscordClock;
  readonly clocks: Clocks;
}

/** What slow games need: conditional moves, time away, and gifts of time. */
export function correspondence(needs: CorrespondenceNeeds): Feature {
  const { games, clocks } = needs;
  const absences = new Absences({
    ...needs,
    ...clocks,
    act: (id, action) => games.act({ id }, action),
  });
  return {
    ...joinHandlers(premoveCommands(needs), timeCommands({ ...needs, absences })),
    help: ['slow-help'],
    topic: {
      name: 'slow-games',
      notes: [
        'slow-note-1',
        (reader) => reader.say('slow-note-2', { awayDaysAYear: AWAY_DAYS_A_YEAR }),
        'slow-note-3',
      ],
    },
    debts: [absences.debt],
    personalData: absences.personalData(),
  };
}
