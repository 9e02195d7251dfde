/** The strengths that the computer plays at, on the scale of Lichess's blitz and rapid games. */
export const HUMAN_RATINGS = { least: 600, most: 2200 } as const;

/** For a player of whom nothing is known. */
export const USUAL_RATING = 1500;
