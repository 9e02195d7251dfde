import { randomInt } from 'node:crypto';
import type { Color } from '../../chess/color.js';
import { byColor, opposite } from '../../chess/color.js';
import { GameBoards } from '../../discord/board/game-boards.js';
import { askerOf } from '../../discord/games/audiences.js';
import { CHAT_REFUSALS, tellRefusal } from '../../discord/games/refusals.js';
import { COLOR_OPTION, chosenColor, FEN_OPTION, VARIANT_OPTION } from '../../discord/games/start-options.js';
import type { GameSetUp } from '../../discord/games/venue.js';
import { showStart, Venues } from '../../discord/games/venue.js';
import type { Command } from '../../discord/kit/command.js';
import { command } from '../../discord/kit/command.js';
import type { Context } from '../../discord/kit/invocation.js';
import { integer } from '../../discord/kit/options.js';
import type { FairPlayGuard } from '../../engine/fair-play-guard.js';
import { computerSeat } from '../../game/seat.js';
import type { ChosenStart } from '../../game/start-position.js';
import { chooseStart } from '../../game/start-position.js';
import type { GameRecord } from '../../service/game-record.js';
import type { StartRefusal, Terms } from '../../service/game-service.js';
import { GameService } from '../../service/game-service.js';
import { MemberData } from '../../service/member-data.js';
import { OwnGames } from '../../service/own-games.js';
import { RateLimit } from '../../support/rate-limit.js';
import { WorkQueue } from '../../support/work-queue.js';
import { english } from '../../text/english.js';
import type { Reader } from '../../text/reader.js';
import { word } from '../../text/wording.js';
import type { InstantPageRematch, SeatedRequest } from '../../web/ports.js';
import { engineForNewGame, MOST_COMPUTER_GAMES } from './eligibility.js';
import { DEFAULT_LEVEL, LEVELS } from './levels.js';
import { computerRefusalText } from './views.js';

export interface ComputerCommandParts {
  readonly games: GameService;
  readonly ownGames: OwnGames;
  readonly memberData: MemberData;
  readonly venues: Venues;
  readonly gameBoards: GameBoards;
  readonly fairPlay: FairPlayGuard;
}

export interface ComputerCommands {
  readonly command: Command;
  /** Starts the rematch of a game against the computer. Undefined if the game was not one. */
  readonly rematch: (context: Context, record: GameRecord, playedAs: Color) => Promise<void> | undefined;
  readonly pageRematch: InstantPageRematch;
}

export function computerCommands({
  games,
  ownGames,
  memberData,
  venues,
  gameBoards,
  fairPlay,
}: ComputerCommandParts): ComputerCommands {
  // A member's starts run one at a time, so that the count of their live games is exact.
  const starts = new WorkQueue({
    rate: new RateLimit({ limit: 20, what: 'computer-games', period: 'minute' }),
    concurrency: Number.POSITIVE_INFINITY,
    most: { member: 20, server: 200, all: 1000 },
  });

  async function begin(...asked: Parameters<typeof start>): Promise<void> {
    const [context] = asked;
    const ran = await starts.run(context, () => start(...asked));
    if (!ran.ok) await tellRefusal(context, ran.refusal);
  }

  function setUpOf(
    reader: Reader,
    request: SeatedRequest,
    from: Pick<Terms, 'variant' | 'start'>,
    level: number,
    color: Color,
    rematchOf: number | undefined,
  ): GameSetUp<StartRefusal> {
    const players = byColor((seat) => (seat === color ? request.member : computerSeat(level)));
    const terms: Terms = { ...from, players, timeControl: { kind: 'none' }, isRated: false, rematchOf };
    return {
      postsUnasked: 'engine',
      threadName: reader.say('computer-v', { name: request.member.name }),
      messageId: null,
      start: (venue) => memberData.storeFor(request, (tx) => games.start(terms, venue, tx)),
    };
  }

  async function restart(
    reader: Reader,
    request: SeatedRequest,
    record: GameRecord,
    level: number,
    color: Color,
  ): Promise<string | undefined> {
    const { id, guildId, game } = record;
    const from = { variant: game.variant, start: game.history.start };
    if (await games.hasRematch(id)) return undefined;
    const asker = { guildId, memberId: request.member.id, canSee: async () => true };
    const engine = await engineForNewGame({ ownGames, fairPlay }, asker, from.start);
    if (!engine.ok && engine.refusal.code === 'too-many-games')
      return reader.say('computer-live-games-against', { limit: MOST_COMPUTER_GAMES });
    if (!engine.ok) return computerRefusalText(reader, engine.refusal);
    const started = await venues.hostAfter(record, setUpOf(reader, request, from, level, color, id));
    if (!started.ok) return word(reader, CHAT_REFUSALS, started.refusal);
    await gameBoards.post(started.value);
    return undefined;
  }

  async function start(
    context: Context,
    { castlingNote, ...from }: ChosenStart,
    level: number,
    color: Color,
    rematchOf?: number,
  ): Promise<void> {
    const { reply } = context;
    if (rematchOf && (await games.hasRematch(rematchOf)))
      return tellRefusal(context, { code: 'rematch-exists' });
    const engine = await engineForNewGame({ ownGames, fairPlay }, askerOf(context), from.start);
    if (!engine.ok) return reply.tell(computerRefusalText(context.reader, engine.refusal));
    const started = await venues.host(
      context,
      setUpOf(context.reader, context, from, level, color, rematchOf),
    );
    if (!started.ok) return tellRefusal(context, started.refusal);
    engine.value.warmUp('play', from.variant);
    await showStart(gameBoards, context, started.value, castlingNote);
  }

  return {
    command: command({
      name: 'computer',
      description: 'computer-command',
      guard: 'by-time',
      options: {
        level: integer(
          (reader) =>
            reader.say('computer-level-option', { levels: LEVELS.length, defaultLevel: DEFAULT_LEVEL }),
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
        return begin(context, from.value, level, chosenColor(color));
      },
    }),
    async pageRematch(request, record, level, color) {
      const requester = { guildId: record.guildId, member: request.member };
      const ran = await starts.run(requester, () => restart(english, request, record, level, color));
      return ran.ok ? ran.value : word(english, CHAT_REFUSALS, ran.refusal);
    },
    rematch(context, { id, game }, playedAs) {
      const seat = game.players[opposite(playedAs)];
      if (seat.kind !== 'computer') return undefined;
      return begin(
        context,
        { variant: game.variant, start: game.history.start },
        seat.level,
        opposite(playedAs),
        id,
      );
    },
  };
}
