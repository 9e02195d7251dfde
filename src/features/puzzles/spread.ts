interface Entry {
  readonly merit: number;
  readonly key: string;
  readonly json: string;
}

/** A band of ratings, and the one theme that a puzzle is counted under there. */
interface Place {
  readonly band: number;
  readonly theme: string;
}

interface Band {
  size: number;
  /** Each is sorted, the best first, and none is empty. */
  readonly themes: Map<string, Entry[]>;
}

/**
 * Puzzles by band and theme. What has to go is the worst of the fullest theme in the fullest band, so the scarce keep
 * all that they have and the plentiful end level with each other.
 */
export class Spread {
  size = 0;
  private readonly bands = new Map<number, Band>();

  /** Under that of its themes which the band has least of. */
  placeFor(band: number, themes: readonly string[]): Place {
    const held = this.bands.get(band)?.themes;
    let theme = themes[0] ?? '';
    for (const other of themes)
      if ((held?.get(other)?.length ?? 0) < (held?.get(theme)?.length ?? 0)) theme = other;
    return { band, theme };
  }

  /** Whether an entry that is added there would outlast the next `drop`. */
  wouldKeep(place: Place, merit: number): boolean {
    const { band, theme } = this.fullest(place, 1);
    if (band !== place.band || theme !== place.theme) return true;
    return merit > (this.bands.get(band)?.themes.get(theme)?.at(-1)?.merit ?? Number.POSITIVE_INFINITY);
  }

  add({ band, theme }: Place, entry: Entry): void {
    const held = this.bands.get(band) ?? { size: 0, themes: new Map<string, Entry[]>() };
    const entries = held.themes.get(theme) ?? [];
    entries.splice(entries.findLastIndex(({ merit }) => merit >= entry.merit) + 1, 0, entry);
    held.themes.set(theme, entries);
    held.size++;
    this.bands.set(band, held);
    this.size++;
  }

  /** Returns the key of the entry that went. */
  drop(latest: Place): string {
    const { band, theme } = this.fullest(latest, 0);
    const held = this.bands.get(band)!;
    const entries = held.themes.get(theme)!;
    const { key } = entries.pop()!;
    if (entries.length === 0) held.themes.delete(theme);
    held.size--;
    this.size--;
    return key;
  }

  *entries(): Generator<Entry> {
    for (const { themes } of this.bands.values()) for (const entries of themes.values()) yield* entries;
  }

  /** As if `latest` had `extra` more. It wins a tie, so that a newcomer has to beat its own kind. */
  private fullest(latest: Place, extra: number): Place {
    let { band, theme } = latest;
    let most = (this.bands.get(band)?.size ?? 0) + extra;
    this.bands.forEach(({ size }, other) => {
      if (size > most) [band, most] = [other, size];
    });
    const themes = this.bands.get(band)?.themes;
    most = (themes?.get(theme)?.length ?? 0) + (band === latest.band ? extra : 0);
    themes?.forEach(({ length }, other) => {
      if (length > most) [theme, most] = [other, length];
    });
    return { band, theme };
  }
}
