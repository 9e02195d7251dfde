/** For a test that has the bundled engine review a game: it runs at a low priority, so a busy machine starves it. */
export const REAL_REVIEW = { timeout: 90_000 };

/** The settings of a club whose test is about what the engine finds. Starting it takes a second. */
export const REAL_ENGINE = { ENGINE_PATH: '' };
