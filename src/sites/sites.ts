import type { Database } from '../db/database.js';
import type { Now } from '../support/time.js';
import { VERSION } from '../support/version.js';
import { Chesscom } from './chesscom.js';
import { Connection } from './connection.js';
import { Lichess } from './lichess.js';
import { PATIENCE, type Patience } from './queue.js';
import type { Site, SiteClient } from './site.js';

export interface SiteSettings {
  /** Undefined for a site that is off. */
  readonly bases: Readonly<Record<Site, string | undefined>>;
  readonly lichessToken: string | undefined;
  /** Where a site can reach the operator. */
  readonly contact: string;
}

export class Sites {
  readonly lichess: Lichess;
  readonly chesscom: Chesscom;
  private readonly stopping = new AbortController();

  constructor(
    { bases, lichessToken, contact }: SiteSettings,
    { db, now }: { db: Database; now: Now },
    patience: Patience = PATIENCE,
  ) {
    const userAgent = `Rookery/${VERSION} (Discord bot; contact: ${contact})`;
    const parts = { db, now, patience, userAgent, stopping: this.stopping.signal };
    this.lichess = new Lichess(new Connection('lichess', bases.lichess, parts), lichessToken);
    this.chesscom = new Chesscom(new Connection('chesscom', bases.chesscom, parts));
  }

  of(site: Site): SiteClient {
    return this[site];
  }

  /** Cuts off what is under way, so that no site holds up a shutdown. */
  stop(): void {
    this.stopping.abort();
  }
}
