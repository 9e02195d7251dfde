import { type ByColor, byColor, type Color } from '../chess/color.js';
import type { History } from '../chess/history.js';
import { sameMove } from '../chess/move.js';
import type { PgnEntry } from '../chess/notation/pgn-reader.js';
import { ELO_TAGS, statedRating } from '../chess/notation/pgn-tags.js';
import { makeSan, moveNumber } from '../chess/notation/san.js';
import { isModelled } from '../engine/human-model.js';
import { Model } from '../human/model.js';
import { USUAL_RATING } from '../human/ratings.js';
import { english } from '../text/english.js';
import { pgnFaultText } from '../text/pgn-fault.js';
import { gamesIn, printLine } from './files.js';
import { gameTitle } from './pgn.js';
import { tableLines } from './table.js';

const NOT_MODELLED =
  'The model knows standard chess and Chess960, with no more material than a game can reach.';

interface Prediction {
  readonly san: string;
  readonly likeliest: string;
  readonly chance: number;
}

/** Says how people would have moved in each game of a file. The status is 1 if it cannot for any. */
export async function predict(path: string, asJson: boolean): Promise<void> {
  const model = new Model();
  for await (const entry of gamesIn(path)) {
    const { index, game } = entry;
    if (!game.ok || !isModelled(game.value.history.start)) {
      const error = game.ok
        ? `Game ${index + 1}: ${NOT_MODELLED}`
        : pgnFaultText(english, index, game.refusal);
      await printLine(asJson ? JSON.stringify({ index, error }) : error);
      process.exitCode = 1;
      continue;
    }
    const { history } = game.value;
    const moves = predictions(
      model,
      history,
      byColor((color) => ratingOf(entry, color)),
    );
    await printLine(asJson ? JSON.stringify({ index, moves }) : report(entry, history, moves));
  }
}

function ratingOf({ index, tags }: PgnEntry, color: Color): number {
  const rating = statedRating(tags, color);
  if (!rating)
    console.error(`Game ${index + 1}: ${ELO_TAGS[color]} gives no rating, so ${USUAL_RATING} is used.`);
  return rating ?? USUAL_RATING;
}

function predictions(model: Model, history: History, ratings: ByColor<number>): Prediction[] {
  return history.plies().map(({ before, move }, ply) => {
    const ranked = model.ranked(history.upTo(ply), ratings[before.turn]);
    const { chance } = ranked.find((each) => sameMove(each.move, move))!;
    return {
      san: makeSan(before, move),
      likeliest: makeSan(before, ranked[0]!.move),
      chance: Number(chance.toPrecision(4)),
    };
  });
}

function report(entry: PgnEntry, { positions }: History, moves: readonly Prediction[]): string {
  const foreseen = moves.filter(({ san, likeliest }) => san === likeliest).length;
  return [
    gameTitle(entry),
    ...tableLines<Prediction>(
      [
        { title: 'Move', cell: (_, ply) => moveNumber(positions[ply]!), isText: true },
        { title: 'Played', cell: ({ san }) => san, isText: true },
        { title: 'Chance', cell: ({ chance }) => `${(100 * chance).toFixed(1)}%` },
        { title: 'Likeliest', cell: ({ likeliest }) => likeliest, isText: true },
      ],
      moves,
    ),
    `The likeliest move was played in ${foreseen} of ${moves.length}.`,
    '',
  ].join('\n');
}
