import { REASON_OPTION as reason } from '../../../discord/games/arbiters.js';
import { GameChoice } from '../../../discord/games/game-choice.js';
import type { Command, Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import { choice, required, text } from '../../../discord/kit/options.js';
import type { Precondition } from '../../../discord/kit/preconditions.js';
import { RULED_RESULTS } from '../../../game/outcome.js';
import { TIME_LIMITS } from '../../../game/time-control.js';
import { parseDuration } from '../../../support/parse-duration.js';
import { DAY } from '../../../support/time.js';
import { RULING } from '../views/rulings.js';
import { Rulings } from './rulings.js';

export function clubCommands(rulings: Rulings, gameChoice: GameChoice, requires: Precondition): Handlers {
  const game = gameChoice.anyonesOption(
    "A game's number, as under its board (if left out, I ask about the likeliest)",
  );

  const resultCommand = (name: string, description: string, type: 'adjudicate' | 'correct'): Command =>
    command({
      name,
      description,
      requires,
      options: { result: required(choice('Who wins', RULED_RESULTS)), game, reason },
      run: (context, given) =>
        rulings.rule(context, given.game, {
          type,
          result: given.result,
          moderator: context.member,
          reason: given.reason,
        }),
    });

  const commands = [
    resultCommand('club end', 'End a live game with a result', 'adjudicate'),
    resultCommand('club result', "Set or correct any game's result, also after a void", 'correct'),
    command({
      name: 'club void',
      description: 'Make a live or finished game count for nothing',
      requires,
      options: { game, reason },
      run: (context, given) =>
        rulings.rule(context, given.game, { type: 'void', moderator: context.member, reason: given.reason }),
    }),
    command({
      name: 'club extend',
      description: 'Give both players of a live game more time',
      requires,
      guard: 'by-time',
      options: { time: required(text('How much, such as 5m, 12h or 2d')), game, reason },
      run(context, given) {
        const extra = parseDuration(given.time);
        if (!extra || extra > TIME_LIMITS.days * DAY)
          return context.reply.tell(
            `Give the time as a number and a unit, such as \`5m\`, \`12h\` or \`2d\`, up to ${TIME_LIMITS.days} days.`,
          );
        return rulings.rule(context, given.game, {
          type: 'extend',
          extra,
          moderator: context.member,
          reason: given.reason,
        });
      },
    }),
  ];
  return {
    commands,
    controls: [control(RULING, (context, asked) => rulings.confirm(context, asked), { requires })],
  };
}
