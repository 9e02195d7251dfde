import { type ByColor, byColor, type Color } from '../../src/chess/color.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { makePgn } from '../../src/chess/notation/pgn-writer.js';
import { STANDARD_START, VARIANT_NAMES, type Variant } from '../../src/chess/variant.js';
import { sansOf } from '../random-games.js';
import { clockText, dateAndTime, type Ending, type SiteGame, type Speed } from './model.js';

/** How many plies of a game in play are kept back, and how many of its first are served at once. */
const DELAY = { plies: 3, after: 5 };

const STATUS: Record<Ending, string> = {
  mate: 'mate',
  resign: 'resign',
  time: 'outoftime',
  abandoned: 'timeout',
  stalemate: 'stalemate',
  agreed: 'draw',
  aborted: 'aborted',
};

const TERMINATION: Partial<Record<Ending, string>> = {
  time: 'Time forfeit',
  abandoned: 'Time forfeit',
  aborted: 'Abandoned',
};

const VARIANT_KEYS: Partial<Record<Variant, string>> = {
  kingofthehill: 'kingOfTheHill',
  threecheck: 'threeCheck',
  racingkings: 'racingKings',
};

export function lichessSpeed({ clock }: SiteGame): Speed {
  if ('days' in clock) return 'correspondence';
  const seconds = clock.initial + 40 * clock.increment;
  return seconds < 180 ? 'bullet' : seconds < 480 ? 'blitz' : seconds < 1500 ? 'rapid' : 'classical';
}

function served({ history, isInPlay }: SiteGame): SiteGame['history'] {
  return isInPlay
    ? history.upTo(Math.min(history.length, Math.max(DELAY.after, history.length - DELAY.plies)))
    : history;
}

function isSetUp({ variant, history }: SiteGame): boolean {
  return variant === 'standard' && !history.start.repeats(STANDARD_START);
}

export function lichessPgn(game: SiteGame, ratings: ByColor<number>, hasClocks: boolean): string {
  const { clock, ending, variant, result } = game;
  const history = served(game);
  const [date, time] = dateAndTime(game.startedAt);
  const name = (color: Color): string => {
    const side = game.given[color];
    const isComputer = typeof side === 'object' && 'aiLevel' in side;
    return game.nameOf(color) ?? (isComputer ? `lichess AI level ${side.aiLevel}` : 'Anonymous');
  };
  const elo = byColor((color) => (game.nameOf(color) ? String(ratings[color]) : '?'));
  const tags = {
    Event: `${game.rated ? 'Rated' : 'Casual'} ${lichessSpeed(game)} game`,
    Site: game.url,
    Date: date,
    Round: '-',
    White: name('white'),
    Black: name('black'),
    GameId: game.id,
    UTCDate: date,
    UTCTime: time,
    WhiteElo: elo.white,
    BlackElo: elo.black,
    Variant: isSetUp(game) ? 'From Position' : VARIANT_NAMES[variant],
    TimeControl: 'days' in clock ? '-' : `${clock.initial}+${clock.increment}`,
    Termination: ending ? (TERMINATION[ending] ?? 'Normal') : 'Unterminated',
  };
  const annotations = history.moves.map((_, ply) => {
    const left = hasClocks ? game.secondsLeft(ply) : undefined;
    return left === undefined ? undefined : { comment: `[%clk ${clockText(left)}]` };
  });
  return `${makePgn({ tags, variant, history, result, annotations })}\n`;
}

export function lichessJson(
  game: SiteGame,
  ratings: ByColor<number>,
  wanted: { clocks: boolean; pgn: boolean },
): object {
  const { id, rated, clock, ending, variant } = game;
  const history = served(game);
  const player = (color: Color): object => {
    const [side, name] = [game.given[color], game.nameOf(color)];
    if (name) return { user: { name, id: name.toLowerCase() }, rating: ratings[color] };
    return typeof side === 'object' && 'aiLevel' in side ? side : {};
  };
  const key = VARIANT_KEYS[variant] ?? variant;
  const timing =
    'days' in clock
      ? { daysPerTurn: clock.days }
      : {
          clock: { ...clock, totalTime: clock.initial + 40 * clock.increment },
          clocks: wanted.clocks
            ? history.moves.map((_, ply) => Math.round(game.secondsLeft(ply)! * 100))
            : undefined,
        };
  return {
    id,
    rated,
    variant: isSetUp(game) ? 'fromPosition' : key,
    speed: lichessSpeed(game),
    perf: variant === 'standard' ? lichessSpeed(game) : key,
    createdAt: game.startedAt,
    lastMoveAt: game.endedAt,
    status: ending ? STATUS[ending] : 'started',
    players: byColor(player),
    initialFen: isSetUp(game) || variant === 'chess960' ? makeFen(history.start) : undefined,
    winner: game.winner,
    moves: sansOf(history).join(' '),
    pgn: wanted.pgn ? lichessPgn(game, ratings, wanted.clocks) : undefined,
    ...timing,
  };
}
