import type { APIButtonComponent } from 'discord.js';
import { COLORS, type Color } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import { localSan, notationFor } from '../../chess/notation/language.js';
import { makePgn } from '../../chess/notation/pgn-writer.js';
import { lineSan, numberedSan } from '../../chess/notation/san.js';
import { storeHistory } from '../../chess/notation/stored-history.js';
import { boardImage, boardStyle, gameScene } from '../../discord/board/board-image.js';
import { button, buttonRows } from '../../discord/kit/components.js';
import { customId } from '../../discord/kit/custom-id.js';
import { boldName, lines, smallPrint } from '../../discord/kit/markup.js';
import type { Message, Upload } from '../../discord/kit/message.js';
import { scoreText } from '../../engine/score.js';
import { colorOf } from '../../game/game.js';
import { boardWithArrows } from '../../render/arrows.js';
import { drawChart } from '../../render/chart.js';
import type { Subject } from '../../service/focus.js';
import type { GameRecord } from '../../service/game-record.js';
import type { MemberSettings } from '../../service/settings.js';
import { clamp } from '../../support/clamp.js';
import { exportedPgn } from '../../words/exported-pgn.js';
import { counted, listed, sideName } from '../../words/phrases.js';
import { spokenMove } from '../../words/spoken-move.js';
import { type Analysis, accuracyOf, type Flaw, flawsOf, whyNotReviewable } from './analysis.js';
import { annotated, betterSan, MARKS, markedSan } from './annotate.js';
import { type Judgement, winPercent } from './formulas.js';

export const REVIEW = customId('review', { game: 'number', part: ['summary', 'pgn', 'points'] });
export const TURNING_POINT = customId('review-point', { game: 'number', point: 'number' });

const MOST_LISTED = { inNotation: 24, inWords: 10 };
const INKS: Record<Judgement, string> = { inaccuracy: '#56b4e9', mistake: '#e69f00', blunder: '#e5484d' };
const PLURALS: Record<Judgement, string> = {
  inaccuracy: 'inaccuracies',
  mistake: 'mistakes',
  blunder: 'blunders',
};
const SEVERITY: readonly Judgement[] = ['blunder', 'mistake', 'inaccuracy'];

export function progressMessage(gameId: number, share: number | undefined): Message {
  if (share === undefined) return { content: `The review of game ${gameId} is waiting its turn.` };
  const filled = Math.floor(share * 10);
  return {
    content: `Reviewing game ${gameId}: ${'▰'.repeat(filled)}${'▱'.repeat(10 - filled)} ${Math.floor(share * 100)}%`,
  };
}

export async function summaryMessage(
  { id, game }: GameRecord,
  analysis: Analysis,
  inWords: boolean,
): Promise<Message> {
  const { history, players } = game;
  const flaws = flawsOf(history, analysis);
  const accuracy = accuracyOf(history, analysis);
  const sideLine = (color: Color): string => {
    const percent = accuracy[color];
    const tally = tallyOf(flaws.filter(({ before }) => before.turn === color));
    return lines(
      `${sideName(color)}: ${boldName(players[color])} · ${percent === null ? 'no moves' : `${percent.toFixed(0)}% accuracy`}`,
      tally && smallPrint(tally),
    );
  };
  const worst = flaws
    .toSorted((a, b) => SEVERITY.indexOf(a.judgement) - SEVERITY.indexOf(b.judgement))
    .slice(0, inWords ? MOST_LISTED.inWords : MOST_LISTED.inNotation);

  return {
    content: lines(
      `**Review of game ${id}**`,
      ...COLORS.map(sideLine),
      ...flaws.filter((flaw) => worst.includes(flaw)).map((flaw) => flawLine(flaw, inWords)),
      flaws.length > worst.length &&
        `${flaws.length - worst.length} more are in the turning points and the PGN.`,
      flaws.length === 0 && 'The engine found no fault with either side.',
      smallPrint(`By ${analysis.engine}, in a short search`),
    ),
    files: [await graph(history, analysis, flaws)],
    rows: buttonRows([
      ...(flaws.length > 0
        ? [button('Turning points', REVIEW.make({ game: id, part: 'points' }), 'primary')]
        : []),
      button('Annotated PGN', REVIEW.make({ game: id, part: 'pgn' })),
    ]),
  };
}

function flawLine(flaw: Flaw, inWords: boolean): string {
  const { before, judgement, better } = flaw;
  if (!inWords) return `**${markedSan(flaw)}** ${judgement} · better: ${betterSan(flaw)}`;
  return `Move ${before.fullmoves}, ${sideName(before.turn)}: **${spokenMove(flaw)}**, ${judgement}. Better: ${spokenMove({ before, move: better.moves[0]! })}.`;
}

function tallyOf(flaws: readonly Flaw[]): string {
  return SEVERITY.flatMap((judgement) => {
    const count = flaws.filter((flaw) => flaw.judgement === judgement).length;
    return count > 0 ? counted(count, judgement, PLURALS[judgement]) : [];
  }).join(', ');
}

/** What `/describe` tells of a turning point. */
export function turningPointSubject(
  { id, game }: GameRecord,
  analysis: Analysis,
  point: number,
  memberId: string,
): Subject | undefined {
  const flaws = flawsOf(game.history, analysis);
  const flaw = flaws[clamp(point, 1, flaws.length) - 1];
  return (
    flaw && {
      title: `A turning point of game ${id}, before ${spokenMove(flaw)}`,
      history: storeHistory(game.history.upTo(flaw.index)),
      side: colorOf(game, memberId) ?? flaw.before.turn,
    }
  );
}

/** `point` counts from 1. The board is seen from the side that moved. */
export async function turningPointMessage(
  { id, game }: GameRecord,
  analysis: Analysis,
  point: number,
  settings: MemberSettings,
): Promise<Message> {
  const flaws = flawsOf(game.history, analysis);
  const shown = clamp(point, 1, flaws.length);
  const flaw = flaws[shown - 1];
  if (!flaw) return { content: 'The engine found no turning point in that game.' };

  const { before, move, better, judgement, was, became } = flaw;
  const best = { before, move: better.moves[0]! };
  const scene = {
    ...gameScene(game, undefined, flaw.index),
    ...boardStyle(settings, before.turn),
  };
  const image = boardImage(
    scene,
    await boardWithArrows(scene, [
      { move, kind: 'played' },
      { move: best.move, kind: 'better' },
    ]),
  );
  const written = (san: string): string => localSan(san, notationFor(settings.notation));
  const arrows = `Played: ${spokenMove(flaw)}. Better: ${spokenMove(best)}.`;
  return {
    content: lines(
      `**${written(markedSan(flaw))}** · ${judgement} by ${boldName(game.players[before.turn])} (thin red arrow)`,
      `Better was **${written(betterSan(flaw))}** (thick blue arrow): \`${written(lineSan(better.plies()))}\``,
      settings.words && `Played: ${spokenMove(flaw)}. Better: ${better.plies().map(spokenMove).join('; ')}.`,
      smallPrint(
        `From ${scoreText(was)} to ${scoreText(became)} for White · turning point ${shown} of ${flaws.length}`,
      ),
    ),
    files: [{ ...image, description: `${arrows} ${image.description}` }],
    rows: buttonRows([
      button('Previous', TURNING_POINT.make({ game: id, point: shown - 1 }), 'plain', shown === 1),
      button('Next', TURNING_POINT.make({ game: id, point: shown + 1 }), 'primary', shown === flaws.length),
    ]),
  };
}

async function graph(history: History, { evaluations }: Analysis, flaws: readonly Flaw[]): Promise<Upload> {
  const values = evaluations.map(({ score }) => winPercent('white', score));
  const moveAt = (index: number): number => history.positions[index]!.fullmoves;
  const everyMoves = 5 * Math.ceil(history.length / 80);
  const data = await drawChart({
    title: "White's winning chances, by move",
    values,
    range: [0, 100],
    levels: [0, 50, 100].map((value) => ({ value, label: `${value}%` })),
    ticks: history
      .plies()
      .flatMap(({ before }, index) =>
        before.turn === 'white' && before.fullmoves % everyMoves === 0
          ? { index: index + 1, label: String(before.fullmoves) }
          : [],
      ),
    marks: flaws.map(({ index, judgement }) => ({
      index: index + 1,
      color: INKS[judgement],
      label: judgement === 'blunder' ? MARKS.blunder : '',
    })),
    isFilled: true,
  });
  const stops = [...new Set([0.25, 0.5, 0.75].map((share) => Math.round(share * history.length)))];
  const course = stops.map((index) => `${values[index]!.toFixed(0)}% at move ${moveAt(index)}`);
  const blunders = flaws.filter(({ judgement }) => judgement === 'blunder').map(numberedSan);
  const description = `A graph of White's winning chances: ${listed([`${values[0]!.toFixed(0)}% at the start`, ...course, `${values.at(-1)!.toFixed(0)}% at the end`])}. Blunders: ${blunders.join(', ') || 'none'}.`;
  return { name: 'review.png', data, description };
}

export function annotatedPgnMessage(record: GameRecord, analysis: Analysis): Message {
  const data = Buffer.from(makePgn(annotated(exportedPgn(record), analysis)));
  return {
    content: `Game ${record.id}, annotated.`,
    files: [{ name: `rookery-${record.id}-review.pgn`, data }],
  };
}

export function reviewButtons({ id, game }: GameRecord): APIButtonComponent[] {
  return whyNotReviewable(game.history) ? [] : [button('Review', REVIEW.make({ game: id, part: 'summary' }))];
}
