import type { Now } from '../../src/support/time.js';
import { ChesscomDouble } from './chesscom.js';
import { LichessDouble } from './lichess.js';

/** Stand-ins for Lichess and Chess.com, on loopback. */
export class SiteDoubles {
  private constructor(
    readonly lichess: LichessDouble,
    readonly chesscom: ChesscomDouble,
    /** Requests that broke either site's rules. */
    readonly violations: string[],
  ) {}

  static async start(now: Now = Date.now): Promise<SiteDoubles> {
    const violations: string[] = [];
    const lichess = await new LichessDouble(now, violations).listen();
    return new SiteDoubles(lichess, await new ChesscomDouble(now, violations).listen(), violations);
  }

  /** The settings that point a bot at these doubles. */
  get environment(): { LICHESS_URL: string; CHESSCOM_URL: string } {
    return { LICHESS_URL: this.lichess.origin, CHESSCOM_URL: `${this.chesscom.origin}/pub` };
  }

  close(): void {
    this.lichess.close();
    this.chesscom.close();
  }
}
