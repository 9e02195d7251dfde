/** The settings that keep a bot, or `doctor`, away from the real sites. */
export const NO_SITES = { LICHESS_URL: 'off', CHESSCOM_URL: 'off' } as const;
