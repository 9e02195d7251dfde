import type { Edge } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import { type InsightsCommandParts, insightsCommand } from './chat/command.js';
import { Insights, type InsightsParts } from './insights.js';

type InsightsNeeds = Omit<InsightsParts & InsightsCommandParts, 'insights' | 'hasStorm'> & Edge<'publicUrl'>;

/** `/insights`: how a member scores, where their time goes, and one thing to train. */
export function memberInsights(needs: InsightsNeeds): Feature {
  const insights = new Insights({ ...needs, hasStorm: Boolean(needs.publicUrl) });
  return {
    commands: [insightsCommand({ ...needs, insights })],
    topic: { name: 'games', notes: ['insights-note'] },
  };
}
