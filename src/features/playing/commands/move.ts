import { LRUCache } from 'lru-cache';
import { parseSquare, squareName } from '../../../chess/square.js';
import { Announcer } from '../../../discord/board/announcer.js';
import { PICK_PIECE, PLAY_MOVE } from '../../../discord/board/ids.js';
import { tappedMove, targetRows } from '../../../discord/board/move-picker.js';
import { refusedMoveMessage } from '../../../discord/board/refused-move.js';
import { GameActions, revealing, tapped } from '../../../discord/games/actions.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import { notationOf } from '../../../discord/games/notation.js';
import { isMoveRefusal, tellRefusal } from '../../../discord/games/refusals.js';
import type { Handlers } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import { required, text } from '../../../discord/kit/options.js';
import { TRANSIT_ALLOWANCE } from '../../../game/clock.js';
import { colorOf, turnOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import { GameService } from '../../../service/game-service.js';
import { Settings } from '../../../service/settings.js';
import type { Clocks } from '../../../support/time.js';
import { outcomeText } from '../../../words/outcome.js';

const OTHER_COMMANDS = /^\W*(resign|draw|takeback|help)\W*$/i;

interface Needs {
  readonly games: GameService;
  readonly actions: GameActions;
  readonly announcer: Announcer;
  readonly settings: Settings;
  readonly clocks: Clocks;
}

export function moveCommands({ games, actions, announcer, settings, clocks: { steady } }: Needs): Handlers {
  /** How long each game's player waited for their last prompt. A move by taps is not charged for it. */
  const promptWaits = new LRUCache<string, number>({ max: 10_000 });

  /** The channel's live game, if it is this member's move there. */
  async function awaiting(invocation: Invocation): Promise<GameRecord | undefined> {
    const record = await games.live(invocation.channelId);
    const isTheirs = record && colorOf(record.game, invocation.member.id) === turnOf(record.game);
    return isTheirs ? revealing(games, invocation, record) : undefined;
  }

  /** A player may not know yet that their game is over. */
  async function tellOfNoGame(context: Context): Promise<void> {
    const last = await games.latest(context.channelId);
    if (!last?.game.outcome || !colorOf(last.game, context.member.id))
      return tellRefusal(context, { code: 'no-game' });
    const { players, outcome } = last.game;
    await context.reply.tell(
      lines(
        `Game ${last.id} is over, and there is no live game in this channel.`,
        outcomeText(outcome, (color) => boldName(players[color])),
      ),
    );
  }

  async function playTyped(context: Context, text: string): Promise<void> {
    const { channelId, member, reply } = context;
    const other = OTHER_COMMANDS.exec(text)?.[1]?.toLowerCase();
    if (other) return reply.tell(`That is a command of its own: \`/${other}\`.`);
    const notation = await notationOf(settings, context);
    const result = await games.act(
      { channelId },
      { type: 'move', by: member.id, text, notation },
      context.sentAt,
    );
    if (result.ok) return announcer.reply(result.value, reply);

    const { refusal } = result;
    if (refusal.code === 'no-game') return tellOfNoGame(context);
    const record = isMoveRefusal(refusal) ? await awaiting(context) : undefined;
    if (!record || !isMoveRefusal(refusal)) return tellRefusal(context, refusal);
    const { position } = record.game.history;
    const { words: inWords } = await settings.member(member.id);
    await reply.refuse(
      refusedMoveMessage({ position, text, refusal, notation, inWords }, (move) =>
        PLAY_MOVE.make({ game: record.id, seen: record.positionVersion, move }),
      ),
    );
  }

  return {
    commands: [
      command({
        name: 'move',
        description: 'Play a move',
        options: {
          move: required(
            text(
              'Such as e4, Nf3, knight to f3, or 6 4 4 4 (from row, column, to row, column)',
              async (invocation, typed) => {
                const record = await awaiting(invocation);
                if (!record) return [];
                return moveSuggestions(
                  record.game.history.position,
                  typed,
                  await notationOf(settings, invocation),
                );
              },
            ),
          ),
        },
        run: (context, { move }) => playTyped(context, move),
      }),
    ],
    controls: [
      control(PICK_PIECE, async (context, at) => {
        const found = await games.find(tapped(at));
        if (!found.ok) return tellRefusal(context, found.refusal);
        const { game } = found.value;
        const color = colorOf(game, context.member.id);
        if (color !== turnOf(game))
          return tellRefusal(context, { code: color ? 'not-your-turn' : 'not-a-player' });

        const { position } = game.history;
        const from = parseSquare(context.chosen ?? '');
        const piece = from === undefined ? undefined : position.board.at(from);
        if (from === undefined || piece?.color !== color) return tellRefusal(context, { code: 'stale' });
        await context.reply.tell({
          content: `Where does your ${piece.role} on ${squareName(from)} go?`,
          rows: targetRows(position, from, (move) => PLAY_MOVE.make({ ...at, move })),
        });
        promptWaits.set(`${at.game}:${at.seen}`, Math.min(steady() - context.sentAt, TRANSIT_ALLOWANCE));
      }),
      control(PLAY_MOVE, (context, at) => {
        const move = tappedMove(at.move, context.chosen);
        if (!move) return tellRefusal(context, { code: 'not-a-move' });
        const sentAt = context.sentAt - (promptWaits.get(`${at.game}:${at.seen}`) ?? 0);
        return actions.actFromPrivate({ ...context, sentAt }, tapped(at), {
          type: 'move',
          by: context.member.id,
          move,
        });
      }),
    ],
  };
}
