import { GameChoice } from '../../../discord/games/game-choice.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import { choice, required, text } from '../../../discord/kit/options.js';
import { moderator } from '../../../discord/kit/preconditions.js';
import { TIME_LIMITS } from '../../../game/time-control.js';
import { parseDuration } from '../../../support/parse-duration.js';
import { DAY } from '../../../support/time.js';
import { RULING } from '../views.js';
import { Rulings } from './rulings.js';

export function clubCommands(rulings: Rulings, gameChoice: GameChoice): Handlers {
  const game = gameChoice.option(
    "A game's number, as under its board (if left out, I ask about the likeliest)",
  );

  const commands = [
    command({
      name: 'club end',
      description: 'End a live game with a result',
      requires: moderator,
      options: { result: required(choice('Who wins', ['white', 'black', 'draw'])), game },
      run: (context, given) =>
        rulings.rule(context, given.game, {
          type: 'adjudicate',
          winner: given.result === 'draw' ? undefined : given.result,
          moderator: context.member,
        }),
    }),
    command({
      name: 'club void',
      description: 'Make a live or finished game count for nothing',
      requires: moderator,
      options: { game },
      run: (context, given) => rulings.rule(context, given.game, { type: 'void', moderator: context.member }),
    }),
    command({
      name: 'club extend',
      description: 'Give both players of a live game more time',
      requires: moderator,
      guard: 'by-time',
      options: { time: required(text('How much, such as 5m, 12h or 2d')), game },
      run(context, given) {
        const extra = parseDuration(given.time);
        if (!extra || extra > TIME_LIMITS.days * DAY)
          return context.reply.tell(
            `Give the time as a number and a unit, such as \`5m\`, \`12h\` or \`2d\`, up to ${TIME_LIMITS.days} days.`,
          );
        return rulings.rule(context, given.game, { type: 'extend', extra, moderator: context.member });
      },
    }),
  ];
  return {
    commands,
    controls: [control(RULING, (context, asked) => rulings.confirm(context, asked), { requires: moderator })],
  };
}
