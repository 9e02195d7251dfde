import { makeSan } from '../../chess/notation/san.js';
import { makeIndices, suggestMoves } from '../../chess/notation/suggest-moves.js';
import type { Position } from '../../chess/position.js';
import { parseSquare, squareName } from '../../chess/square.js';
import { colorOf, turnOf } from '../../game/game.js';
import { spokenMove } from '../../words/spoken-move.js';
import { PICK_PIECE, PLAY_MOVE } from '../ids.js';
import { MENU_LIMIT } from '../kit/components.js';
import { command, control, type Feature } from '../kit/feature.js';
import { required, type Suggestion, text } from '../kit/options.js';
import { tellRefusal } from '../refusals.js';
import type { Services } from '../services.js';
import { MOVE_IN_MENU, targetRows } from '../views/move-picker.js';
import { actAndShow, actFromPrivate, tapped } from './act.js';

export function moveSuggestions(position: Position, typed: string): Suggestion[] {
  return suggestMoves(position, typed)
    .slice(0, MENU_LIMIT)
    .map((move) => {
      const san = makeSan(position, move);
      return {
        name: `${san} · ${spokenMove({ before: position, move })} · ${makeIndices(move)}`,
        value: san,
      };
    });
}

export function moves(services: Services): Feature {
  const { games, store } = services;
  return {
    help: ['`/move` `e4`, `knight to f3` or `6 4 4 4` (row, column, row, column). Or tap a piece.'],
    commands: [
      command({
        name: 'move',
        description: 'Play a move',
        options: {
          move: required(
            text(
              'Such as e4, Nf3, knight to f3, or 6 4 4 4 (from row, column, to row, column)',
              async ({ channelId, member }, typed) => {
                const game = (await store.live(channelId))?.game;
                return game && colorOf(game, member.id) === turnOf(game)
                  ? moveSuggestions(game.history.position, typed)
                  : [];
              },
            ),
          ),
        },
        run: (context, { move }) =>
          actAndShow(
            services,
            context,
            { channelId: context.channelId },
            { type: 'move', by: context.member.id, text: move },
          ),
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
      }),
      control(PLAY_MOVE, (context, at) => {
        const move = at.move === MOVE_IN_MENU ? (context.chosen ?? '') : at.move;
        return actFromPrivate(services, context, tapped(at), {
          type: 'move',
          by: context.member.id,
          text: move,
        });
      }),
    ],
  };
}
