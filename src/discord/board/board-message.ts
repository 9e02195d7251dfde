import type { APIButtonComponent } from 'discord.js';
import { type ByColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { deadline, release } from '../../game/clock.js';
import { hasTeam, isClockWaiting, turnOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { Scene } from '../../render/scene.js';
import type { GameRecord } from '../../service/game-record.js';
import { playsAt } from '../../service/outlets.js';
import type { Presence } from '../../service/presence.js';
import { type MemberSettings, Settings } from '../../service/settings.js';
import type { Now } from '../../support/time.js';
import type { Reader } from '../../text/reader.js';
import { DiscordClock } from '../kit/discord-clock.js';
import { boldName, mention } from '../kit/markup.js';
import type { Message, Row, Upload } from '../kit/message.js';
import { boardImage, boardStyle, gameScene, type ShownRatings } from './board-image.js';
import { finishedRows, ongoingRows } from './board-rows.js';
import { boardText } from './board-text.js';
import { type Mentions, mentionsOf, sidesToMessage } from './mentions.js';

/** What a feature adds to a game's board. */
export interface Addition {
  /** Lines that go with the turn, above the players. */
  readonly status?: readonly string[];
  readonly remarks?: readonly string[];
  readonly buttons?: readonly APIButtonComponent[];
  readonly ratings?: ShownRatings;
  /** How a team chooses its move. */
  readonly ballotRows?: readonly Row[];
  /** In place of the plain picture. */
  readonly picture?: (reader: Reader, scene: Scene) => Promise<Upload>;
  readonly notifyRole?: string | undefined;
}

export type AddToBoard = (record: GameRecord, reader: Reader) => Addition | Promise<Addition>;

export interface BoardMessage extends Message {
  readonly held: Mentions['held'];
  /** Those who have asked to hear of it by direct message too. */
  readonly direct: readonly Color[];
}

interface Draft {
  readonly content: string;
  readonly chosen: ByColor<MemberSettings>;
  readonly added: Addition;
  readonly mentions: Mentions;
}

/** Makes the public message that shows a game. */
export class BoardMessages {
  private readonly onEvery: AddToBoard[] = [];
  /** For finished games, whose results are settled by then. */
  private readonly epilogues: AddToBoard[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly presence: Presence,
    private readonly clock: DiscordClock,
    private readonly now: Now,
    private readonly reader: Reader,
  ) {}

  register({
    onEveryBoard,
    epilogue,
  }: {
    readonly onEveryBoard?: AddToBoard;
    readonly epilogue?: AddToBoard;
  }): void {
    if (onEveryBoard) this.onEvery.push(onEveryBoard);
    if (epilogue) this.epilogues.push(epilogue);
  }

  /** With `calling`, it notifies that side and no other. */
  async whole(record: GameRecord, calling?: Color): Promise<BoardMessage> {
    const { game } = record;
    const { content, chosen, added, mentions } = await this.draft(record, calling);
    const isPersonsTurn = ['member', 'team'].includes(game.players[turnOf(game)].kind);
    const viewer = record.side ?? (isPersonsTurn ? turnOf(game) : opposite(turnOf(game)));
    const scene = {
      ...gameScene(game, added.ratings),
      ...boardStyle(chosen[viewer], viewer, game.history.position),
    };
    const { buttons = [], ballotRows = [], picture = boardImage, notifyRole } = added;
    return {
      content,
      files: [await picture(this.reader, scene)],
      rows: game.outcome
        ? finishedRows(this.reader, record, buttons)
        : ongoingRows(this.reader, record, ballotRows, buttons),
      notify: mentions.now.map((color) => game.players[color].id),
      notifyRole: calling ? undefined : notifyRole,
      held: mentions.held,
      direct: calling ? [] : sidesToMessage(record, chosen, 'posted'),
    };
  }

  /** Who is to hear by direct message of a board that cannot be posted. */
  async whoMisses(record: GameRecord): Promise<Color[]> {
    return sidesToMessage(record, await this.chosenBy(record), 'missed');
  }

  private async chosenBy({ game }: GameRecord): Promise<ByColor<MemberSettings>> {
    // Prisma sends lookups that are made together as one query.
    const [white, black] = await Promise.all([
      this.settings.member(game.players.white.id),
      this.settings.member(game.players.black.id),
    ]);
    return { white, black };
  }

  async text(record: GameRecord): Promise<string> {
    return (await this.draft(record)).content;
  }

  private async draft(record: GameRecord, calling?: Color): Promise<Draft> {
    const { clock } = this;
    const { game } = record;
    const chosen = await this.chosenBy(record);
    const adders = game.outcome ? [...this.onEvery, ...this.epilogues] : this.onEvery;
    const added = joined(await Promise.all(adders.map(async (add) => add(record, this.reader))));
    const mentions = calling
      ? { now: [calling], held: [] }
      : mentionsOf(record, chosen, this.presence, this.now());
    // A result mentions both players, but whoever has just brought it about needs no notification.
    const isMentioned = (color: Color): boolean =>
      game.outcome ? playsAt(record, color) && isMember(game.players[color]) : mentions.now.includes(color);
    // A waiting clock starts as this is posted.
    const due = deadline(
      isClockWaiting(game) ? release(game.clock, clock.steady()) : game.clock,
      turnOf(game),
    );
    const content = boardText(this.reader, record, {
      ...added,
      now: clock.steady(),
      // Any of a team may be playing without sight.
      inWords: COLORS.some((color) => playsAt(record, color) && chosen[color].words) || hasTeam(game),
      address: (color) =>
        isMentioned(color) ? mention(game.players[color].id) : boldName(game.players[color]),
      due: due === undefined ? undefined : { at: clock.epochOf(due), in: due - clock.steady() },
      epochOf: (time) => clock.epochOf(time),
    });
    return { content, chosen, added, mentions };
  }
}

function joined(additions: readonly Addition[]): Addition {
  return {
    ...Object.assign({}, ...additions),
    remarks: additions.flatMap(({ remarks = [] }) => remarks),
    buttons: additions.flatMap(({ buttons = [] }) => buttons),
  };
}
