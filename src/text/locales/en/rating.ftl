rating-recalculating = A result has changed, and the ratings are being worked out again. Ask again in a moment.
rating-profile-command = See a member's ratings and record in this server
rating-profile-player-option = Whose (yours if left out)
rating-profile-option = Only this rating, with its best win and its graph
rating-leaderboard-command = See this server's ratings, and where you stand
rating-leaderboard-page-option = Which page
rating-leaderboard-option = Which rating: live is for clocks such as 3+2, and each variant has one

rating-help = `/profile`, `/leaderboard`.
rating-note-1 = Each server has its own ratings. A `?` marks one that is still provisional.
rating-note-2 = Standard and Chess960 games with a live clock, such as `3+2`, count for your live rating, and the rest for your correspondence rating. At your first live game, the live one starts from the other.
rating-note-3 = Each other variant has one rating and one leaderboard of its own, whatever the clock: `/leaderboard rating:atomic`.
rating-will-follow = The ratings are being worked out again, with this result.

rating-heading-provisional = **Provisional**
rating-heading-new = **Provisional, with fewer than { $fewGames } games**
rating-nobody-finished-rated = Nobody has finished a rated game here yet. Start one with `/challenge`.
rating-nobody-finished-rated-game = Nobody has finished a rated { NOUN($kind) } game here yet. Start one with `/challenge`.
rating-leaderboard = **Leaderboard** · { NOUN($kind) } ratings
rating-no-rated = { $asker }, you have no rated { NOUN($kind) } game yet.
rating-number = { $asker }, you are number { $rank } of { $total } ({ $presentRating }).
rating-question-mark-means = A question mark means provisional: too few recent games to rank with the rest
rating-question-mark-page = A question mark means provisional: too few recent games to rank with the rest · page { $page } of { $pages }
rating-games-own-leaderboard = { $kindTitle } games have their own leaderboard: `/leaderboard rating:{ $kind }`.
rating-each-variant-own = Each variant has its own leaderboard, such as `/leaderboard rating:{ $variant }`.
rating-button = { $kindTitle } ratings

rating-no-rated-game = { $player } has no rated game in this server yet.
rating-no-rated-game-server = { $player } has no rated { NOUN($chosen) } game in this server yet.
rating-question-mark-provisional = A rating with a question mark is provisional: it ranks below the established ones, and settles with more games.
rating-number-server = { $player } · { NOUN($kind) } rating **{ $presentRating }** · number { $rank } in this server
rating-rated-games = Rated games: { $tally }
rating-best-win-against = Best win: against { $opponent } ({ $opponentRating }), in game { $gameId }
rating-number-2 = { $kindTitle } **{ $presentRating }** · number { $rank } · { $tally }
rating-graph-add = For a graph, add `rating:{ $kind }`.
rating-game = { $kindTitle } rating, by game
rating-graph-over-last = A graph of the { NOUN($kind) } rating over the last { COUNT($entries, "game") }: from { $from } to { $to }, with a low of { $low } and a high of { $high }.

rating-only-games-day = only { $gamesADayForAPair } games a day between the same players count for their { NOUN($kind) } ratings
rating-not-rated = Not rated: { $pairLimit }.
rating-in = Ratings: { $changes } · in { NOUN($kind) }
rating-chess = Ratings: { $changes } · in { NOUN($kind) } chess
