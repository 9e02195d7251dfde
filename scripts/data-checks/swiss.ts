import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { unwrap } from '../../src/support/result.js';
import { bergerRound } from '../../src/tournament/berger.js';
import { standings } from '../../src/tournament/standings.js';
import { pairSwiss } from '../../src/tournament/swiss/pair.js';
import {
  type RoundPairing,
  roundsPaired,
  type Tournament,
  wasEntered,
} from '../../src/tournament/tournament.js';
import { readTrf } from '../../src/tournament/trf/reader.js';
import { rowsOf } from './table.js';

interface Comparison {
  readonly name: string;
  readonly found: unknown;
  readonly expected: unknown;
}

/** Returns a line for each disagreement. */
export function checkSwiss(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.trf'));
  return [
    ...report(
      `rounds of ${files.length} tournaments`,
      files.flatMap((file) => roundsIn(folder, file)),
    ),
    ...report('tie-break rows', tieBreaksIn(folder)),
    ...report('tie-break rows of real tournaments', tieBreaksIn(`${folder}/real`)),
    ...report('Berger rounds', bergerRoundsIn(folder)),
  ];
}

function report(subject: string, comparisons: readonly Comparison[]): string[] {
  const wrong = comparisons.filter(({ found, expected }) => !isDeepStrictEqual(found, expected));
  console.log(`swiss: ${comparisons.length - wrong.length} of ${comparisons.length} ${subject} agree`);
  if (comparisons.length === 0) return [`No ${subject} were found`];
  return wrong.map(
    ({ name, found, expected }) => `${name}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`,
  );
}

function tournamentIn(path: string): Tournament {
  return unwrap(readTrf(readFileSync(path, 'utf8')));
}

function roundsIn(folder: string, file: string): Comparison[] {
  const tournament = tournamentIn(`${folder}/${file}`);
  return Array.from({ length: roundsPaired(tournament.players) }, (_, index) => {
    // The pairing sees the earlier rounds, and who is left out of this one.
    const players = tournament.players.map((card) => ({
      ...card,
      rounds: card.rounds.filter((result, at) => at < index || (at === index && !wasEntered(result))),
    }));
    const pairing = pairSwiss({ ...tournament, players }, index + 1);
    return {
      name: `${file}, round ${index + 1}`,
      found: pairing.ok && { ...pairing.value, pairs: pairing.value.pairs.toSorted(([a], [b]) => a - b) },
      expected: pairingIn(tournament, index),
    };
  });
}

/** In the order of White's numbers, since a file does not hold the boards. */
function pairingIn({ players }: Tournament, index: number): RoundPairing {
  const results = players.map(({ number, rounds }) => ({ number, result: rounds[index] }));
  return {
    pairs: results.flatMap(({ number, result }) =>
      result && result.kind !== 'bye' && result.color === 'white' ? [[number, result.opponent] as const] : [],
    ),
    bye: results.find(({ result }) => result?.kind === 'bye' && result.bye === 'pairing')?.number,
  };
}

function tieBreaksIn(folder: string): Comparison[] {
  const rows = rowsOf(`${folder}/tiebreaks.tsv`);
  const files = [...new Set(rows.map(([file]) => file))];
  const tables = new Map(files.map((file) => [file, standings(tournamentIn(`${folder}/${file}`))]));
  return rows.map(([file, player, ...values]) => {
    const row = tables.get(file)?.find((standing) => standing.player === Number(player));
    // A round robin's Buchholz is left blank.
    const isGiven = (_: unknown, column: number): boolean => values[column] !== '';
    return {
      name: `${file}, player ${player}`,
      found: [row?.points, row?.buchholzCut1, row?.buchholz, row?.sonnebornBerger].filter(isGiven),
      expected: values.filter(isGiven).map(Number),
    };
  });
}

function bergerRoundsIn(folder: string): Comparison[] {
  return rowsOf(`${folder}/berger.tsv`).map(([players, round, expected]) => ({
    name: `Berger, ${players} players, round ${round}`,
    found: bergerRound(Number(players), Number(round))
      .pairs.map((pair) => pair.join('-'))
      .join(' '),
    expected,
  }));
}
