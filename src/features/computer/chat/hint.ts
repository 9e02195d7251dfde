import { startClockOnReply } from '../../../discord/games/seen.js';
import { whichBoardMessage } from '../../../discord/games/which-board.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { colorOf, turnOf } from '../../../game/game.js';
import { word } from '../../../text/wording.js';
import type { Core } from '../../core-parts.js';
import { type Hints, hasHints } from '../hints.js';
import { type AtPosition, HINT, HINT_REFUSALS, hintMessage, seenAt } from './views.js';

export interface HintParts extends Core<'games'> {
  readonly hints: Hints;
}

export async function giveHint({ hints }: HintParts, context: Context, at: AtPosition): Promise<void> {
  const { reader, reply } = context;
  const hint = await hints.ask(context, { id: at.game, positionVersion: at.seen });
  await reply.tell(hint.ok ? hintMessage(reader, hint.value, at) : word(reader, HINT_REFUSALS, hint.refusal));
}

/** For the command. Direct messages may hold several games, and then each that could have a hint gets the button. */
export async function giveHintHere(parts: HintParts, context: Context): Promise<void> {
  const { games } = parts;
  const { reader, reply, channelId, member } = context;
  const here = (await games.allOngoing(channelId)).filter(({ game }) => hasHints(game));
  const awaiting = here.filter(({ game }) => colorOf(game, member.id) === turnOf(game));
  if (awaiting.length > 1)
    return reply.refuse(
      whichBoardMessage(reader, awaiting, {
        memberId: member.id,
        command: 'computer hint:True',
        idOf: (at) => HINT.make(at),
      }),
    );
  const record = awaiting[0] ?? here[0];
  if (!record) return reply.tell(reader.say('computer-no-hints'));
  await giveHint(parts, context, seenAt(startClockOnReply(games, context, record)));
}
