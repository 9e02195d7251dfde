### Games from linked accounts

elsewhere-stale = From { NOUN($site) }, this has only games that I fetched before.
