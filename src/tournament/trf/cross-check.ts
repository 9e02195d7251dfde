import { type RoundResult, totalPoints } from '../tournament.js';
import type { TrfCause, TrfFault } from './fault.js';
import type { PlayerLine } from './player-line.js';

/** By pairing number, in the file's order. */
export type PlayerLines = ReadonlyMap<number, PlayerLine>;

type Paired = Exclude<RoundResult, { kind: 'bye' }>;

/** A file says each thing twice, so a slip or a misreading shows as a disagreement. Games come first: they say more. */
export function crossCheck(players: PlayerLines, roundsPaired: number): TrfFault | undefined {
  const checks = [
    (player: PlayerLine) => checkOpponents(player, players),
    (player: PlayerLine) => checkGames(player, players),
    (player: PlayerLine) => checkByes(player, roundsPaired) ?? checkPoints(player, roundsPaired),
  ];
  for (const check of checks) {
    for (const player of players.values()) {
      const cause = check(player);
      if (cause) return { ...cause, line: player.line };
    }
  }
  return undefined;
}

function gamesOf({ cells }: PlayerLine): { game: Paired; round: number }[] {
  return cells.flatMap((game, index) => (game && game.kind !== 'bye' ? [{ game, round: index + 1 }] : []));
}

function checkOpponents(player: PlayerLine, players: PlayerLines): TrfCause | undefined {
  for (const { game, round } of gamesOf(player)) {
    if (game.opponent === player.number) return { code: 'own-opponent', round };
    if (!players.has(game.opponent)) return { code: 'unknown-player', player: game.opponent };
  }
  return undefined;
}

function checkGames(player: PlayerLine, players: PlayerLines): TrfCause | undefined {
  for (const { game, round } of gamesOf(player)) {
    const { number: opponent, line: otherLine, cells } = players.get(game.opponent)!;
    const about = disagreement(player.number, game, cells[round - 1]);
    if (about) return { code: 'sides-differ', about, round, player: player.number, opponent, otherLine };
  }
  return undefined;
}

function disagreement(
  player: number,
  game: Paired,
  other: RoundResult | undefined,
): 'opponent' | 'color' | 'result' | undefined {
  if (!other || other.kind === 'bye' || other.opponent !== player) return 'opponent';
  if (game.color && game.color === other.color) return 'color';
  // An arbiter may give out less than the whole point, but never more.
  return game.kind !== other.kind || totalPoints([game, other]) > 1 ? 'result' : undefined;
}

/** Out of its columns, a short line has lost its blank rounds. No opponent vouches for the round of a last bye. */
function checkByes({ isInColumns, cells }: PlayerLine, roundsPaired: number): TrfCause | undefined {
  const isDoubtful = !isInColumns && cells.length < roundsPaired && cells.at(-1)?.kind === 'bye';
  return isDoubtful ? { code: 'doubtful-bye' } : undefined;
}

/** The column may or may not count the byes that are marked ahead. */
function checkPoints({ points: stated, cells }: PlayerLine, roundsPaired: number): TrfCause | undefined {
  const after = (rounds: number): number =>
    totalPoints(cells.slice(0, rounds).filter((cell) => cell !== undefined));
  if (stated === undefined || [roundsPaired, roundsPaired + 1, Infinity].map(after).includes(stated))
    return undefined;
  return { code: 'wrong-points', stated, counted: after(roundsPaired) };
}
