import { parseConfig, readEnvironment } from '../app/config.js';
import { byColor, COLORS } from '../chess/color.js';
import type { PgnEntry } from '../chess/notation/pgn-reader.js';
import type { PgnRecord } from '../chess/notation/pgn-writer.js';
import { makeSan } from '../chess/notation/san.js';
import { Engine } from '../engine/engine.js';
import { choosePrograms } from '../engine/programs.js';
import {
  type Analysis,
  accuracyOf,
  analyse,
  type Flaw,
  findsOf,
  flawsOf,
  isLesson,
  whyNotReviewable,
} from '../features/review/analysis.js';
import { betterSan, markedSan, praisedSan } from '../features/review/chat/views/annotate.js';
import { comparisonText } from '../features/review/chat/views/comparison.js';
import { obstacleText } from '../features/review/chat/views/obstacle.js';
import { compare } from '../features/review/comparison.js';
import { peersInFile } from '../features/review/peers.js';
import { messageOf } from '../support/user-error.js';
import { english } from '../text/english.js';
import { pgnFaultText } from '../text/pgn-fault.js';
import { gamesIn, printLine } from './files.js';
import { gameTitle } from './pgn.js';

/** Reviews each game of a file. The status is 1 if any could not be. */
export async function review(path: string, asJson: boolean): Promise<void> {
  const { ENGINE_PATH } = parseConfig({ ENGINE_PATH: (await readEnvironment()).ENGINE_PATH });
  const engine = new Engine(choosePrograms(ENGINE_PATH), {
    onFailure: (error) => console.error(`${messageOf(error)}. Trying again.`),
  });
  const progress = (text: string): boolean =>
    Boolean(process.stderr.isTTY) && process.stderr.write(`\r\x1b[K${text}`);
  try {
    for await (const entry of gamesIn(path)) {
      const { index, game } = entry;
      const why = game.ok && whyNotReviewable(game.value.history);
      const obstacle = why && obstacleText(english, why);
      if (!game.ok || obstacle) {
        const error = game.ok ? `Game ${index + 1}: ${obstacle}` : pgnFaultText(english, index, game.refusal);
        await printLine(asJson ? JSON.stringify({ index, error }) : error);
        process.exitCode = 1;
        continue;
      }
      const { history, variant } = game.value;
      const searched = await analyse(engine, history, variant, (share) =>
        progress(`Game ${index + 1}: ${Math.floor(share * 100)}%`),
      );
      progress('');
      const comparisons = await compare(engine.human, history, searched.evaluations, peersInFile(entry.tags));
      const analysis = { ...searched, comparisons };
      await printLine(asJson ? jsonLine(index, game.value, analysis) : report(entry, game.value, analysis));
    }
  } finally {
    engine.stop();
  }
}

function jsonLine(index: number, { history }: PgnRecord, analysis: Analysis): string {
  const flaws = flawsOf(history, analysis);
  const exact = accuracyOf(history, analysis);
  return JSON.stringify({
    index,
    accuracy: byColor((color) => exact[color] && Number(exact[color].toFixed(1))),
    moves: history.plies().map(({ before, move }, ply) => {
      const comparison = analysis.comparisons?.find((one) => one.index === ply);
      return {
        san: makeSan(before, move),
        judgement: flaws.find((flaw) => flaw.index === ply)?.judgement ?? null,
        difficulty: comparison && { kind: comparison.kind, rating: comparison.peers.rating },
      };
    }),
  });
}

function flawLine(flaw: Flaw): string {
  const verdict = `${markedSan(flaw)} ${flaw.judgement}; better was ${betterSan(flaw)}`;
  return flaw.avoidable ? `${verdict}. ${comparisonText(english, flaw.avoidable)}` : verdict;
}

function report(entry: PgnEntry, { history }: PgnRecord, analysis: Analysis): string {
  const accuracy = accuracyOf(history, analysis);
  const flaws = flawsOf(history, analysis);
  return [
    gameTitle(entry),
    ...COLORS.map(
      (color) =>
        `${english.side(color)}: ${accuracy[color] === null ? 'no moves' : `${accuracy[color].toFixed(0)}% accuracy`}`,
    ),
    ...[...flaws.filter(isLesson), ...flaws.filter((flaw) => !isLesson(flaw))].map(flawLine),
    ...findsOf(analysis).map((find) => `${praisedSan(find)} ${comparisonText(english, find)}`),
    '',
  ].join('\n');
}
