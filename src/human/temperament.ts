// What turns the model's chances into play of a given strength. `npm run model:strength` checks these figures.
//
// Moves drawn as the model gives them play below their rating, and more so the higher it is: its chances mix all
// that people might see, where one person sees the position. So strong players are given more of both cures.

export interface Temperament {
  /** Each chance is raised to this power. Above 1 it favours the likeliest moves, and below 1 the odd ones. */
  readonly sharpness: number;
  /** A move that loses a pawn is e to this power times less likely. Below 0, what hangs goes unnoticed. */
  readonly care: number;
  /** The same, when a bare king is hunted, or for a move that would draw a won game on the spot. */
  readonly technique: number;
  /** How many positions are searched. */
  readonly nodes: number;
}

// biome-ignore format: a table
export const TEMPERAMENTS: readonly (Temperament & { readonly rating: number })[] = [
  { rating:  600, sharpness: 0.75, care: -0.1, technique:  0.5, nodes:     0 },
  { rating: 1000, sharpness: 0.97, care:  0,   technique: 10,   nodes:     0 },
  { rating: 1400, sharpness: 1.15, care:  0.2, technique: 15,   nodes:   800 },
  { rating: 1800, sharpness: 1.6,  care:  0.7, technique: 30,   nodes:  2500 },
  { rating: 2200, sharpness: 3.5,  care:  5,   technique: 80,   nodes: 14000 },
];

/** Between two rows of the table, in proportion. */
export function temperamentAt(rating: number): Temperament {
  const index = Math.max(1, TEMPERAMENTS.findLastIndex((row) => row.rating < rating) + 1);
  const [below, above = below] = [TEMPERAMENTS[index - 1]!, TEMPERAMENTS[index]];
  const share = above === below ? 0 : Math.max(0, rating - below.rating) / (above.rating - below.rating);
  const between = (key: keyof Temperament): number => below[key] + share * (above[key] - below[key]);
  return {
    sharpness: between('sharpness'),
    care: between('care'),
    technique: between('technique'),
    nodes: between('nodes'),
  };
}
