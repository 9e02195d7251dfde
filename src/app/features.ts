import { answers } from '../discord/commands/answers.js';
import { looking } from '../discord/commands/board.js';
import { challenging } from '../discord/commands/challenge.js';
import { club } from '../discord/commands/club.js';
import { exporting } from '../discord/commands/export.js';
import { gameListing } from '../discord/commands/games.js';
import { moves } from '../discord/commands/move.js';
import { offers } from '../discord/commands/offers.js';
import { rematches } from '../discord/commands/rematch.js';
import { resigning } from '../discord/commands/resign.js';
import { personalSettings } from '../discord/commands/settings.js';
import type { Feature } from '../discord/kit/feature.js';
import type { Services } from '../discord/services.js';
import { timekeeping } from '../discord/timekeeping.js';
import type { Engine } from '../engine/engine.js';
import { computer } from '../features/computer/index.js';
import { privacy } from '../features/privacy/index.js';
import { puzzles } from '../features/puzzles/index.js';
import { ratings } from '../features/ratings/index.js';
import { replays } from '../features/replay/index.js';
import { reviews } from '../features/review/index.js';
import { viewer } from '../features/viewer/index.js';
import type { Config } from './config.js';

/** Everything that the bot does, in the order of `/help`. Where two features meet, one is handed a plain function. */
export function featuresOf(services: Services, config: Config, engine: Engine): Feature[] {
  const machine = computer(services, engine);
  const puzzling = puzzles(services, engine);
  const replay = replays(services);
  const features = [
    challenging(services),
    answers(services),
    rematches(services, machine.rematch),
    machine,
    moves(services),
    offers(services),
    resigning(services),
    looking(services),
    gameListing(services),
    exporting(services, replay.show),
    replay,
    reviews(services, engine, (record, { evaluations }) =>
      puzzling.mineGame(
        record,
        evaluations.map(({ score }) => score),
      ),
    ),
    puzzling,
    ratings(services, puzzling.profileLine),
    viewer(services, config.DISCORD_API_URL),
    personalSettings(services),
    timekeeping(services),
  ];
  return [...features, privacy(services, features), club(services)];
}
