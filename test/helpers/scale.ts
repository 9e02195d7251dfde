/** How many times their usual number of cases the seeded properties try. */
export const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
