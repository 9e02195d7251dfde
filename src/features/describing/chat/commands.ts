import { restoreHistory } from '../../../chess/notation/stored-history.js';
import { playersLine } from '../../../discord/board/board-text.js';
import { startClockOnReply } from '../../../discord/games/seen.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { lines, smallPrint } from '../../../discord/kit/markup.js';
import { matching, text } from '../../../discord/kit/options.js';
import { colorOf, teamSides, turnOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import { backgroundStep } from '../../../support/background-step.js';
import { clocksText } from '../../../text/clocks.js';
import { DESCRIBE_EXAMPLES, describe, notUnderstoodText } from '../../../text/describe.js';
import { outcomeText } from '../../../text/outcome.js';
import type { Reader } from '../../../text/reader.js';
import type { Edge } from '../../edge-parts.js';
import { subjectLine } from '../../focus/chat/views.js';
import { Focus, type Subject } from '../../focus/focus.js';
import type { StudyThreads } from '../../study/chat/thread.js';
import type { Voting } from '../../vote/index.js';

export interface DescribingNeeds extends Edge<'games' | 'gameChoice' | 'clocks'> {
  readonly studyThreads: StudyThreads;
  readonly focus: Focus;
  readonly votes: Voting;
}

const ABOUT_CLOCKS = /clock|time|vot/i;

export function describeCommand(needs: DescribingNeeds): Command {
  const { games, gameChoice, studyThreads, focus, clocks, votes } = needs;

  async function subjectText(
    reader: Reader,
    subject: Subject,
    what: string,
    latest: GameRecord | undefined,
  ): Promise<string> {
    const { history, isOver = false, side } = subject;
    const answer = await backgroundStep(() => describe(reader, restoreHistory(history), what, isOver, side));
    if (answer === undefined) return notUnderstoodText(reader, what);
    const isGameOn = latest && !latest.game.outcome;
    return lines(
      subjectLine(reader, subject),
      answer,
      isGameOn && smallPrint(reader.say('describe-how-to-ask-of-game', { id: latest.id })),
    );
  }

  async function gameText(
    reader: Reader,
    record: GameRecord,
    what: string,
    memberId: string,
  ): Promise<string> {
    const { id, game } = record;
    const { history, outcome } = game;
    const teams = teamSides(game);
    const side = colorOf(game, memberId) ?? (teams.length === 1 ? teams[0] : undefined);
    const answer = ABOUT_CLOCKS.test(what)
      ? lines(
          await votes.timeLine(reader, record),
          !teams.includes(turnOf(game)) &&
            clocksText(
              reader,
              { clock: game.clock, turn: turnOf(game), isOver: Boolean(game.outcome) },
              clocks.steady(),
            ),
        )
      : describe(reader, history, what, Boolean(outcome), side);
    if (answer === undefined) return notUnderstoodText(reader, what);
    return lines(
      answer,
      outcome && outcomeText(reader, outcome),
      what === '' && reader.say('describe-game', { id, players: playersLine(reader, game) }),
    );
  }

  return command({
    name: 'describe',
    description: 'describe-command',
    options: {
      what: text('describe-what-option', (_invocation, typed) =>
        matching(
          typed,
          DESCRIBE_EXAMPLES.map((value) => ({ name: value, value })),
        ),
      ),
      game: gameChoice.option('describe-game-option'),
    },
    async run(context, { what = '', game }) {
      const study = game === undefined ? await studyThreads.at(context) : undefined;
      if (study) return study.describe(context, what);
      if (game === undefined && !ABOUT_CLOCKS.test(what)) {
        const latest = await games.latest(context.channelId);
        const subject = await focus.of(context, latest);
        if (subject) return context.reply.tell(await subjectText(context.reader, subject, what, latest));
        if (latest)
          return context.reply.tell(
            await gameText(
              context.reader,
              startClockOnReply(games, context, latest),
              what,
              context.member.id,
            ),
          );
      }
      const record = await gameChoice.chosen(context, game);
      if (record) await context.reply.tell(await gameText(context.reader, record, what, context.member.id));
    },
  });
}
