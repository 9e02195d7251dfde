import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../support/user-error.js';
import { pairSwiss } from '../tournament/swiss/pair.js';
import type { Pair, RoundPairing, Tournament } from '../tournament/tournament.js';
import { readTrfToPair } from '../tournament/trf/next-round.js';
import { printLine } from './files.js';
import { tableLines } from './table.js';
import { maybeLastRoundText, nobodyToPairText, noLegalPairingText } from './trf-fault.js';
import { heading, namesIn, trfIn } from './trf-file.js';

/** Prints the next round of a Swiss. */
export async function printPairing(path: string, asJson: boolean): Promise<void> {
  const { tournament, round } = await trfIn(path, readTrfToPair);
  const pairing = pairSwiss(tournament, round);
  // Topscorers are freer in the last round, and a file with no count of rounds does not say which that is.
  if (
    tournament.rounds === undefined &&
    !isDeepStrictEqual(pairing, pairSwiss({ ...tournament, rounds: round }, round))
  )
    console.error(maybeLastRoundText(round));
  if (!pairing.ok) throw new UserError(noLegalPairingText(round));

  const { pairs, bye } = pairing.value;
  if (pairs.length === 0 && bye === undefined) throw new UserError(nobodyToPairText(round));
  await printLine(
    asJson
      ? JSON.stringify({ round, pairs, bye: bye ?? null })
      : textLines(tournament, round, pairing.value).join('\n'),
  );
}

function textLines(tournament: Tournament, round: number, { pairs, bye }: RoundPairing): string[] {
  const nameOf = namesIn(tournament);
  const boards = tableLines<Pair>(
    [
      { title: 'Board', cell: (_, index) => index + 1 },
      { title: 'No.', cell: ([white]) => white },
      { title: 'White', cell: ([white]) => nameOf(white), isText: true },
      { title: 'No.', cell: ([, black]) => black },
      { title: 'Black', cell: ([, black]) => nameOf(black), isText: true },
    ],
    pairs,
  );
  const seated = new Set([...pairs.flat(), bye]);
  const absent = tournament.players.map(({ number }) => number).filter((number) => !seated.has(number));
  return [
    heading(tournament, `Round ${round}`),
    ...boards,
    ...(bye === undefined ? [] : [`Bye: ${bye} ${nameOf(bye)}`]),
    ...absent.map((player) => `Not paired: ${player} ${nameOf(player)}`),
  ];
}
