import { parseCoordinates } from '../../../chess/notation/uci.js';
import { PICK_PIECE, PLAY_MOVE } from '../../../discord/board/ids.js';
import { tappedMove } from '../../../discord/board/move-picker.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import { startClockOnReply } from '../../../discord/games/seen.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { flag, required, type Suggestion, text } from '../../../discord/kit/options.js';
import { turnOf } from '../../../game/game.js';
import type { StudyThreads } from '../../study/chat/thread.js';
import { Moving, type MovingNeeds } from './moving.js';
import { CONFIRM_MOVE } from './views.js';

const OTHER_COMMANDS = /^\W*(resign|draw|takeback|help)\W*$/i;

export function moveCommands(needs: MovingNeeds & { readonly studyThreads: StudyThreads }): Handlers {
  const { games, studyThreads } = needs;
  const moving = new Moving(needs);

  async function suggestions(invocation: Invocation, typed: string): Promise<Suggestion[]> {
    const study = await studyThreads.at(invocation);
    if (study) return study.suggestMoves(invocation, typed);
    const record = await games.ongoing(invocation.channelId);
    const mover = record?.game.players[turnOf(record.game)];
    if (!record || (mover?.id !== invocation.member.id && mover?.kind !== 'team')) return [];
    const { game } = startClockOnReply(games, invocation, record);
    return moveSuggestions(invocation.reader, game.history.position, typed);
  }

  return {
    commands: [
      command({
        name: 'move',
        description: 'play-move-command',
        options: {
          move: required(text('play-move-option', suggestions)),
          confirm: flag('play-move-confirm-option'),
        },
        async run(context, { move, confirm = false }) {
          const other = OTHER_COMMANDS.exec(move)?.[1]?.toLowerCase();
          if (other) return context.reply.tell(context.reader.say('play-is-a-command', { other }));
          const study = await studyThreads.at(context);
          return study ? study.move(context, move) : moving.typed(context, move, confirm);
        },
      }),
    ],
    controls: [
      control(PICK_PIECE, (context, at) => moving.pickPiece(context, at)),
      control(PLAY_MOVE, (context, at) =>
        moving.tapped(context, at, tappedMove(at.move, context.chosen), false),
      ),
      control(CONFIRM_MOVE, (context, at) =>
        at.answer === 'play'
          ? moving.tapped(context, at, parseCoordinates(at.move), true)
          : moving.cancel(context, at),
      ),
    ],
  };
}
