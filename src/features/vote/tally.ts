import { z } from 'zod';
import { opposite } from '../../chess/color.js';
import { drawClaim } from '../../chess/ending.js';
import { restoreMove } from '../../chess/notation/stored-history.js';
import type { PlayerAction } from '../../game/action.js';
import { type Game, openOffer, turnOf } from '../../game/game.js';
import { COLOR } from '../../service/stored-values.js';

const MOTION = z.enum(['draw', 'resign']);

/** To `decline` a draw is a vote against it that names no move. */
export const WISH = z.enum([...MOTION.options, 'decline']);

export type Wish = z.infer<typeof WISH>;

/** One member's vote in one position. A move that stands beside a wish counts if the wish fails. */
export interface Ballot {
  /** In coordinates, so that every spelling of a move is the same one. */
  readonly move: string | null;
  readonly wish: Wish | null;
}

export interface CastBallot extends Ballot {
  /** The id of the interaction that chose the move. */
  readonly moveId: string;
}

/** What a member changes of their ballot. */
export type Vote = { readonly move: string } | { readonly wish: Wish } | 'withdraw';

export const TALLY = z.object({
  /** How many plies had been played. */
  ply: z.number(),
  voters: z.number(),
  /** The leading moves, best first. */
  moves: z.array(z.object({ move: z.string(), votes: z.number() })),
  otherVotes: z.number(),
  wishes: z.record(WISH, z.number()),
  /** How many it took to carry a wish. */
  needed: z.number(),
  carried: MOTION.optional(),
  /** How many voted on each side's last move, this one included. */
  turnouts: z.record(COLOR, z.number()),
  /** Absent if nobody voted for a move, or the wish ends the game. */
  played: z.string().optional(),
});

export type Tally = z.infer<typeof TALLY>;

export const NO_BALLOT: Ballot = { move: null, wish: null };

const MOST_MOVES_TOLD = 5;

/** Voting for a move is a change of mind about ending the game, but goes with a mere offer of a draw. */
export function revised(ballot: Ballot, vote: Vote, game: Game): Ballot {
  if (vote === 'withdraw') return NO_BALLOT;
  if ('wish' in vote) return { move: ballot.move, wish: vote.wish };
  return { move: vote.move, wish: ballot.wish === 'draw' && !endsGame('draw', game) ? 'draw' : null };
}

/**
 * The most votes win. Of moves with equally many, the one that had them all first wins. A wish needs more than half
 * of all voters, so that a few cannot end the game while the rest are split among moves, and more than half of those
 * who voted on the team's last move, so that they cannot while the rest are asleep.
 */
export function count(ballots: readonly CastBallot[], game: Game, last?: Tally): Tally {
  const byMove = new Map<string, { move: string; votes: number; lastId: bigint }>();
  for (const { move, moveId } of ballots) {
    if (move === null) continue;
    const { votes = 0, lastId = 0n } = byMove.get(move) ?? {};
    byMove.set(move, { move, votes: votes + 1, lastId: BigInt(moveId) > lastId ? BigInt(moveId) : lastId });
  }
  const ranked = [...byMove.values()].sort((a, b) => b.votes - a.votes || Number(a.lastId - b.lastId));
  const backing = (wanted: Wish): number => ballots.filter(({ wish }) => wish === wanted).length;
  const turnouts = last?.turnouts ?? { white: 0, black: 0 };
  const needed = Math.floor(Math.max(ballots.length, turnouts[turnOf(game)]) / 2) + 1;
  const carried = MOTION.options.find((wish) => backing(wish) >= needed);
  const played = carried && endsGame(carried, game) ? undefined : ranked[0]?.move;
  return {
    ply: game.history.length,
    voters: ballots.length,
    moves: ranked.slice(0, MOST_MOVES_TOLD).map(({ move, votes }) => ({ move, votes })),
    otherVotes: ranked.slice(MOST_MOVES_TOLD).reduce((sum, { votes }) => sum + votes, 0),
    wishes: { draw: backing('draw'), resign: backing('resign'), decline: backing('decline') },
    needed,
    carried,
    played,
    turnouts: played ? { ...turnouts, [turnOf(game)]: ballots.length } : turnouts,
  };
}

/** What the team to move does, in order. */
export function actionsOf({ carried, played }: Tally, game: Game): PlayerAction[] {
  const by = game.players[turnOf(game)].id;
  return [
    ...(carried ? [{ type: carried, by }] : []),
    ...(played ? [{ type: 'move', by, move: restoreMove(played) } as const] : []),
  ];
}

export function endsGame(wish: z.infer<typeof MOTION>, game: Game): boolean {
  return (
    wish === 'resign' ||
    drawClaim(game.history) !== undefined ||
    openOffer(game, 'draw')?.by === opposite(turnOf(game))
  );
}
