import { REASON_OPTION as reason } from '../../../discord/games/arbiters.js';
import { GameChoice } from '../../../discord/games/game-choice.js';
import { type Command, command, control, type Handlers } from '../../../discord/kit/command.js';
import { choice, flag, member, required, text } from '../../../discord/kit/options.js';
import type { Precondition } from '../../../discord/kit/preconditions.js';
import { RULED_RESULTS } from '../../../game/outcome.js';
import { TIME_LIMITS } from '../../../game/time-control.js';
import { parseDuration } from '../../../support/parse-duration.js';
import { DAY } from '../../../support/time.js';
import type { Phrase } from '../../../text/reader.js';
import { Rulings } from './rulings.js';
import { RULING } from './views/rulings.js';
import { VOID_ALL } from './views/void-all.js';
import type { VoidAll } from './void-all.js';

export function clubCommands(
  rulings: Rulings,
  voidAll: VoidAll,
  gameChoice: GameChoice,
  requires: Precondition,
): Handlers {
  const game = gameChoice.anyonesOption('club-game-option');

  const resultCommand = (name: string, description: Phrase, type: 'adjudicate' | 'correct'): Command =>
    command({
      name,
      description,
      requires,
      options: { result: required(choice('club-result-option', RULED_RESULTS)), game, reason },
      run: (context, given) =>
        rulings.rule(context, given.game, {
          type,
          result: given.result,
          moderator: context.member,
          reason: given.reason,
        }),
    });

  const commands = [
    resultCommand('club end', 'club-end-command', 'adjudicate'),
    resultCommand('club result', 'club-result-command', 'correct'),
    command({
      name: 'club void',
      description: 'club-void-command',
      requires,
      options: {
        game,
        player: member('club-void-player-option'),
        reason,
        confirm: flag('club-void-confirm-option'),
      },
      run(context, { player, confirm, ...given }) {
        const { reader, reply } = context;
        if (player && given.game !== undefined) return reply.tell(reader.say('club-void-game-or-player'));
        if (player) return voidAll.command(context, player, given.reason, Boolean(confirm));
        if (confirm && given.game === undefined) return reply.tell(reader.say('club-void-confirm-what'));
        return rulings.rule(context, given.game, {
          type: 'void',
          moderator: context.member,
          reason: given.reason,
        });
      },
    }),
    command({
      name: 'club extend',
      description: 'club-extend-command',
      requires,
      guard: 'by-time',
      options: { time: required(text('club-extend-time-option')), game, reason },
      run(context, given) {
        const extra = parseDuration(given.time);
        if (!extra || extra > TIME_LIMITS.days * DAY)
          return context.reply.tell(context.reader.say('club-bad-extension', { mostDays: TIME_LIMITS.days }));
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
    controls: [
      control(RULING, (context, asked) => rulings.confirm(context, asked), { requires }),
      control(VOID_ALL, (context, asked) => voidAll.confirm(context, asked), { requires }),
    ],
  };
}
