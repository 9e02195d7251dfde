import type { Edge } from '../edge-parts.js';
import type { SiteGames } from '../elsewhere/site-games.js';
import type { Feature } from '../feature.js';
import type { Focus } from '../focus/focus.js';
import { openingsCommands } from './chat/commands.js';
import { OpeningsWalker } from './chat/walker.js';
import { OpeningIndexer } from './indexer.js';
import { Openings } from './openings.js';
import { Trails } from './trail.js';

interface OpeningsNeeds
  extends Edge<'gameLinks' | 'db' | 'memberData' | 'archive' | 'settings' | 'fairPlay' | 'browsing'> {
  readonly focus: Focus;
  readonly siteGames: SiteGames;
}

interface OpeningsFeature extends Feature {
  readonly openings: Openings;
  readonly walker: OpeningsWalker;
}

/** The moves that a server's games have made from each position. */
export function openingExplorer(needs: OpeningsNeeds): OpeningsFeature {
  const { settler, debt, personalData } = new OpeningIndexer(needs);
  const parts = { ...needs, openings: new Openings(needs), trails: new Trails(needs.archive) };
  const walker = new OpeningsWalker(parts);
  return {
    ...openingsCommands({ ...parts, walker }),
    topic: { name: 'games' },
    settler,
    debts: [debt],
    personalData,
    openings: parts.openings,
    walker,
  };
}
