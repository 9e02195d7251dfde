import type { History } from '../../chess/history.js';
import { restoreHistory } from '../../chess/notation/stored-history.js';
import type { GameInPlay } from '../../db/generated/sqlite/client.js';
import type { Asker, KeptSecret, SecretSource } from '../../engine/fair-play-guard.js';
import { type IsTheory, isCommonOpening, type Origin } from '../../game/fair-play.js';
import {
  keptFromOnlooker,
  keptFromPlayer,
  type WatchedElsewhere,
  watchedElsewhere,
} from '../../game/fair-play-elsewhere.js';
import { SITE } from '../../sites/site.js';
import { inBackground } from '../../support/background-step.js';
import { recent } from '../../support/recent.js';
import type { InPlayStore } from './in-play-store.js';
import type { Looker, Lookout } from './lookout.js';

/** Keeps games that are being played on Lichess or Chess.com from the engine. */
export class GamesElsewhere implements SecretSource {
  private readonly known = recent<string, WatchedElsewhere>(1000);

  constructor(
    private readonly store: InPlayStore,
    private readonly lookout: Lookout,
    private readonly isTheory: IsTheory,
  ) {}

  async secretsFrom(asker: Asker, line: History, origin: Origin): Promise<KeptSecret[]> {
    // Else to start a game against the computer would wait for a site.
    if (line.length === 0 && isCommonOpening(line, this.isTheory)) return [];
    const { member, alsoFor = [], guildId } = asker;
    const isChosen = origin.kind === 'asker';
    const isOver = origin.kind === 'game' && origin.endedAt !== undefined;
    // The computer's moves and the judging of exercises go by what is known.
    const looker = { member, waits: (isChosen || isOver) && !asker.cannotWait };
    if (isChosen || origin.kind === 'game') await this.lookout.catchUp(looker);
    const bound = [member.id, ...alsoFor];
    // What another member has opened never stops a game or an exercise.
    const rows = await this.store.around(bound, isChosen ? guildId : undefined);
    if (rows.length === 0) return [];
    // One game that is in play is enough, so a slow site is waited for once however many the line meets.
    let isHeld = false;
    const binds = async (row: GameInPlay): Promise<boolean> =>
      (isHeld ||= await this.holds(looker, row, guildId));
    return inBackground(this.secretsOf(rows, bound, binds, line, origin));
  }

  private *secretsOf(
    rows: readonly GameInPlay[],
    bound: readonly string[],
    binds: (row: GameInPlay) => Promise<boolean>,
    line: History,
    origin: Origin,
  ): Generator<void, KeptSecret[]> {
    const secrets = new Map<string, KeptSecret>();
    for (const row of rows) {
      const key = `${row.site} ${row.gameId}`;
      if (secrets.has(key)) continue;
      const game = this.watched(row);
      secrets.set(key, {
        // Nobody can tell whether whoever has opened a game is playing it.
        guarded: bound.includes(row.userId)
          ? keptFromPlayer(game, line, origin.kind)
          : keptFromOnlooker(game, line),
        isLater: false,
        refusal: { code: 'site-game-help', site: SITE.parse(row.site) },
        binds: () => binds(row),
      });
      yield;
    }
    return [...secrets.values()];
  }

  /** Whether a game that the line meets is still in play. */
  private async holds(looker: Looker, row: GameInPlay, guildId: string): Promise<boolean> {
    await this.lookout.recheck(looker, row);
    const left = await this.store.around([row.userId]);
    const same = left.filter(({ site, gameId }) => site === row.site && gameId === row.gameId);
    if (same.some(({ via }) => via === 'account')) await this.store.refusedIn(guildId, row);
    return same.length > 0;
  }

  private watched(row: GameInPlay): WatchedElsewhere {
    const key = `${row.startFen} ${row.moves}`;
    const game = this.known.get(key) ?? watchedElsewhere(restoreHistory(row), this.isTheory);
    this.known.set(key, game);
    return game;
  }
}
