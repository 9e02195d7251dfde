// Works out from the names whose games a file holds.

export interface Named {
  /** As the file first spells it. */
  readonly name: string;
  readonly games: number;
}

export interface Clues {
  /** What the member has said that the name is. */
  readonly typed: string | undefined;
  /** The names that they go by, in Discord and on the sites. */
  readonly known: readonly string[];
}

/** The same for `Carlsen, Magnus` and `magnus carlsen`. Empty for a name that a file leaves open. */
export function nameKey(name: string): string {
  if (/^(?:\?+|-|n\.?n\.?|anonymous)?$/i.test(name.trim())) return '';
  return wordsOf(name).sort().join(' ') || name.trim();
}

/** The keys of the player's names, or none if that is in doubt. `players` is by key, the most games first. */
export function playerAmong(
  players: ReadonlyMap<string, Named>,
  { typed, known }: Clues,
  games: number,
): string[] {
  const keys = [...players.keys()];
  if (typed !== undefined) {
    if (players.has(nameKey(typed))) return [nameKey(typed)];
    const words = wordsOf(typed);
    const alike = keys.filter(
      (key) => words.length > 0 && words.every((word) => key.split(' ').includes(word)),
    );
    return alike.length === 1 ? alike : [];
  }
  const [first, second] = players.values();
  const isClear = first && first.games > games / 2 && first.games >= 2 * (second?.games ?? 0);
  const own = [...new Set(known.map(nameKey))].filter((key) => players.has(key));
  if (!isClear) return own;
  // A member who is only an opponent in someone else's collection may mean either.
  return own.length === 0 ? keys.slice(0, 1) : own.includes(keys[0]!) ? own : [];
}

function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFKD')
      .replace(/\p{Diacritic}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? []
  );
}
