import { type Color, opposite } from '../../chess/color.js';

export const STRENGTH = { none: 0, mild: 1, strong: 2, absolute: 3 } as const;

/** What a player's colours so far mean for the next game. */
export interface ColorRecord {
  /** Of played games only, the latest first. */
  readonly history: readonly Color[];
  /** Whites minus blacks. */
  readonly difference: number;
  /** The colour of the last two games, if they were alike. */
  readonly repeated: Color | undefined;
  readonly preference: Color | undefined;
  readonly strength: (typeof STRENGTH)[keyof typeof STRENGTH];
  /** What they get as the better-ranked of two who have yet to play. */
  readonly byLot: Color;
}

export function colorRecord(played: readonly Color[], byLot: Color): ColorRecord {
  const history = played.toReversed();
  const difference = history.reduce((sum, color) => sum + (color === 'white' ? 1 : -1), 0);
  const [last, beforeLast] = history;
  const repeated = last === beforeLast ? last : undefined;
  const record = (preference: Color | undefined, strength: ColorRecord['strength']): ColorRecord => ({
    history,
    difference,
    repeated,
    preference,
    strength,
    byLot,
  });
  const evening = difference > 0 ? 'black' : 'white';
  if (!last) return record(undefined, STRENGTH.none);
  if (Math.abs(difference) > 1) return record(evening, STRENGTH.absolute);
  if (repeated) return record(opposite(repeated), STRENGTH.absolute);
  return difference === 0 ? record(opposite(last), STRENGTH.mild) : record(evening, STRENGTH.strong);
}

/** The better-ranked player's colour, by the first rule that decides. */
export function allocatedColor(higher: ColorRecord, lower: ColorRecord): Color {
  if (!higher.preference) return lower.preference ? opposite(lower.preference) : higher.byLot;
  if (higher.preference !== lower.preference) return higher.preference;

  const lead = higher.strength - lower.strength || absoluteLead(higher, lower);
  if (lead !== 0) return lead > 0 ? higher.preference : opposite(higher.preference);

  // Each takes what the other had when they last differed.
  const shared = Math.min(higher.history.length, lower.history.length);
  for (let ago = 0; ago < shared; ago++) {
    if (higher.history[ago] !== lower.history[ago]) return lower.history[ago]!;
  }
  return higher.preference;
}

function absoluteLead(a: ColorRecord, b: ColorRecord): number {
  return a.strength === STRENGTH.absolute ? Math.abs(a.difference) - Math.abs(b.difference) : 0;
}

/** Flags, of which the higher is the worse. */
export const COLOR_FAULT = { beyondTwo: 8, thriceRunning: 4, denied: 2, strongDenied: 1 } as const;

/** What a game between these two does to the one whose preference is denied, if either's is, as a sum of flags. */
export function colorFaults(higher: ColorRecord, lower: ColorRecord): number {
  if (!higher.preference || higher.preference !== lower.preference) return 0;
  const weaker = Math.min(higher.strength, lower.strength);
  if (weaker === STRENGTH.mild) return COLOR_FAULT.denied;
  if (weaker === STRENGTH.strong) return COLOR_FAULT.denied + COLOR_FAULT.strongDenied;

  const { difference, repeated } = allocatedColor(higher, lower) === higher.preference ? lower : higher;
  return (
    COLOR_FAULT.denied +
    (Math.abs(difference) > 1 ? COLOR_FAULT.beyondTwo : 0) +
    (repeated === opposite(higher.preference) ? COLOR_FAULT.thriceRunning : 0)
  );
}
