import { COLORS } from '../../../chess/color.js';
import { boardImage, boardStyle } from '../../../discord/board/board-image.js';
import { GameChoice } from '../../../discord/games/game-choice.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import { boldName, codeBlock, lines } from '../../../discord/kit/markup.js';
import { choice, text } from '../../../discord/kit/options.js';
import { deadline, isRunning, release, timeLeft } from '../../../game/clock.js';
import { colorOf, type Game, turnOf } from '../../../game/game.js';
import { Settings } from '../../../service/settings.js';
import type { Clocks } from '../../../support/time.js';
import { DESCRIBE_EXAMPLES, describe } from '../../../words/describe.js';
import { outcomeText, timeControlText } from '../../../words/outcome.js';
import { capitalised, durationText, listed, quoted, sideName } from '../../../words/phrases.js';
import { turnText } from '../../../words/position.js';
import { textBoard } from '../../../words/text-board.js';

interface Needs {
  readonly gameChoice: GameChoice;
  readonly settings: Settings;
  readonly clocks: Clocks;
}

/** Private looks at the channel's game: as a picture, as letters and in words. */
export function boardCommands({ gameChoice, settings, clocks }: Needs): Handlers {
  return {
    commands: [
      command({
        name: 'board',
        description: 'See the board, privately',
        options: {
          view: choice('A picture, or letters', ['image', 'text']),
          rotate: choice("Degrees clockwise from White's view", [0, 90, 180, 270]),
        },
        async run(context, { view, rotate }) {
          const game = (await gameChoice.chosen(context, undefined))?.game;
          if (!game) return;
          const { position, lastPly } = game.history;
          const usual = boardStyle(
            await settings.member(context.member.id),
            colorOf(game, context.member.id) ?? 'white',
          );
          const degrees = rotate ?? usual.degrees;
          const caption = lines(
            playersLine(game),
            game.outcome ? outcomeText(game.outcome) : turnText(position),
          );
          if (view === 'text')
            return context.reply.tell(lines(caption, codeBlock(textBoard(position.board, degrees))));
          const scene = { position, lastPly, degrees, theme: usual.theme, isOver: Boolean(game.outcome) };
          await context.reply.tell({ content: caption, files: [boardImage(scene)] });
        },
      }),
      command({
        name: 'describe',
        description: 'Hear the position in words, privately',
        options: {
          what: text(
            'All pieces, or a square, rank, file, kind of piece, last moves, legal moves or clocks',
            (_invocation, typed) =>
              DESCRIBE_EXAMPLES.filter((example) => example.includes(typed.trim().toLowerCase())).map(
                (value) => ({ name: value, value }),
              ),
          ),
        },
        async run(context, { what = '' }) {
          const game = (await gameChoice.chosen(context, undefined))?.game;
          if (!game) return;
          const answer = /clock|time/i.test(what)
            ? clocksText(game, clocks.steady())
            : describe(game.history, what, Boolean(game.outcome));
          if (answer === undefined) {
            return context.reply.tell(
              `I cannot describe ${quoted(what)}. Try ${listed(DESCRIBE_EXAMPLES.map(quoted), 'or')}.`,
            );
          }
          await context.reply.tell(
            lines(answer, game.outcome && outcomeText(game.outcome), what === '' && playersLine(game)),
          );
        },
      }),
    ],
  };
}

function playersLine({ players }: Game): string {
  return `${boldName(players.white)} plays White, and ${boldName(players.black)} plays Black.`;
}

function clocksText(game: Game, now: number): string {
  const clock = release(game.clock, now);
  const turn = turnOf(game);
  const due = deadline(clock, turn);
  const terms = `${capitalised(timeControlText(clock.control))}.`;
  if (due === undefined || game.outcome) return terms;
  if (!isRunning(clock))
    return `${terms} Clocks start once both sides have moved. ${sideName(turn)} has ${durationText(due - now)} for a first move.`;
  return lines(
    terms,
    ...COLORS.map(
      (color) =>
        `${sideName(color)} has ${durationText(timeLeft(clock, color, turn, now))} left${color === turn ? ', and is to move' : ''}.`,
    ),
  );
}
