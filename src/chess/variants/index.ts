import { Antichess } from './antichess.js';
import { Atomic } from './atomic.js';
import { Crazyhouse } from './crazyhouse.js';
import { Horde } from './horde.js';
import { KingOfTheHill } from './king-of-the-hill.js';
import { RacingKings } from './racing-kings.js';
import type { Rules, RulesName } from './rules.js';
import { Standard } from './standard.js';
import { ThreeCheck } from './three-check.js';

/** One shared instance of each, so rules compare with `===`. */
export const RULES: Readonly<Record<RulesName, Rules>> = {
  standard: new Standard(),
  crazyhouse: new Crazyhouse(),
  atomic: new Atomic(),
  antichess: new Antichess(),
  horde: new Horde(),
  kingofthehill: new KingOfTheHill(),
  threecheck: new ThreeCheck(),
  racingkings: new RacingKings(),
};
