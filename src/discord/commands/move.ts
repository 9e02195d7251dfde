import { LRUCache } from 'lru-cache';
import { localSan, type Notation } from '../../chess/notation/language.js';
import { makeSan } from '../../chess/notation/san.js';
import { makeIndices, suggestMoves, sureSpelling } from '../../chess/notation/suggest-moves.js';
import { LABEL_SEPARATOR } from '../../chess/notation/typed/readings.js';
import type { Position } from '../../chess/position.js';
import { parseSquare, squareName } from '../../chess/square.js';
import { TRANSIT_ALLOWANCE } from '../../game/clock.js';
import { colorOf, turnOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { outcomeText } from '../../words/outcome.js';
import { spokenMove } from '../../words/spoken-move.js';
import { PICK_PIECE, PLAY_MOVE } from '../board/ids.js';
import { tappedMove, targetRows } from '../board/move-picker.js';
import { refusedMoveMessage } from '../board/refused-move.js';
import { actFromPrivate, revealing, tapped } from '../games/actions.js';
import { notationOf } from '../games/notation.js';
import { isMoveRefusal, tellRefusal } from '../games/refusals.js';
import { MENU_LIMIT } from '../kit/components.js';
import { type Context, command, control, type Feature, type Invocation } from '../kit/feature.js';
import { boldName, lines } from '../kit/markup.js';
import { required, type Suggestion, text } from '../kit/options.js';
import type { Services } from '../services.js';

const OTHER_COMMANDS = /^\W*(resign|draw|takeback|help)\W*$/i;

export function moveSuggestions(position: Position, typed: string, notation: Notation): Suggestion[] {
  return suggestMoves(position, typed, notation)
    .slice(0, MENU_LIMIT)
    .map((move) => ({
      name: [
        localSan(makeSan(position, move), notation),
        spokenMove({ before: position, move }),
        makeIndices(move),
      ].join(LABEL_SEPARATOR),
      value: sureSpelling(position, move, notation),
    }));
}

export function moves(services: Services): Feature {
  const { games, store, settings, announcer, steady } = services;
  /** How long each game's player waited for their last prompt. A move by taps is not charged for it. */
  const promptWaits = new LRUCache<string, number>({ max: 10_000 });

  /** The channel's live game, if it is this member's move there. */
  async function awaiting(invocation: Invocation): Promise<GameRecord | undefined> {
    const record = await store.live(invocation.channelId);
    const isTheirs = record && colorOf(record.game, invocation.member.id) === turnOf(record.game);
    return isTheirs ? revealing(services, invocation, record) : undefined;
  }

  /** A player may not know yet that their game is over. */
  async function tellOfNoGame(context: Context): Promise<void> {
    const last = await store.latest(context.channelId);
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
    help: [
      '`/move` `e4`, `knight to f3` or `6 4 4 4` (row, column, row, column), in your language too. Or tap a piece.',
    ],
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
        return actFromPrivate(services, { ...context, sentAt }, tapped(at), {
          type: 'move',
          by: context.member.id,
          move,
        });
      }),
    ],
  };
}
