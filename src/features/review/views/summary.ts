import type { APIButtonComponent } from 'discord.js';
import { COLORS, type Color } from '../../../chess/color.js';
import { makePgn } from '../../../chess/notation/pgn-writer.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { GameInFile } from '../../../service/outside-game.js';
import { capitalised, counted, sideName } from '../../../text/phrases.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { variantLabel } from '../../../text/variant.js';
import {
  type Analysis,
  accuracyOf,
  type Flaw,
  flawsOf,
  REVIEW_PLY_LIMIT,
  TURNING_POINTS,
  turningPoints,
  whyNotReviewable,
} from '../analysis.js';
import { annotated, betterSan, markedSan } from '../annotate.js';
import type { Judgement } from '../formulas.js';
import { keyOf, type Reviewed } from '../reviewed.js';
import { explanation } from './explanation.js';
import { graph } from './graph.js';
import { RETRY, REVIEW } from './ids.js';
import { withheldText } from './withheld.js';

const MOST_OTHERS_LISTED = 12;
/** In plies: of the line beside a sentence. Words take far more room. */
const LINE_SHOWN = { inNotation: 7, inWords: 1 };
const PLURALS: Record<Judgement, string> = {
  inaccuracy: 'inaccuracies',
  mistake: 'mistakes',
  blunder: 'blunders',
};
const SEVERITY: readonly Judgement[] = ['blunder', 'mistake', 'inaccuracy'];

/** A restart leaves this message as it stands, so it carries the way on. */
export function progressMessage({ key, title }: Reviewed, share: number | undefined): Message {
  return {
    content: lines(
      share === undefined
        ? `The review of ${title} is waiting its turn.`
        : `Reviewing ${title}: ${progressBar(share)}`,
      smallPrint('If this stands still for minutes, I was restarted: ask again.'),
    ),
    rows: buttonRows([button('Ask again', REVIEW.make({ game: key, part: 'summary' }))]),
  };
}

function progressBar(share: number): string {
  const filled = Math.floor(share * 10);
  return `${'▰'.repeat(filled)}${'▱'.repeat(10 - filled)} ${Math.floor(share * 100)}%`;
}

export function obstacleText(title: string, obstacle: string): string {
  return `${capitalised(title)} cannot be reviewed. ${obstacle}`;
}

export async function summaryMessage(
  reviewed: Reviewed,
  analysis: Analysis,
  inWords: boolean,
): Promise<Message> {
  const { key, title, history, variant, players } = reviewed;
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
  const ranked = turningPoints(flaws);
  const paragraphs = [
    lines(
      [`**Review of ${title}**`, variantLabel(variant)].filter(Boolean).join(' · '),
      ...COLORS.map(sideLine),
    ),
    ...ranked.slice(0, TURNING_POINTS).map((flaw) => flawText(flaw, inWords)),
    lines(
      withheldText(history, analysis),
      flaws.length === 0 &&
        `The engine found no fault with ${analysis.whyWithheld ? 'the other moves' : 'either side'}.`,
      othersLine(ranked.slice(TURNING_POINTS), inWords),
      smallPrint(`By ${analysis.engine}, in a short search`),
    ),
  ];
  return {
    content: paragraphs.join('\n\n'),
    files: [await graph(history, analysis, flaws)],
    rows: [
      ...buttonRows([
        ...(flaws.length > 0
          ? [button('Turning points', REVIEW.make({ game: key, part: 'points' }), 'primary')]
          : []),
        button('Annotated PGN', REVIEW.make({ game: key, part: 'pgn' })),
      ]),
      ...buttonRows(retryButtons(reviewed, flaws)),
    ],
  };
}

function flawText(flaw: Flaw, inWords: boolean): string {
  const { before, judgement, better } = flaw;
  return lines(
    inWords
      ? `Move ${before.fullmoves}, ${sideName(before.turn)}: **${spokenMove(flaw)}**, ${judgement}. Better: ${spokenMove(better.plies()[0]!)}.`
      : `**${markedSan(flaw)}** ${judgement} · better: ${betterSan(flaw)}`,
    explanation(flaw, { words: inWords, notation: 'auto' }, LINE_SHOWN[inWords ? 'inWords' : 'inNotation']),
  );
}

function othersLine(others: readonly Flaw[], inWords: boolean): string | false {
  const moves = inWords || others.length > MOST_OTHERS_LISTED ? '' : `: ${others.map(markedSan).join(', ')}`;
  return others.length > 0 && smallPrint(`${others.length} more in the turning points and the PGN${moves}`);
}

function tallyOf(flaws: readonly Flaw[]): string {
  return SEVERITY.flatMap((judgement) => {
    const count = flaws.filter((flaw) => flaw.judgement === judgement).length;
    return count > 0 ? counted(count, judgement, PLURALS[judgement]) : [];
  }).join(', ');
}

/** Of a game from elsewhere, it is not known which side was the member's. */
function retryButtons({ key, record }: Reviewed, flaws: readonly Flaw[]): APIButtonComponent[] {
  const sides = COLORS.filter((color) => flaws.some(({ before }) => before.turn === color));
  if (record)
    return sides.length > 0 ? [button('Retry my mistakes', RETRY.make({ game: key, side: 'mine' }))] : [];
  return sides.map((side) => button(`Retry as ${sideName(side)}`, RETRY.make({ game: key, side })));
}

export function annotatedPgnMessage({ title, history, pgn, record }: Reviewed, analysis: Analysis): Message {
  const data = Buffer.from(makePgn(annotated(pgn(), analysis)));
  return {
    content: lines(`${capitalised(title)}, annotated.`, withheldText(history, analysis)),
    files: [{ name: record ? `rookery-${record.id}-review.pgn` : 'rookery-review.pgn', data }],
  };
}

export function reviewButtons({ id, game }: GameRecord): APIButtonComponent[] {
  return whyNotReviewable(game.history) ? [] : [reviewButton(String(id))];
}

export function viewedGameButtons(game: GameInFile, plies: number): APIButtonComponent[] {
  return plies > 0 && plies <= REVIEW_PLY_LIMIT ? [reviewButton(keyOf(game))] : [];
}

function reviewButton(game: string): APIButtonComponent {
  return button('Review', REVIEW.make({ game, part: 'summary' }));
}
