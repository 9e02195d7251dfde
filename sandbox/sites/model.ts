import type { ByColor, Color } from '../../src/chess/color.js';
import type { History } from '../../src/chess/history.js';
import { readPgn } from '../../src/chess/notation/pgn-reader.js';
import { makePgn, type PgnResult } from '../../src/chess/notation/pgn-writer.js';
import { VARIANT_NAMES, type Variant } from '../../src/chess/variant.js';

/** Each site knows its own of these: `classical` and `correspondence` are Lichess's, and `daily` is Chess.com's. */
export type Speed = 'bullet' | 'blitz' | 'rapid' | 'classical' | 'correspondence' | 'daily';

/** A bare number is a settled rating. */
export type Rating = number | { readonly rating: number; readonly rd?: number; readonly games?: number };

export interface Account {
  /** Chess.com's `player_id`. */
  readonly number: number;
  readonly joinedAt: number;
  /** Change it with the double's `rename`. */
  name: string;
  /** Only Lichess shows a bio. */
  bio: string | undefined;
  location: string | undefined;
  ratings: Partial<Record<Speed, Rating>>;
  standing: 'good' | 'closed' | 'marked';
  hidesBio: boolean;
}

export type AccountTraits = Partial<Omit<Account, 'number' | 'name'>>;

export function ratingOf(given: Rating): { rating: number; rd: number; games: number } {
  return { rd: 50, games: 200, ...(typeof given === 'number' ? { rating: given } : given) };
}

/** In seconds, or days a move. */
export type Clock = { readonly initial: number; readonly increment: number } | { readonly days: number };

export type Ending = 'mate' | 'resign' | 'time' | 'abandoned' | 'stalemate' | 'agreed' | 'aborted';

/** A name, whether or not it has an account. Only Lichess has the computer and players with no name. */
export type Side = string | Account | { readonly aiLevel: number } | { readonly isAnonymous: true };

export interface GameGiven {
  readonly white: Side;
  readonly black: Side;
  /** One of these two. A PGN gives its moves, start, variant and result, and the site writes its own tags. */
  readonly pgn?: string;
  readonly moves?: string | History;
  readonly id?: string;
  /** `*` is a game in play. The default is the PGN's own, or with `moves` 1-0. */
  readonly result?: PgnResult;
  /** By default what the board and the result suggest. */
  readonly ending?: Ending;
  /** For a game in play, its last move. */
  readonly endedAt?: number;
  /** Also `300+3`. The default is that, or three days for a game in play on Chess.com. */
  readonly clock?: Clock | `${number}+${number}`;
  /** The seconds that its player had left after each ply. By default each move takes a steady share. */
  readonly clocks?: readonly number[];
  readonly variant?: Variant;
  readonly rated?: boolean;
  readonly ratings?: Partial<ByColor<number>>;
}

export interface Played {
  readonly history: History;
  readonly variant: Variant;
  readonly result: PgnResult;
}

/** A game on a site. One in play can go on and end. */
export class SiteGame {
  history: History;
  result: PgnResult;
  endedAt: number;
  readonly startedAt: number;
  readonly variant: Variant;
  readonly rated: boolean;
  private statedEnding: Ending | undefined;

  constructor(
    readonly id: string,
    readonly url: string,
    readonly clock: Clock,
    readonly given: GameGiven,
    played: Played,
    private readonly now: () => number,
  ) {
    ({ history: this.history, variant: this.variant, result: this.result } = played);
    this.endedAt = given.endedAt ?? now();
    this.startedAt = this.endedAt - (this.history.length + 1) * 3000;
    this.rated = given.rated ?? true;
    this.statedEnding = given.ending;
  }

  get isInPlay(): boolean {
    return this.result === '*' && this.statedEnding !== 'aborted';
  }

  get winner(): Color | undefined {
    return this.result === '1-0' ? 'white' : this.result === '0-1' ? 'black' : undefined;
  }

  get ending(): Ending | undefined {
    if (this.isInPlay) return undefined;
    const isStuck = this.history.position.legalMoves().length === 0;
    if (this.winner) return this.statedEnding ?? (isStuck ? 'mate' : 'resign');
    return this.statedEnding ?? (isStuck ? 'stalemate' : 'agreed');
  }

  nameOf(color: Color): string | undefined {
    const side = this.given[color];
    return typeof side === 'string' ? side : 'name' in side ? side.name : undefined;
  }

  /** Plays on, by moves such as `Nf3 Nc6`. */
  play(moves: string): void {
    const sofar = makePgn({ tags: {}, variant: this.variant, history: this.history, result: '*' });
    this.history = readGame(sofar.replace(/\*\s*$/, moves)).history;
    this.endedAt = this.now();
  }

  finish(result: Exclude<PgnResult, '*'>, ending?: Ending): void {
    this.result = result;
    this.statedEnding = ending;
    this.endedAt = this.now();
  }

  /** The seconds that its player had left after this ply, from 0. */
  secondsLeft(ply: number): number | undefined {
    if ('days' in this.clock) return undefined;
    const { initial, increment } = this.clock;
    return this.given.clocks?.[ply] ?? increment + (initial - increment) * 0.96 ** Math.floor(ply / 2);
  }
}

export function playedOf({ pgn, moves = '', variant, result }: GameGiven): Played {
  if (typeof moves !== 'string')
    return { history: moves, variant: variant ?? moves.start.rules.name, result: result ?? '1-0' };
  const game = readGame(pgn ?? `[Variant "${VARIANT_NAMES[variant ?? 'standard']}"]\n\n${moves}`);
  return { ...game, result: result ?? (pgn ? game.result : '1-0') };
}

export function clockOf(given: NonNullable<GameGiven['clock']>): Clock {
  if (typeof given !== 'string') return given;
  const [initial = 0, increment = 0] = given.split('+').map(Number);
  return { initial, increment };
}

/** As a `[%clk]` comment has it. */
export function clockText(seconds: number): string {
  return new Date(Math.floor(seconds) * 1000).toISOString().slice(12, 19);
}

/** As PGN tags have them. */
export function dateAndTime(at: number): [date: string, time: string] {
  const text = new Date(at).toISOString();
  return [text.slice(0, 10).replaceAll('-', '.'), text.slice(11, 19)];
}

function readGame(pgn: string): Played {
  const [entry] = readPgn(pgn);
  if (!entry?.game.ok) throw new Error(`A site's double cannot read this game: ${pgn}`);
  return entry.game.value;
}
