### Games from linked accounts

elsewhere-stale = I could fetch no new games from { NOUN($site) }.
