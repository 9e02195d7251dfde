import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangementOf, blameOf, readyUntil } from '../../../src/features/events/arrangement.js';
import type {
  Availability,
  ClubEvent,
  Effort,
  Entrant,
  EventState,
  Pairing,
} from '../../../src/features/events/event.js';
import { FORMAT } from '../../../src/features/events/formats/index.js';
import { dueAtBoards } from '../../../src/features/events/held-boards.js';
import { nextTeamRound, placeOfBoard, teamLines } from '../../../src/features/events/teams.js';
import { termsOf } from '../../../src/features/events/terms.js';
import { unwrap } from '../../../src/support/result.js';
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js';
import { BOARD_RESULTS, pointsFor } from '../../../src/tournament/board-result.js';
import { SCALE } from '../../helpers/scale.js';

const RUNS = { seed: 32, numRuns: 60 * SCALE };

function leagueOf(sizes: readonly number[], boards: number, double = false): EventState {
  const terms = unwrap(termsOf({ format: 'league', boards, double }, undefined));
  const entrants = sizes
    .flatMap((size, team) =>
      Array.from({ length: size }, (_, index) => ({ teamId: team + 1, boardOrder: index + 1 })),
    )
    .map(
      (one, index) => ({ ...one, id: index + 1, rating: 1500, status: 'ready', isInField: true }) as Entrant,
    );
  const rounds = FORMAT.league.roundsFor(sizes.length, terms);
  return {
    event: { terms, round: 0, rounds, phase: 'running' } as ClubEvent,
    teams: sizes.map((_, index) => ({
      id: index + 1,
      seed: index + 1,
      name: '',
      roleId: undefined,
      outlet: 'host',
      captain: undefined,
    })),
    entrants,
    pairings: [],
    availability: [],
    efforts: [],
  };
}

function paired(state: EventState, more: (index: number) => Partial<Pairing>): EventState {
  const added = nextTeamRound(state).map(
    (one, index) =>
      ({ ...one, id: state.pairings.length + index + 1, ...(!one.bye && more(index)) }) as Pairing,
  );
  return {
    ...state,
    event: { ...state.event, round: state.event.round + 1 },
    pairings: [...state.pairings, ...added],
  };
}

const sizes = (most: number) => fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 2, maxLength: most });

test('in any league each pair of teams meets once a cycle, nobody sits twice, colours alternate, and no point is lost', () => {
  const results = fc.array(fc.constantFrom(...BOARD_RESULTS), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(
      sizes(16),
      fc.integer({ min: 1, max: 12 }),
      fc.boolean(),
      results,
      (teams, boards, double, marks) => {
        let state = leagueOf(teams, boards, double);
        while (state.event.round < state.event.rounds!)
          state = paired(state, (index) => ({ result: marks[(index + state.event.round) % 7] }));
        const teamOf = (id: number | undefined) => state.entrants[(id ?? 0) - 1]?.teamId;
        const seats = state.pairings.flatMap(({ round, white, black }) =>
          [white, black].flatMap((id) => (id ? `${round} ${id}` : [])),
        );
        expect(new Set(seats).size).toBe(seats.length);

        const tops = state.pairings.filter(
          ({ board }) => placeOfBoard(state.event.terms, board!).board === 1,
        );
        const meetings = tops.map(({ white, black }) =>
          (double
            ? [teamOf(white), teamOf(black)]
            : [teamOf(white), teamOf(black)].sort((a, b) => a! - b!)
          ).join(),
        );
        expect([meetings.length, new Set(meetings).size]).toEqual(
          [2, 2].map(() => (teams.length * (teams.length - 1)) / (double ? 1 : 2)),
        );
        const astray = state.pairings.filter(({ round, board, white, black }) => {
          const place = placeOfBoard(state.event.terms, board!).board;
          const top = tops.find((one) => one.round === round && one.board === board! - place + 1)!;
          const isInOrder = [white, black ?? white].every(
            (id) => state.entrants[id - 1]!.boardOrder === place,
          );
          return !isInOrder || (black && teamOf(place % 2 ? white : black) !== teamOf(top.white));
        });
        expect(astray).toEqual([]);

        const scored = teams.map(() => 0);
        for (const pairing of state.pairings)
          for (const color of ['white', 'black'] as const)
            if (pairing[color])
              scored[teamOf(pairing[color])! - 1]! += pairing.bye ? 1 : pointsFor(color, pairing.result!);
        expect(
          teamLines(state)
            .sort((a, b) => a.team.id - b.team.id)
            .map(({ gamePoints }) => gamePoints),
        ).toEqual(scored);
      },
    ),
    RUNS,
  );
});

test('however reserves answer, every board is opened or forfeited, and none is forfeited while one would play', () => {
  const replies = fc.array(fc.constantFrom('in', 'out', undefined), { minLength: 28, maxLength: 28 });
  fc.assert(
    fc.property(sizes(2), fc.integer({ min: 1, max: 6 }), replies, (teams, boards, says) => {
      let state = paired(leagueOf(teams, boards), () => ({ isHeld: true }));
      const answer = (entrant: number, given: Availability['answer'], givenAt: number) => {
        const others = state.availability.filter((one) => one.entrant !== entrant);
        state = { ...state, availability: [...others, { round: 1, entrant, answer: given, givenAt }] };
      };
      const change = ({ id }: Pairing, fields: Partial<Pairing>) => {
        state = {
          ...state,
          pairings: state.pairings.map((one) => (one.id === id ? { ...one, ...fields } : one)),
        };
      };
      const regulars = state.pairings.flatMap(({ white, black }) => (black ? [white, black] : []));
      const absent = regulars.filter((id) => says[id - 1] === 'out');
      for (const id of absent) answer(id, 'out', 0);
      const [asked, lost]: [number[], number[]] = [[], []];
      for (let now = 0; Number.isFinite(now); ) {
        const { changes, until } = dueAtBoards(state, { now, steady: now, afterDowntime: (date) => date });
        for (const due of changes) {
          if (due.kind === 'ask')
            answer(due.entrant, says[asked[asked.push(due.entrant) - 1]! - 1] ?? 'asked', now);
          if (due.kind === 'pass-over') answer(due.entrant, 'silent', now);
          if (due.kind === 'seat') change(due.pairing, { [due.color]: due.entrant });
          if (due.kind === 'open' || due.kind === 'forfeit') change(due.pairing, { isHeld: false });
          if (due.kind === 'forfeit')
            lost.push(
              ...(['white', 'black'] as const).flatMap((color) =>
                due.isAbsent[color] ? due.pairing[color]! : [],
              ),
            );
        }
        if (changes.length === 0) now = until;
      }
      const seated = state.pairings.flatMap(({ white, black }) => [white, black ?? []]).flat();
      expect([
        state.pairings.filter(({ isHeld }) => isHeld),
        new Set(seated).size,
        new Set(asked).size,
      ]).toEqual([[], seated.length, asked.length]);
      for (const teamId of [1, 2]) {
        const own = (ids: number[]) => ids.filter((id) => state.entrants[id - 1]!.teamId === teamId);
        const willing = state.entrants.filter(
          (one) => one.teamId === teamId && one.boardOrder! > boards && says[one.id - 1] === 'in',
        );
        expect(own(lost)).toHaveLength(Math.max(0, own(absent).length - willing.length));
        expect(own(asked)).toEqual(own(asked).sort((a, b) => a - b));
      }
    }),
    { ...RUNS, numRuns: 300 * SCALE },
  );
});

test('the forfeit rule treats both colours alike, and never favours one who did nothing', () => {
  const event = {
    terms: unwrap(termsOf({ every: '7d' }, undefined)),
    countdown: { from: 0, to: 7 * DAY },
  } as ClubEvent;
  const deed = fc.record({
    entrant: fc.constantFrom(1, 2),
    kind: fc.constantFrom('proposed', 'accepted', 'ready' as const),
    after: fc.constantFrom(0, 10 * MINUTE, HOUR, 50 * HOUR),
  });
  fc.assert(
    fc.property(fc.array(deed, { maxLength: 6 }), (deeds) => {
      let [now, agreed] = [0, undefined as number | undefined];
      const efforts = deeds.map(({ entrant, kind, after }, index): Effort => {
        now += after;
        if (kind === 'accepted') agreed = now + HOUR;
        const time = kind === 'ready' ? readyUntil(agreed, now) : now + HOUR;
        return { id: index + 1, pairingId: 1, entrant, kind, time, madeAt: now, elapsed: now };
      });
      const blamed = (white: number, black: number) =>
        blameOf(
          arrangementOf(event, { id: 1, white, black, calledAt: 0 } as Pairing, efforts, {
            now: 14 * DAY,
            steady: 14 * DAY,
          }),
        ).isAbsent;
      const [one, other] = [blamed(1, 2), blamed(2, 1)];
      expect(one).toEqual({ white: other.black, black: other.white });
      const idle = [1, 2].map((id) => !deeds.some(({ entrant }) => entrant === id));
      expect(one.white || one.black).toBe(true);
      expect(idle.includes(true) ? [one.white, one.black] : idle).toEqual(idle);
    }),
    { ...RUNS, numRuns: 1000 * SCALE },
  );
});
