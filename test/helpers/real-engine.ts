/** For a test that has the bundled engine review a game: it runs at a low priority, so a busy machine starves it. */
export const REAL_REVIEW = { timeout: 90_000 };
