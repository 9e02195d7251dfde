import type { Color } from '../../chess/color.js';
import type { Bye, Tournament } from '../tournament.js';
import type { PairingRule, TrfCause } from './fault.js';
import { MOST_ROUNDS } from './player-line.js';
import { BYES } from './round-cell.js';
import { readTieBreakList, type TieBreakList } from './tie-break-list.js';

export interface Stated<Value> {
  readonly value: Value;
  readonly line: number;
}

interface Values {
  name: string;
  players: number;
  rounds: number;
  firstColor: Color;
  system: Tournament['system'];
  tieBreaks: TieBreakList;
}

/** Byes given outside the players' lines. With no `round` they are for the next. */
export interface ListedByes {
  readonly bye: Bye;
  readonly round: number | undefined;
  readonly players: readonly number[];
}

const FIRST_COLORS: Record<string, Color> = { white1: 'white', w: 'white', black1: 'black', b: 'black' };

/** The usual points, under their names in `162`, `XXS` and `BB?` lines. */
const USUAL_POINTS = new Map([
  ...['W', 'WW', 'BW', 'FW', 'F', 'FPB', 'P', 'PAB', 'BBW', 'BBU'].map((name) => [name, 1] as const),
  ...['D', 'WD', 'BD', 'H', 'HPB', 'BBD'].map((name) => [name, 0.5] as const),
  ...['L', 'WL', 'BL', 'FL', 'A', 'Z', 'ZPB', 'BBL', 'BBZ', 'BBF'].map((name) => [name, 0] as const),
]);

const MATCH_POINTS: Record<string, number> = { TW: 2, TD: 1, TL: 0, W: 2, D: 1, L: 0 };

/** What the lines other than the players' and the teams' say. */
export class Settings {
  readonly stated: { [Key in keyof Values]?: Stated<Values[Key]> } = {};
  readonly byes: Stated<ListedByes>[] = [];
  readonly rules: Stated<PairingRule>[] = [];
  /** Who is paired, if the file says. */
  entrants: 'players' | 'teams' | undefined;
  /** A line that gives teams points in another way than by their games, at 2 for a match won and 1 for a tie. */
  teamRule: number | undefined;

  /** Takes in a line's code and text. An unknown code is passed over, as the format asks. */
  read(code: string, text: string, line: number): TrfCause | undefined {
    if (text === '') return undefined;
    switch (code) {
      case '012':
        this.stated.name ??= { value: text, line };
        return undefined;
      case '062':
        return this.readCount('players', text, line);
      case '142':
      case 'XXR':
        return this.readCount('rounds', text, line);
      case '152':
      case 'XXC':
        return this.readConfiguration(text, line);
      case '092':
      case '192':
        return this.readSystem(code, text, line);
      case '202':
      case '212':
        return this.state('tieBreaks', readTieBreakList(text), line);
      case '240':
      case 'XXZ':
        return this.readByes(code === 'XXZ', text, line);
      case '250':
      case 'XXA':
        // An `XXA` line may give its player nothing.
        if (code === '250' || /\s.*[1-9]/.test(text.slice(0, 1000)))
          this.rules.push({ value: 'acceleration', line });
        return undefined;
      case '260':
      case 'XXP':
        this.rules.push({ value: 'forbidden-pairs', line });
        return undefined;
      case '320':
      case '330':
      case '362':
        if (isTeamRule(code, text)) this.teamRule ??= line;
        return undefined;
      case '299':
        return { code: 'other-points' };
      case '162':
      case 'XXS':
        return checkPoints(text);
      default:
        return /^BB[WDLZFU]$/.test(code) ? checkPoints(`${code} ${text}`) : undefined;
    }
  }

  private state<Key extends keyof Values>(key: Key, value: Values[Key], line: number): TrfCause | undefined {
    const stated: { [Known in Key]?: Stated<Values[Known]> } = this.stated;
    const earlier = stated[key];
    if (earlier && JSON.stringify(earlier.value) !== JSON.stringify(value))
      return { code: 'settings-differ', otherLine: earlier.line };
    stated[key] ??= { value, line };
    return undefined;
  }

  private readCount(key: 'players' | 'rounds', text: string, line: number): TrfCause | undefined {
    const count = /^\d+(?= |$)/.exec(text)?.[0];
    if (count === undefined) return { code: 'bad-setting', setting: 'count', text };
    // Programs write 0 for a count that they do not know.
    return Number(count) === 0 ? undefined : this.state(key, Number(count), line);
  }

  private readConfiguration(text: string, line: number): TrfCause | undefined {
    for (const word of text.toLowerCase().split(/ +/)) {
      if (word === 'rank') {
        this.rules.push({ value: 'order-by-rank', line });
        continue;
      }
      if (!Object.hasOwn(FIRST_COLORS, word)) return { code: 'bad-setting', setting: 'color', text };
      const fault = this.state('firstColor', FIRST_COLORS[word]!, line);
      if (fault) return fault;
    }
    return undefined;
  }

  /** `092` is free text, and `192` is one of FIDE's codes. */
  private readSystem(code: string, text: string, line: number): TrfCause | undefined {
    const [isTeams, isPlayers] = [/team/i.test(text), /individual/i.test(text)];
    if (isTeams !== isPlayers) this.entrants ??= isTeams ? 'teams' : 'players';
    if (/robin|berger|all.play.all/i.test(text)) return this.state('system', 'round-robin', line);
    if (/baku|(?<!non.?|not |no |un)accel/i.test(text)) this.rules.push({ value: 'acceleration', line });
    const isOther =
      code === '192'
        ? !/^FIDE_DUTCH(_202[56])?(_BAKU)?$/i.test(text)
        : /dubov|burstein|\blim\b|monrad|team|knock|scheveningen|double/i.test(text);
    if (isOther) this.rules.push({ value: 'other-system', line });
    return /swiss|dutch/i.test(text) ? this.state('system', 'swiss', line) : undefined;
  }

  /** `240 H 003 26 47` gives players 26 and 47 half a point in round 3. `XXZ 26 47` leaves them out of the next. */
  private readByes(isForNext: boolean, text: string, line: number): TrfCause | undefined {
    const words = text.toUpperCase().split(/ +/);
    const [letter = '', round] = isForNext ? ['Z', undefined] : [words.shift(), Number(words.shift())];
    const isRound = round === undefined || (Number.isInteger(round) && round >= 1 && round <= MOST_ROUNDS);
    if (!/^[FHZ]$/.test(letter) || !isRound || !words.every((word) => /^\d+$/.test(word)))
      return { code: 'bad-setting', setting: 'byes', text };
    this.byes.push({
      value: { bye: BYES[letter]!, round, players: words.map(Number).filter(Boolean) },
      line,
    });
    return undefined;
  }
}

/** `320` gives a bye's points and then who had it, `330` a match by forfeit, and `362` the points of a match. */
function isTeamRule(code: string, text: string): boolean {
  const words = text.toUpperCase().split(/ +/);
  if (code === '320') return words.slice(2).some((team) => Number(team) > 0);
  const isUnusual = (name: string, index: number): boolean =>
    Object.hasOwn(MATCH_POINTS, name) && MATCH_POINTS[name] !== Number(words[index + 1]);
  return code === '330' || words.some(isUnusual);
}

function checkPoints(text: string): TrfCause | undefined {
  const words = text.toUpperCase().split(/[ =]+/);
  // `X` is the value of a game with no result, which is never counted here.
  const isUsual = words.every(
    (name, index) => index % 2 === 1 || name === 'X' || USUAL_POINTS.get(name) === Number(words[index + 1]),
  );
  return isUsual ? undefined : { code: 'other-points' };
}
