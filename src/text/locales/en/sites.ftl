### What can go wrong with a request to Lichess or Chess.com

sites-off = { NOUN($site) } is turned off for this bot.
sites-crowded = Too many requests are waiting for { NOUN($site) }. Try again in a moment.
sites-slow = { NOUN($site) } is too slow to answer just now. Try again in a few minutes.
sites-down = { NOUN($site) } is down, or cannot be reached. Try again in a few minutes.
sites-unreadable = { NOUN($site) } sent an answer that I cannot read, as it does when it is in trouble. Try again in a few minutes.
sites-too-large = { NOUN($site) } sent more than I can take in one answer.
sites-forbids = { NOUN($site) } does not let me see that.
sites-not-found = { NOUN($site) } has nothing by that name.
sites-gone = { NOUN($site) } has removed that for good.
sites-limiting = { NOUN($site) } has asked me to wait. Try again { $when }.
