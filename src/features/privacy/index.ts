import { GameService } from '../../service/game-service.js';
import { MemberData } from '../../service/member-data.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { Now } from '../../support/time.js';
import type { Feature } from '../feature.js';
import { privacyCommands } from './chat/commands.js';
import { Eraser } from './eraser.js';
import { gameData } from './game-data.js';

export interface PrivacyNeeds {
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly ownGames: OwnGames;
  readonly heavy: RateLimit;
  readonly forgetAll: () => void;
  readonly steady: Now;
  /** What the other features hold. */
  readonly others: readonly PersonalData[];
}

/** `/privacy`, over the games and the tables of every feature. */
export function privacy(needs: PrivacyNeeds): Feature {
  const holders = [gameData(needs.ownGames, needs.others), ...needs.others];
  const eraser = new Eraser({ ...needs, holders });
  return {
    ...privacyCommands({ ...needs, holders, eraser }),
    help: ['privacy-help'],
    topic: { name: 'settings' },
    chores: [eraser],
  };
}
