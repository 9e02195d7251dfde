import { randomInt } from 'node:crypto';
import { byColor, COLORS, type Color, opposite } from '../../chess/color.js';
import type { Position } from '../../chess/position.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { COLOR_OPTION, FEN_OPTION, VARIANT_OPTION } from '../../discord/games/start-options.js';
import { startGame } from '../../discord/games/venue.js';
import { type Context, command, type Feature } from '../../discord/kit/feature.js';
import { channelLink, lines } from '../../discord/kit/markup.js';
import { integer } from '../../discord/kit/options.js';
import type { Services } from '../../discord/services.js';
import type { Engine } from '../../engine/engine.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import { newGame } from '../../game/game.js';
import { computerSeat, isMember } from '../../game/seat.js';
import { type ChosenStart, chooseStart } from '../../game/start-position.js';
import { playedBy } from '../../service/game-lists.js';
import { type GameRecord, recordOf } from '../../service/game-record.js';
import { castlingNoteText } from '../../words/castling-note.js';
import { DEFAULT_LEVEL, LEVELS } from './levels.js';
import { Opponent } from './opponent.js';

/** Up to here a position is opening theory, which anyone may practise. */
const LAST_FREE_PLY = 10;

export interface Computer extends Feature {
  /** Starts the rematch of a game against the computer. Undefined if the game was not one. */
  readonly rematch: (context: Context, record: GameRecord, playedAs: Color) => Promise<void> | undefined;
}

/** `/computer`: an unrated game against the engine, with no clock. */
export function computer(services: Services, engine: Engine): Computer {
  const { db, store, announcer, now } = services;
  const opponent = new Opponent(services, engine);

  /** Only the pieces are compared, so changing the turn or the rights in the FEN does not get round it. */
  async function isFromLiveGame(memberId: string, { board }: Position): Promise<boolean> {
    const live = (await db.game.findMany({ where: { ...playedBy(memberId), reason: null } })).map(
      (row) => recordOf(row).game,
    );
    return live
      .filter(({ players }) => COLORS.every((color) => isMember(players[color])))
      .some(({ history }) =>
        history.positions.slice(LAST_FREE_PLY + 1).some((position) => position.board.equals(board)),
      );
  }

  async function begin(
    context: Context,
    { castlingNote, ...from }: ChosenStart,
    level: number,
    color: Color,
    rematchOf?: number,
  ): Promise<void> {
    const { member, reply } = context;
    if (!isFitForEngine(from.start))
      return reply.tell(
        'The computer cannot play that position: one side has more material than a real game can give.',
      );
    if (await isFromLiveGame(member.id, from.start)) {
      return reply.tell(
        'That position is from a live game of yours against a member. You can try it against the computer when that game is over.',
      );
    }
    if (rematchOf && (await db.game.count({ where: { rematchOf } })) > 0)
      return tellRefusal(context, { code: 'rematch-exists' });

    const players = byColor((seat) => (seat === color ? member : computerSeat(level)));
    const game = newGame({ ...from, players, timeControl: { kind: 'none' } }, now());
    const started = await startGame(services, context, {
      postsUnasked: 'engine',
      threadName: `${member.name} v the computer`,
      messageId: null,
      create: (venue) => store.create(game, venue, now(), rematchOf),
    });
    if (!started.ok) return tellRefusal(context, started.refusal);
    engine.warmUp('play', from.variant);
    const record = started.value;
    const note = castlingNote && castlingNoteText(castlingNote);
    if (record.channelId !== context.channelId) {
      await Promise.all([
        reply.confirm(lines(`Your game is in ${channelLink(record.channelId)}.`, note)),
        announcer.post(record),
      ]);
      return;
    }
    await announcer.reply(record, reply);
    if (note) await reply.confirm(note);
  }

  return {
    help: ['`/computer` plays at levels 1 to 8.'],
    commands: [
      command({
        name: 'computer',
        description: 'Play against the computer',
        guard: 'by-time',
        options: {
          level: integer(
            `From 1, for a beginner, to ${LEVELS.length}, full strength (${DEFAULT_LEVEL} if left out)`,
            1,
            LEVELS.length,
          ),
          color: COLOR_OPTION,
          variant: VARIANT_OPTION,
          fen: FEN_OPTION,
        },
        run(context, { level = DEFAULT_LEVEL, color, variant, fen }) {
          const from = chooseStart({ variant, fen }, randomInt);
          if (!from.ok) return tellRefusal(context, from.refusal);
          return begin(
            context,
            from.value,
            level,
            color === 'white' || color === 'black' ? color : COLORS[randomInt(2)]!,
          );
        },
      }),
    ],
    chores: [{ name: 'computer', run: (shards) => opponent.answerAll(shards) }],
    rematch(context, { id, game }, playedAs) {
      const seat = game.players[opposite(playedAs)];
      return seat.kind === 'computer'
        ? begin(
            context,
            { variant: game.variant, start: game.history.start },
            seat.level,
            opposite(playedAs),
            id,
          )
        : undefined;
    },
  };
}
