import { describe, expect, it } from 'vitest';
import type { Color } from '../../src/chess/color.js';
import { makePgn } from '../../src/chess/notation/pgn-writer.js';
import { deadline, timeLeft } from '../../src/game/clock.js';
import { type GameTerms, turnOf } from '../../src/game/game.js';
import { parseEventTag } from '../../src/service/stored-values.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { exportedPgn } from '../../src/text/exported-pgn.js';
import { Scenario } from '../helpers/game.js';

function simul(host: Color, terms: Partial<GameTerms> = {}): Scenario {
  return new Scenario('start', '20+30', {
    isMandatory: true,
    event: { name: 'Simul', simulHost: host },
    extraTime: { [host]: 40 * MINUTE },
    ...terms,
  });
}

const dueIn = ({ game, now }: Scenario): number => deadline(game.clock, turnOf(game))! - now;
const pgnOf = ({ game }: Scenario): string => makePgn(exportedPgn({ game, startedAt: 0 }));

describe("a simul's clocks", () => {
  it("runs the host's first move on their own clock, extra time included", () => {
    const board = simul('white');
    expect(dueIn(board)).toBe(60 * MINUTE);
    expect(board.after(25 * MINUTE).do({ type: 'tick' })).toBe('nothing-due');
    expect(timeLeft(board.game.clock, 'white', 'white', board.now)).toBe(35 * MINUTE);
    board.play('e4');
    expect(board.game.clock.remaining).toEqual({ white: 35 * MINUTE + 30 * SECOND, black: 20 * MINUTE });
  });

  it('does the same for a host with Black', () => {
    const board = simul('black');
    expect(dueIn(board)).toBe(5 * MINUTE);
    board.after(MINUTE).play('e4');
    expect(dueIn(board)).toBe(60 * MINUTE);
    board.after(10 * MINUTE).play('e5');
    expect(board.game.clock.remaining).toEqual({ white: 20 * MINUTE, black: 50 * MINUTE + 30 * SECOND });
  });

  it('gives the guest the usual countdown', () => {
    const board = simul('white').play('e4');
    expect(dueIn(board)).toBe(5 * MINUTE);
    board.after(6 * MINUTE).do({ type: 'tick' });
    expect(board.game.outcome).toEqual({ reason: 'no-show', winner: 'white' });
  });

  it('forfeits a host who lets the whole clock run out', () => {
    const board = simul('white');
    board.after(61 * MINUTE).do({ type: 'tick' });
    expect(board.game.outcome).toEqual({ reason: 'no-show', winner: 'black' });
  });

  it('has no takebacks', () => {
    expect(simul('white').play('e4 e5').do({ type: 'takeback', by: 'white' })).toBe('no-takebacks');
  });
});

describe('extra time', () => {
  it('does not lengthen the countdown of one who is no host', () => {
    expect(dueIn(simul('white', { event: { name: 'Odds' } }))).toBe(5 * MINUTE);
  });

  it('outlasts a takeback to the start', () => {
    const board = simul('white', { isMandatory: false }).after(MINUTE).play('e4');
    board.do({ type: 'takeback', by: 'white' });
    board.do({ type: 'accept', offer: 'takeback', by: 'black' });
    expect(board.game.clock.remaining).toEqual({ white: 60 * MINUTE, black: 20 * MINUTE });
  });

  it("is in the PGN as each side's time control", () => {
    const pgn = pgnOf(simul('white').after(MINUTE).play('e4 e5'));
    for (const tag of ['TimeControl "1200+30"', 'WhiteTimeControl "3600+30"', 'BlackTimeControl "1200+30"'])
      expect(pgn).toContain(`[${tag}]`);
    expect(pgn).toContain('1. e4 { [%clk 0:59:30] } 1... e5 { [%clk 0:20:00] }');
  });

  it('needs an event, in whose tag it is stored', () => {
    const { event } = simul('black').game;
    expect(parseEventTag(JSON.stringify(event))).toEqual({
      name: 'Simul',
      simulHost: 'black',
      extraTime: { black: 40 * MINUTE },
    });
    expect(() => new Scenario('start', '5+0', { extraTime: { white: MINUTE } })).toThrow(/event/);
  });
});

describe("a team match's game", () => {
  const event = { name: 'Match', round: '2', board: 3, teams: { white: 'The "A" \\ Team', black: 'Rooks' } };

  it('has its teams and board in the PGN', () => {
    const pgn = pgnOf(new Scenario('start', '5+0', { event: parseEventTag(JSON.stringify(event)) }));
    for (const tag of ['WhiteTeam "The \\"A\\" \\\\ Team"', 'BlackTeam "Rooks"', 'Board "3"'])
      expect(pgn).toContain(`[${tag}]`);
  });

  it('is the only kind with such tags', () => {
    expect(pgnOf(new Scenario('start', '5+0', { event: { name: 'Swiss' } }))).not.toMatch(/Team|WhiteTime/);
  });
});
