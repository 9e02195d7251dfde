import { byColor, COLORS } from '../../../chess/color.js';
import { localSan, notationFor } from '../../../chess/notation/language.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { lineText } from '../../../discord/games/written-moves.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { boldName, lines, smallPrint } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { scoreText } from '../../../engine/score.js';
import { type Arrow, boardWithArrows } from '../../../render/arrows.js';
import type { Subject } from '../../../service/focus.js';
import type { MemberSettings } from '../../../service/settings.js';
import { spokenMove } from '../../../text/spoken-move.js';
import type { Flaw } from '../analysis.js';
import { betterSan, markedSan } from '../annotate.js';
import type { Reviewed } from '../reviewed.js';
import { explanation } from './explanation.js';
import { TURNING_POINT } from './ids.js';

export const NO_TURNING_POINT = 'The engine found no turning point in that game.';

/** What `/describe` tells of a turning point. */
export function turningPointSubject(
  { title, history, players }: Reviewed,
  flaw: Flaw,
  memberId: string,
): Subject {
  return {
    title: `A turning point of ${title}, before ${spokenMove(flaw)}`,
    history: storeHistory(history.upTo(flaw.index)),
    side: COLORS.find((color) => players[color].id === memberId) ?? flaw.before.turn,
  };
}

/** `point` counts from 1. The board is seen from the side that moved. */
export async function turningPointMessage(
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
  const image = boardImage(scene, await boardWithArrows(scene, arrows));
  const written = (san: string): string => localSan(san, notationFor(settings.notation));
  const inWords = `Played: ${spokenMove(flaw)}. Better: ${spokenMove(best)}.${reply ? ` The reply to the move played: ${spokenMove(reply)}.` : ''}`;
  return {
    content: lines(
      `**${written(markedSan(flaw))}** · ${judgement} by ${boldName(players[before.turn])}${settings.words ? ` · ${spokenMove(flaw)}` : ''}`,
      explanation(flaw, settings),
      `Better was **${written(betterSan(flaw))}**: ${lineText(better.plies(), settings)}`,
      smallPrint(
        `Arrows: thin red was played, ${reply ? 'black is the reply to it, ' : ''}thick blue was better`,
      ),
      smallPrint(
        `From ${scoreText(was)} to ${scoreText(became)} for White · turning point ${point} of ${flaws.length}`,
      ),
    ),
    files: [{ ...image, description: `${inWords} ${image.description}` }],
    rows: buttonRows([
      button('Previous', TURNING_POINT.make({ game: key, point: point - 1 }), 'plain', point === 1),
      button('Next', TURNING_POINT.make({ game: key, point: point + 1 }), 'primary', point === flaws.length),
    ]),
  };
}
