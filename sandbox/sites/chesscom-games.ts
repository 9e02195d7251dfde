import { type ByColor, byColor, type Color } from '../../src/chess/color.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { makePgn } from '../../src/chess/notation/pgn-writer.js';
import { clockText, dateAndTime, type Ending, type SiteGame, type Speed } from './model.js';

/** The code of a side that did not win, and how the PGN words it. */
const ENDINGS: Record<Ending, readonly [code: string, words: string]> = {
  mate: ['checkmated', 'by checkmate'],
  resign: ['resigned', 'by resignation'],
  time: ['timeout', 'on time'],
  abandoned: ['abandoned', '- game abandoned'],
  aborted: ['abandoned', '- game abandoned'],
  stalemate: ['stalemate', 'by stalemate'],
  agreed: ['agreed', 'by agreement'],
};

export const inSeconds = (at: number): number => Math.floor(at / 1000);

export function chesscomSpeed({ clock }: SiteGame): Speed {
  if ('days' in clock) return 'daily';
  const seconds = clock.initial + 40 * clock.increment;
  return seconds < 180 ? 'bullet' : seconds < 600 ? 'blitz' : 'rapid';
}

function timeControl({ clock }: SiteGame): string {
  if ('days' in clock) return `1/${clock.days * 86_400}`;
  return clock.increment > 0 ? `${clock.initial}+${clock.increment}` : `${clock.initial}`;
}

function pgnOf(game: SiteGame, ratings: ByColor<number>): string {
  const { history, variant, result, ending, winner } = game;
  const [date, time] = dateAndTime(game.startedAt);
  const [endDate, endTime] = dateAndTime(game.endedAt);
  const tags = {
    Event: 'days' in game.clock ? "Let's Play!" : 'Live Chess',
    Site: 'Chess.com',
    Date: date,
    Round: '-',
    White: game.nameOf('white'),
    Black: game.nameOf('black'),
    CurrentPosition: makeFen(history.position),
    Timezone: 'UTC',
    UTCDate: date,
    UTCTime: time,
    WhiteElo: String(ratings.white),
    BlackElo: String(ratings.black),
    TimeControl: timeControl(game),
    Link: game.url,
    ...(ending && {
      Termination: `${winner ? `${game.nameOf(winner)} won` : 'Game drawn'} ${ENDINGS[ending][1]}`,
      EndDate: endDate,
      EndTime: endTime,
    }),
  };
  const annotations = history.moves.map((_, ply) => {
    const left = game.secondsLeft(ply);
    if (left === undefined) return undefined;
    const tenths = Math.floor(left * 10) % 10;
    return { comment: `[%clk ${clockText(left)}${tenths ? `.${tenths}` : ''}]` };
  });
  return makePgn({ tags, variant, history, result, annotations });
}

/** A game of a month, or one in play, whose players are only addresses. */
export function chesscomJson(game: SiteGame, ratings: ByColor<number>): object {
  const { url, rated, history, clock, ending, variant } = game;
  const address = (color: Color): string =>
    `https://api.chess.com/pub/player/${game.nameOf(color)?.toLowerCase()}`;
  const shared = {
    url,
    pgn: pgnOf(game, ratings),
    fen: makeFen(history.position),
    time_control: timeControl(game),
    time_class: chesscomSpeed(game),
    rules: variant === 'standard' ? 'chess' : variant,
    rated,
    start_time: 'days' in clock ? inSeconds(game.startedAt) : undefined,
  };
  const last = inSeconds(game.endedAt);
  if (!ending) {
    const moveBy = last + ('days' in clock ? clock.days * 86_400 : 0);
    return {
      ...shared,
      ...byColor(address),
      turn: history.position.turn,
      move_by: moveBy,
      last_activity: last,
    };
  }
  const player = (color: Color): object => ({
    username: game.nameOf(color),
    rating: ratings[color],
    result: game.winner === color ? 'win' : ENDINGS[ending][0],
    '@id': address(color),
  });
  return { ...shared, ...byColor(player), end_time: last };
}
