import { byColor, COLORS } from '../../../../chess/color.js';
import { localSan, notationFor } from '../../../../chess/notation/language.js';
import { storeHistory } from '../../../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../../../chess/notation/uci.js';
import { boardImage, boardStyle } from '../../../../discord/board/board-image.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { boldName, lines, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { scoreText } from '../../../../engine/score.js';
import { type Arrow, boardWithArrows } from '../../../../render/arrows.js';
import type { MemberSettings } from '../../../../service/settings.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import { lineText } from '../../../../text/written-moves.js';
import type { Subject } from '../../../focus/focus.js';
import type { Flaw } from '../../analysis.js';
import type { Reviewed } from '../../reviewed.js';
import { betterSan, markedSan } from './annotate.js';
import { comparisonText } from './comparison.js';
import { explanation } from './explanation.js';
import { TURNING_POINT } from './ids.js';

/** What `/describe` tells of a turning point. */
export function turningPointSubject(
  { title, history, players }: Reviewed,
  flaw: Flaw,
  memberId: string,
): Subject {
  return {
    what: { kind: 'turning-point', game: title, move: makeCoordinates(flaw.move) },
    history: storeHistory(history.upTo(flaw.index)),
    side: COLORS.find((color) => players[color].id === memberId) ?? flaw.before.turn,
  };
}

/** `point` counts from 1. The board is seen from the side that moved. */
export async function turningPointMessage(
  reader: Reader,
  { key, history, players }: Reviewed,
  flaws: readonly Flaw[],
  point: number,
  settings: MemberSettings,
): Promise<Message> {
  const flaw = flaws[point - 1]!;
  const { before, move, better, punishment, judgement, was, became } = flaw;
  const [best, reply] = [better.plies()[0]!, punishment.plies()[0]];
  const scene = {
    position: before,
    lastPly: history.upTo(flaw.index).lastPly,
    players: byColor((color) => ({ name: players[color].name })),
    ...boardStyle(settings, before.turn, before),
  };
  const arrows: Arrow[] = [
    { move, kind: 'played' },
    { move: best.move, kind: 'better' },
    ...(reply ? [{ move: reply.move, kind: 'reply' } as const] : []),
  ];
  const image = boardImage(reader, scene, await boardWithArrows(reader, scene, arrows));
  const written = (san: string): string => localSan(san, notationFor(settings.notation));
  return {
    content: lines(
      reader.say('review-turning-point-heading', {
        move: written(markedSan(flaw)),
        judgement,
        player: boldName(players[before.turn]),
        spoken: settings.words ? ` · ${spokenMove(reader, flaw)}` : '',
      }),
      explanation(flaw, reader),
      flaw.avoidable && comparisonText(reader, flaw.avoidable),
      reader.say('review-better-was', {
        move: written(betterSan(flaw)),
        line: lineText(reader, better.plies()),
      }),
      smallPrint(reader.say(reply ? 'review-arrows-with-reply' : 'review-arrows')),
      smallPrint(
        reader.say('review-turning-point-footer', {
          before: scoreText(was),
          after: scoreText(became),
          point,
          flaws: flaws.length,
        }),
      ),
    ),
    files: [
      {
        ...image,
        description: sentences(
          reader.say('review-turning-point-alt-text', {
            spoken: spokenMove(reader, flaw),
            better: spokenMove(reader, best),
          }),
          reply && reader.say('review-reply-alt-text', { spoken: spokenMove(reader, reply) }),
          image.description,
        ),
      },
    ],
    rows: buttonRows([
      button(
        reader.say('chat-previous-button'),
        TURNING_POINT.make({ game: key, point: point - 1 }),
        'plain',
        point === 1,
      ),
      button(
        reader.say('chat-next-button'),
        TURNING_POINT.make({ game: key, point: point + 1 }),
        'primary',
        point === flaws.length,
      ),
    ]),
  };
}
