import { createHash } from 'node:crypto';
import { type ByColor, byColor, COLORS, opposite } from '../../chess/color.js';
import type { PgnFault } from '../../chess/notation/pgn-game.js';
import { type TreeEntry, treesIn } from '../../chess/notation/pgn-reader.js';
import { tagValue } from '../../chess/notation/pgn-tags.js';
import { decodeInPieces } from '../../support/decode-text.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Outline } from '../elsewhere/outline.js';
import { pgnOutline } from '../elsewhere/pgn-outline.js';
import { GAME_LIMIT } from '../viewer/pgn-file.js';
import type { CountedGame } from './figures.js';
import { type Clues, type Named, nameKey, playerAmong } from './whose-file.js';

export interface Unreadable {
  readonly index: number;
  readonly fault: PgnFault;
}

export interface FileGames {
  readonly names: readonly string[];
  readonly games: readonly CountedGame[];
  readonly leftOut: number;
  readonly firstUnreadable: Unreadable | undefined;
}

export type FileRefusal =
  | { readonly code: 'no-game-found' | 'no-names' }
  | { readonly code: 'too-many-games'; readonly limit: number }
  | ({ readonly code: 'bad-pgn' } & Unreadable)
  | { readonly code: 'whose'; readonly typed: string | undefined; readonly players: readonly Named[] };

interface ReadEntry {
  readonly keys: ByColor<string>;
  readonly outlines: ByColor<Outline | undefined>;
}

const MOST_OFFERED = 5;
const TELLING_TAGS = ['Site', 'Date', 'UTCTime', 'EndTime', 'Link', 'Round', 'White', 'Black'];

/** One player's games in an uploaded file. */
export default async function readFile(
  job: Clues & { bytes: Uint8Array },
): Promise<Result<FileGames, FileRefusal>> {
  const entries: ReadEntry[] = [];
  const players = new Map<string, Named>();
  const seen = new Set<string>();
  let [total, readable] = [0, 0];
  let firstUnreadable: Unreadable | undefined;
  for await (const entry of treesIn(decodeInPieces(job.bytes))) {
    if (++total > GAME_LIMIT) return refuse({ code: 'too-many-games', limit: GAME_LIMIT });
    if (entry.game.ok) readable++;
    else if (entry.game.refusal.code !== 'other-variant')
      firstUnreadable ??= { index: entry.index, fault: entry.game.refusal };
    const outlines = byColor((color) => pgnOutline(entry, color));
    // Where two exports have been joined, a game that counted twice would make chance look like a pattern.
    const identity = identityOf(entry, outlines.white);
    if (seen.has(identity)) continue;
    seen.add(identity);
    const keys = byColor((color) => {
      const name = tagValue(entry.tags, color)?.trim() ?? '';
      const key = nameKey(name);
      const known = players.get(key) ?? { name, games: 0 };
      if (key) players.set(key, { ...known, games: known.games + 1 });
      return key;
    });
    entries.push({ keys, outlines });
  }
  if (total === 0) return refuse({ code: 'no-game-found' });
  if (readable === 0 && firstUnreadable) return refuse({ code: 'bad-pgn', ...firstUnreadable });
  if (players.size === 0) return refuse({ code: 'no-names' });

  const ranked = new Map([...players].sort(([, a], [, b]) => b.games - a.games));
  const own = playerAmong(ranked, job, entries.length);
  if (own.length === 0)
    return refuse({ code: 'whose', typed: job.typed, players: [...ranked.values()].slice(0, MOST_OFFERED) });
  const games = entries.flatMap(({ keys, outlines }): CountedGame[] => {
    const color = COLORS.find((side) => own.includes(keys[side]) && !own.includes(keys[opposite(side)]));
    const outline = color && outlines[color];
    return outline ? [{ ...outline, source: 'file', opponentId: keys[opposite(color)] }] : [];
  });
  const names = own.map((key) => players.get(key)!.name);
  return ok({ names, games, leftOut: total - games.length, firstUnreadable });
}

function identityOf({ tags, index }: TreeEntry, outline: Outline | undefined): string {
  const told = [
    outline?.moves ?? index,
    outline?.result,
    ...TELLING_TAGS.map((name) => tagValue(tags, name)),
  ];
  return createHash('sha256').update(JSON.stringify(told)).digest('base64');
}
