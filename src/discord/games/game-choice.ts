import { Archive } from '../../service/archive.js';
import type { GameRecord } from '../../service/game-record.js';
import { GameService } from '../../service/game-service.js';
import type { GameSummary } from '../../service/game-summary.js';
import type { OwnGames } from '../../service/own-games.js';
import { linksIn } from '../../sites/links.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { WorkQueue } from '../../support/work-queue.js';
import { markText } from '../../text/outcome.js';
import { quoted } from '../../text/phrases.js';
import type { Phrase, Reader } from '../../text/reader.js';
import { MENU_LIMIT } from '../kit/components.js';
import type { Context, Invocation } from '../kit/invocation.js';
import { placeLink, playerName } from '../kit/markup.js';
import { matching, type Option, text } from '../kit/options.js';
import { askerOf } from './audiences.js';
import { resolve, whichMessage } from './resolver.js';
import { startClockOnReply } from './seen.js';

/** The `game` option, by which commands name a game. */
export class GameChoice {
  constructor(
    private readonly games: GameService,
    private readonly archive: Archive,
    private readonly ownGames: OwnGames,
    private readonly suggesting: WorkQueue,
  ) {}

  /** A game's number, with the member's own games as suggestions. */
  option(description: Phrase = 'game-number-option'): Option<string | undefined> {
    return this.suggestingFrom(
      description,
      async (invocation) =>
        (await this.archive.page(askerOf(invocation), invocation.member.id, 0, MENU_LIMIT)).items,
    );
  }

  /** For a ruling: the suggestions are everyone's games that the member may see. */
  anyonesOption(description: Phrase): Option<string | undefined> {
    return this.suggestingFrom(description, (invocation) => this.archive.ofServer(askerOf(invocation)));
  }

  private suggestingFrom(
    description: Phrase,
    find: (invocation: Invocation) => Promise<readonly GameSummary[]>,
  ): Option<string | undefined> {
    return text(description, async (invocation, typed) => {
      const found = await this.suggesting.run(invocation, () => find(invocation));
      if (!found.ok) return [];
      const all = found.value.map(({ id, players, outcome }) => ({
        name: `${id} · ${invocation.reader.say('chess-versus', { white: players.white.name, black: players.black.name })} · ${outcome ? markText(invocation.reader, outcome) : invocation.reader.noun('live')}`,
        value: String(id),
      }));
      return matching(typed, all);
    });
  }

  /** The game that the option or a button names. If there is none, the member has been told. */
  async chosen(context: Context, named: string | number | undefined): Promise<GameRecord | undefined> {
    const found = await this.find(context, named);
    if (found.ok) return found.value;
    await context.reply.tell(found.refusal);
    return undefined;
  }

  /**
   * For a command about a game that is over. A thread of the bot's may go straight on to others' game, so there a member
   * who names none means the last that they played in it.
   */
  async justFinished(
    context: Context,
    named: string | number | undefined,
  ): Promise<string | number | undefined> {
    if (named !== undefined || !(await this.games.latest(context.channelId))?.ownsThread) return named;
    return (await this.games.latest(context.channelId, context.member.id))?.id;
  }

  /** As `chosen`, but it leaves the telling to the caller. */
  async find(context: Context, named: string | number | undefined): Promise<Result<GameRecord, string>> {
    if (typeof named === 'string' && linksIn(named).length > 0)
      return refuse(context.reader.say('links-in-game-option'));
    const latest = named === undefined ? await this.games.latest(context.channelId) : undefined;
    const byId = (id: number): Promise<GameRecord | undefined> => this.archive.byId(askerOf(context), id);
    const found = latest
      ? ok(latest)
      : await resolve<GameSummary | GameRecord>({
          kind: 'game',
          typed: named,
          byId,
          // In a channel that has had no game, the member's own in its threads may be meant.
          candidates: async () =>
            named === undefined
              ? (await this.ownGames.ongoing(context.member.id)).filter(
                  (own) => own.parentChannelId === context.channelId,
                )
              : [],
        });
    const record = found.ok && ('game' in found.value ? found.value : await byId(found.value.id));
    if (record) return ok(startClockOnReply(this.games, context, record));
    if (!found.ok && found.refusal.length > 0)
      return refuse(whichMessage(context.reader, 'game', found.refusal, gameLabel).content);
    return refuse(
      named === undefined
        ? context.reader.say('game-none-played-here')
        : context.reader.say('game-not-found', { typed: quoted(String(named)) }),
    );
  }
}

export function gameLabel(reader: Reader, one: GameSummary | GameRecord): string {
  const { white, black } = 'game' in one ? one.game.players : one.players;
  return reader.say('game-label', {
    white: playerName(white),
    black: playerName(black),
    channel: placeLink(one),
  });
}

/** Answers with a game that has been chosen. */
export type ShowGame = (context: Context, record: GameRecord) => Promise<void>;
