import {
  DEFAULT_TIME_CONTROL,
  makeTimeControl,
  parseTimeControl,
  TIME_LIMITS,
} from '../../game/time-control.js';
import { unwrap } from '../../support/result.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/time.js';
import { timeControlText } from '../../words/outcome.js';
import { gameOption } from '../games/game-choice.js';
import { tellRefusal } from '../games/refusals.js';
import { timeOption } from '../games/start-options.js';
import { command, type Feature } from '../kit/feature.js';
import { lines } from '../kit/markup.js';
import { choice, flag, required, text } from '../kit/options.js';
import { controlForModerators, forModerators } from '../kit/preconditions.js';
import type { Services } from '../services.js';
import { confirmRuling, rule } from './rulings.js';
import { onOff } from './settings.js';

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

export function club(services: Services): Feature {
  const { settings } = services;
  const game = gameOption(
    services,
    "A game's number, as under its board (if left out, I ask about the likeliest)",
  );

  const commands = [
    command({
      name: 'club settings',
      description: "See or change this server's settings",
      options: {
        'always-thread': flag('Play every game in a thread of its own'),
        'keep-boards': flag('Keep earlier boards in the channel'),
        time: timeOption('The time of a challenge that names none, such as 3d, 10+5 or none'),
      },
      async run(context, given) {
        const time = given.time === undefined ? undefined : parseTimeControl(given.time);
        if (time && !time.ok) return tellRefusal(context, time.refusal);
        const chosen = await settings.changeClub(context.guildId, {
          alwaysThread: given['always-thread'],
          keepBoards: given['keep-boards'],
          timeControl: time && makeTimeControl(time.value),
        });
        const usual = chosen.timeControl
          ? unwrap(parseTimeControl(chosen.timeControl))
          : DEFAULT_TIME_CONTROL;
        await context.reply.tell(
          lines(
            "This server's settings:",
            `Always a thread: ${onOff(chosen.alwaysThread)}`,
            `Keep earlier boards: ${onOff(chosen.keepBoards)}`,
            `Default time: **${timeControlText(usual)}**`,
          ),
        );
      },
    }),
    command({
      name: 'club end',
      description: 'End a live game with a result',
      options: { result: required(choice('Who wins', ['white', 'black', 'draw'])), game },
      run: (context, given) =>
        rule(services, context, given.game, {
          type: 'adjudicate',
          winner: given.result === 'draw' ? undefined : given.result,
          moderator: context.member,
        }),
    }),
    command({
      name: 'club void',
      description: 'Make a live or finished game count for nothing',
      options: { game },
      run: (context, given) =>
        rule(services, context, given.game, { type: 'void', moderator: context.member }),
    }),
    command({
      name: 'club extend',
      description: 'Give both players of a live game more time',
      guard: 'by-time',
      options: { time: required(text('How much, such as 5m, 12h or 2d')), game },
      run(context, given) {
        const extra = parseDuration(given.time);
        if (!extra)
          return context.reply.tell(
            `Give the time as a number and a unit, such as \`5m\`, \`12h\` or \`2d\`, up to ${TIME_LIMITS.days} days.`,
          );
        return rule(services, context, given.game, { type: 'extend', extra, moderator: context.member });
      },
    }),
  ];
  return {
    commands: commands.map(forModerators),
    controls: [controlForModerators(confirmRuling(services))],
    help: ['Moderators: `/club settings`, `/club end`, `/club void`, `/club extend`, `/club puzzle`'],
  };
}

function parseDuration(typed: string): number | undefined {
  const [, count, unit = ''] =
    /^(\d+) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?)$/.exec(
      typed.trim().toLowerCase(),
    ) ?? [];
  const duration = Number(count) * (UNITS[unit.charAt(0)] ?? 0);
  return duration > 0 && duration <= TIME_LIMITS.days * DAY ? duration : undefined;
}
