import { z } from 'zod';
import { SHAPE_COLORS } from '../../chess/tree/move-tree.js';
import { restoreTree, storeTree } from '../../chess/tree/stored-tree.js';
import { VARIANTS } from '../../chess/variant.js';
import { type StudyGame } from './study.js';
import { STUDY_LIMITS } from './values.js';

export const COMMENT = z.object({
  id: z.int(),
  text: z.string(),
  author: z
    .object({ id: z.string().optional(), name: z.string(), account: z.string().optional() })
    .optional(),
});
export const SHAPE = z.object({ color: z.enum(SHAPE_COLORS), from: z.int(), to: z.int() });
export const CREDITS = z.record(z.string(), z.string());

const NOTES = z.object({ comments: z.array(COMMENT), shapes: z.array(SHAPE), commands: z.array(z.string()) });

const STORED_GAME = z.object({
  tags: z.record(z.string(), z.string()),
  variant: z.enum(VARIANTS),
  result: z.enum(['1-0', '0-1', '1/2-1/2', '*']),
  credits: CREDITS.optional(),
  tree: z.object({
    startFen: z.string(),
    nextId: z.int(),
    nodes: z.array(
      z.object({
        id: z.int(),
        move: z.tuple([z.int(), z.string(), z.string()]).optional(),
        nags: z.array(z.int()).optional(),
        lead: NOTES.optional(),
        notes: NOTES.optional(),
      }),
    ),
  }),
});

export function storeGame({ tags, variant, result, tree, credits }: StudyGame): string {
  return JSON.stringify({ tags, variant, result, tree: storeTree(tree), credits });
}

export function restoreGame(content: string): StudyGame {
  const stored = STORED_GAME.parse(JSON.parse(content));
  return { ...stored, tree: restoreTree(stored.tree) };
}

export function isTooLarge(content: string): boolean {
  return Buffer.byteLength(content) > STUDY_LIMITS.kilobytes * 1000;
}
