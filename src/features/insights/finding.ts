// The one weakness, if any, that the games can bear.
import { chanceOfAsMany, chanceOfLower } from './chance.js';
import { type CountedGame, counted, type Figures, isIn, type Score, scoreOf } from './figures.js';

export type Finding =
  /** `rest` is what it was compared with: the other games, or for an opening the others with that colour. */
  | { readonly kind: 'score'; readonly score: Score; readonly rest: Score }
  /** Of the games against people that had a live clock. */
  | { readonly kind: 'flags'; readonly lost: OnTime; readonly won: OnTime }
  | { readonly kind: 'slow-start'; readonly slower: number; readonly games: number };

interface OnTime {
  readonly onTime: number;
  readonly games: number;
}

interface Suspicion {
  readonly finding: Finding;
  /** Undefined if there was too little to test. */
  readonly chance: number | undefined;
}

/** At most this share of the players who have no weakness are told of one. The tests divide it among them. */
const FALSE_ALARMS = 0.05;
/** A smaller gap is nobody's fault: everyone scores about this much less with Black, and openings differ as much. */
const MARGIN = 0.06;
/** Someone who was met this often is a stratum of their own. */
const REGULAR = 10;
const POINTS = { win: 1, draw: 0.5, loss: 0 } as const;

/** `too-few` if no comparison could be made at all. */
export function* findingIn(
  games: readonly CountedGame[],
  { colors, openings, speeds }: Figures,
): Generator<void, Finding | 'nothing' | 'too-few'> {
  const fields = fieldsOf(games);
  yield;
  const suspicions = [flags(games, fields), slowStart(games)];
  for (const score of [...openings, ...speeds, ...colors]) {
    yield;
    suspicions.push(lowScore(games, fields, score));
  }
  const tested = suspicions.flatMap(({ finding, chance }) =>
    chance === undefined ? [] : { finding, chance },
  );
  const [surest] = tested.sort((a, b) => a.chance - b.chance);
  if (!surest) return 'too-few';
  return surest.chance <= FALSE_ALARMS / tested.length ? surest.finding : 'nothing';
}

/**
 * The opposition that each game was played against. Games are compared only within one, so that an opening which is
 * kept for a strong friend, or a clock that is used on one site, is not blamed for the opponents.
 */
function fieldsOf(games: readonly CountedGame[]): string[] {
  const met = new Map(counted(games.map(({ opponentId }) => opponentId)));
  return games.map(({ source, opponent, opponentId }) =>
    opponentId && (opponent === 'computer' || met.get(opponentId)! >= REGULAR)
      ? opponentId
      : `${source} ${opponent}`,
  );
}

function lowScore(games: readonly CountedGame[], fields: readonly string[], score: Score): Suspicion {
  const { color, opening, speed } = score.group;
  const isComparable = (game: CountedGame): boolean =>
    opening ? game.color === color : !speed || game.speed !== undefined;
  const observations = games.flatMap((game, index) =>
    isComparable(game)
      ? {
          stratum: `${fields[index]} ${speed ? game.color : game.speed}`,
          isInGroup: isIn(score.group, game),
          value: POINTS[game.result],
        }
      : [],
  );
  const rest = scoreOf(
    games.filter((game) => isComparable(game) && !isIn(score.group, game)),
    {},
  );
  const chance = chanceOfLower(observations, MARGIN);
  // The answer quotes the plain scores, so they must tell the same story as the strata.
  const isPlain = shareOf(score) < shareOf(rest);
  return { finding: { kind: 'score', score, rest }, chance: isPlain ? chance : chance && 1 };
}

export function shareOf({ wins, draws, games }: Score): number {
  return (wins + draws / 2) / games;
}

/** Compares shares and not counts, since one who loses more games loses more of every kind. */
function flags(games: readonly CountedGame[], fields: readonly string[]): Suspicion {
  const observations = games.flatMap(({ result, speed, opponent, ending }, index) =>
    result !== 'draw' && speed && speed !== 'slow' && opponent !== 'computer'
      ? {
          stratum: `${fields[index]} ${speed}`,
          isInGroup: result === 'win',
          value: Number(ending === 'time'),
        }
      : [],
  );
  const onTime = (isWin: boolean): OnTime => {
    const some = observations.filter(({ isInGroup }) => isInGroup === isWin);
    return { onTime: some.filter(({ value }) => value > 0).length, games: some.length };
  };
  return {
    finding: { kind: 'flags', lost: onTime(false), won: onTime(true) },
    chance: chanceOfLower(observations, MARGIN),
  };
}

function slowStart(games: readonly CountedGame[]): Suspicion {
  const leads = games.flatMap(({ time, opponent }) =>
    time && opponent !== 'computer' ? time.own[0]! - time.theirs[0]! : [],
  );
  // Most players are somewhat slower or faster than the next. It costs something only from a twentieth of the clock on.
  const slower = leads.filter((lead) => lead > 0.05).length;
  return {
    finding: { kind: 'slow-start', slower, games: leads.length },
    chance: chanceOfAsMany(slower, leads.length, 0.5),
  };
}
