import type { APIButtonComponent } from 'discord.js';
import { COLORS, type Color } from '../../../../chess/color.js';
import { ENGLISH } from '../../../../chess/notation/language.js';
import { makePgn } from '../../../../chess/notation/pgn-writer.js';
import { REVIEW } from '../../../../discord/board/ids.js';
import { reviewButton } from '../../../../discord/games/review-button.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { boldName, lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import { variantLabel } from '../../../../text/variant.js';
import { gameTitleText } from '../../../focus/chat/views.js';
import type { ReviewObstacle } from '../../analysis.js';
import {
  type Analysis,
  accuracyOf,
  type Flaw,
  findsOf,
  flawsOf,
  isLesson,
  TURNING_POINTS,
  turningPoints,
  whyNotReviewable,
} from '../../analysis.js';
import type { Comparison } from '../../comparison.js';
import type { Judgement } from '../../formulas.js';
import { peoplesSides, type Reviewed } from '../../reviewed.js';
import { annotated, betterSan, markedSan, praisedSan } from './annotate.js';
import { comparisonText } from './comparison.js';
import { explanation } from './explanation.js';
import { graph } from './graph.js';
import { RETRY } from './ids.js';
import { obstacleText } from './obstacle.js';
import { withheldText } from './withheld.js';

const MOST_OTHERS_LISTED = 12;
/** In plies: of the line beside a sentence. Words take far more room. */
const LINE_SHOWN = { inNotation: 7, inWords: 1 };
const SEVERITY: readonly Judgement[] = ['blunder', 'mistake', 'inaccuracy'];

/** A restart leaves this message as it stands, so it carries the way on. */
export function progressMessage(
  reader: Reader,
  { key, title }: Reviewed,
  share: number | undefined,
): Message {
  return {
    content: lines(
      share === undefined
        ? reader.say('review-waiting', { title: gameTitleText(reader, title) })
        : reader.say('review-reviewing', { title: gameTitleText(reader, title), bar: progressBar(share) }),
      smallPrint(reader.say('review-progress-note')),
    ),
    rows: buttonRows([
      button(reader.say('review-ask-again-button'), REVIEW.make({ game: key, part: 'summary' })),
    ]),
  };
}

function progressBar(share: number): string {
  const filled = Math.floor(share * 10);
  return `${'▰'.repeat(filled)}${'▱'.repeat(10 - filled)} ${Math.floor(share * 100)}%`;
}

export function unreviewableText(reader: Reader, { title }: Reviewed, obstacle: ReviewObstacle): string {
  return reader.say('review-refused', {
    title: gameTitleText(reader, title),
    obstacle: obstacleText(reader, obstacle),
  });
}

export async function summaryMessage(
  reader: Reader,
  reviewed: Reviewed,
  analysis: Analysis,
  inWords: boolean,
): Promise<Message> {
  const { key, title, history, variant, players } = reviewed;
  const flaws = flawsOf(history, analysis);
  const accuracy = accuracyOf(history, analysis);
  const sideLine = (color: Color): string => {
    const percent = accuracy[color];
    const tally = tallyOf(
      reader,
      flaws.filter(({ before }) => before.turn === color),
    );
    return lines(
      percent === null
        ? reader.say('review-side-without-moves', { color, player: boldName(players[color]) })
        : reader.say('review-accuracy', {
            color,
            player: boldName(players[color]),
            percent: percent.toFixed(0),
          }),
      tally && smallPrint(tally),
    );
  };
  const ranked = turningPoints(flaws, peoplesSides(reviewed));
  const rest = ranked.slice(TURNING_POINTS);
  const paragraphs = [
    lines(
      dotted(
        reader.say('review-heading', { title: gameTitleText(reader, title) }),
        variantLabel(reader, variant),
      ),
      ...COLORS.map(sideLine),
    ),
    ...ranked.slice(0, TURNING_POINTS).map((flaw) => flawText(reader, flaw, inWords)),
    ...bestFinds(analysis).map((find) => findText(reader, find, inWords)),
    lines(
      withheldText(reader, history, analysis),
      flaws.length === 0 && reader.say(analysis.whyWithheld ? 'review-no-other-fault' : 'review-no-fault'),
      othersLine(reader, 'review-more-avoidable', rest.filter(isLesson), inWords),
      othersLine(
        reader,
        'review-more-turning-points',
        rest.filter((flaw) => !isLesson(flaw)),
        inWords,
      ),
      smallPrint(
        reader.say(analysis.comparisons?.length ? 'review-engine-and-model-note' : 'review-engine-note', {
          engine: analysis.engine,
        }),
      ),
    ),
  ];
  return {
    content: paragraphs.join('\n\n'),
    files: [await graph(reader, history, analysis, flaws)],
    rows: [
      ...buttonRows([
        ...(flaws.length > 0
          ? [
              button(
                reader.say('review-turning-points-button'),
                REVIEW.make({ game: key, part: 'points' }),
                'primary',
              ),
            ]
          : []),
        button(reader.say('review-annotated-pgn-button'), REVIEW.make({ game: key, part: 'pgn' })),
      ]),
      ...buttonRows(retryButtons(reader, reviewed, flaws)),
    ],
  };
}

function flawText(reader: Reader, flaw: Flaw, inWords: boolean): string {
  const { before, judgement, better, avoidable } = flaw;
  return lines(
    inWords
      ? reader.say('review-flaw-in-words', {
          number: before.fullmoves,
          turn: before.turn,
          spoken: spokenMove(reader, flaw),
          judgement,
          better: spokenMove(reader, better.plies()[0]!),
        })
      : reader.say('review-flaw', { move: markedSan(flaw), judgement, better: betterSan(flaw) }),
    explanation(
      flaw,
      reader.with({ words: inWords, notation: ENGLISH }),
      LINE_SHOWN[inWords ? 'inWords' : 'inNotation'],
    ),
    avoidable && comparisonText(reader, avoidable),
  );
}

/** One for each side, to keep it short: where the most people would have gone wrong. The PGN has them all. */
function bestFinds(analysis: Analysis): Comparison[] {
  const finds = findsOf(analysis).sort((a, b) => b.share - a.share);
  return COLORS.flatMap((color) => finds.find(({ before }) => before.turn === color) ?? []);
}

function findText(reader: Reader, find: Comparison, inWords: boolean): string {
  const { fullmoves, turn } = find.before;
  return lines(
    inWords
      ? reader.say('review-find-in-words', { number: fullmoves, turn, spoken: spokenMove(reader, find) })
      : reader.say('review-find', { move: praisedSan(find) }),
    comparisonText(reader, find),
  );
}

function othersLine(
  reader: Reader,
  message: 'review-more-avoidable' | 'review-more-turning-points',
  others: readonly Flaw[],
  inWords: boolean,
): string | false {
  const moves = inWords || others.length > MOST_OTHERS_LISTED ? '' : `: ${others.map(markedSan).join(', ')}`;
  return others.length > 0 && smallPrint(reader.say(message, { others: others.length }) + moves);
}

function tallyOf(reader: Reader, flaws: readonly Flaw[]): string {
  return SEVERITY.flatMap((judgement) => {
    const count = flaws.filter((flaw) => flaw.judgement === judgement).length;
    return count > 0 ? reader.count(count, judgement) : [];
  }).join(', ');
}

/** Of a game from elsewhere, it is not known which side was the member's. */
function retryButtons(reader: Reader, reviewed: Reviewed, flaws: readonly Flaw[]): APIButtonComponent[] {
  const { key, record } = reviewed;
  const sides = peoplesSides(reviewed).filter((color) => flaws.some(({ before }) => before.turn === color));
  if (record)
    return sides.length > 0
      ? [button(reader.say('review-retry-mistakes-button'), RETRY.make({ game: key, side: 'mine' }))]
      : [];
  return sides.map((side) =>
    button(reader.say('review-retry-as-button', { side }), RETRY.make({ game: key, side })),
  );
}

export function annotatedPgnMessage(
  reader: Reader,
  { title, history, pgn, record }: Reviewed,
  analysis: Analysis,
): Message {
  const data = Buffer.from(makePgn(annotated(reader, pgn(), analysis)));
  return {
    content: lines(
      reader.say('review-annotated', { title: gameTitleText(reader, title) }),
      withheldText(reader, history, analysis),
    ),
    files: [{ name: record ? `rookery-${record.id}-review.pgn` : 'rookery-review.pgn', data }],
  };
}

export function reviewButtons(reader: Reader, { id, game }: GameRecord): APIButtonComponent[] {
  return whyNotReviewable(game.history) ? [] : [reviewButton(reader, String(id))];
}
