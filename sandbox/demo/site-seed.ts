// What the stand-ins of Lichess and Chess.com hold when the demo starts.
import { readFileSync } from 'node:fs';
import type { PgnResult } from '../../src/chess/notation/pgn-writer.js';
import { SITE } from '../../src/sites/site.js';
import { HOUR } from '../../src/support/time.js';
import type { SiteDoubles } from '../sites/doubles.js';
import type { Ending } from '../sites/model.js';

/** The human model played these, at each account's blitz rating. To play them at each start would take 20 seconds. */
const GAMES = new URL('site-games.tsv', import.meta.url);
const CLOCKS = ['180+2', '300+3', '600+5', '300+3', '600+5'] as const;

type Row = [site: string, white: string, black: string, result: PgnResult, ending: Ending, moves: string];

export function seedSites(sites: SiteDoubles): void {
  const { lichess, chesscom } = sites;
  lichess.addAccount('AdaPlays', { ratings: { bullet: 1740, blitz: 1885, rapid: 1930 } });
  lichess.addAccount('BorisB', { ratings: { blitz: 1620, rapid: 1700, correspondence: 1760 } });
  lichess.addAccount('ChenChess', { ratings: { blitz: 2105, classical: 2040 } });
  lichess.addAccount('DaraD', { ratings: { blitz: { rating: 1420, rd: 160, games: 4 }, rapid: 1310 } });
  chesscom.addAccount('ada_plays', { ratings: { blitz: 1590, rapid: 1710 } });
  chesscom.addAccount('boris_b', { ratings: { blitz: 1280, daily: 1400 } });
  chesscom.addAccount('emil_e', { ratings: { blitz: 940, rapid: 1085 } });
  for (const [index, line] of readFileSync(GAMES, 'utf8').trim().split('\n').entries()) {
    const [site, white, black, result, ending, moves] = line.split('\t') as Row;
    const double = sites[SITE.parse(site)];
    const endedAt = Date.now() - (1 + double.games.length * 17) * HOUR;
    double.addGame({ white, black, result, ending, moves, endedAt, clock: CLOCKS[index % CLOCKS.length]! });
  }
  lichess.addStudy({
    name: 'The Italian for White',
    chapters: [
      {
        name: 'Giuoco Piano',
        pgn: '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 {White prepares d4.} Nf6 5. d3 d6 (5... a6 6. a4) 6. O-O',
      },
      {
        name: 'Two Knights',
        pgn: '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. d3 Be7 (4... h6 5. O-O) 5. O-O O-O 6. Re1',
      },
    ],
  });
  lichess.addGame({
    white: 'BorisB',
    black: 'ChenChess',
    clock: { days: 3 },
    result: '*',
    moves: `d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 a3 Bxc3+ bxc3 c5 Ne2 Nc6 O-O b6 cxd5 exd5 f3 Re8
      Ng3 Bb7 Ra2 Rc8 Re2 h6 Bb2 Na5`,
  });
}
