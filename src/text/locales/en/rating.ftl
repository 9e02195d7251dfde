### Ratings, profiles and leaderboards

rating-recalculating = A result has changed, and the ratings are being worked out again. Ask again in a moment.
rating-profile-command = See a member's ratings and record
rating-profile-player-option = Whose (yours if left out)
rating-profile-option = Only this rating, with its best win and its graph
rating-leaderboard-command = See this server's ratings, and where you stand
rating-leaderboard-page-option = Which page
rating-leaderboard-option = Which rating: live is for clocks such as 3+2. Also variants and puzzle

rating-note-1 = Each server has its own ratings. A `?` marks one that is still provisional.
rating-note-2 = Standard and Chess960 games with a live clock, such as `3+2`, count for your live rating, and the rest for your correspondence rating. At your first live game, the live one starts from the other.
rating-note-3 = Each other variant has one rating and one leaderboard of its own, whatever the clock: `/leaderboard rating:atomic`.
rating-will-follow = The ratings are being worked out again, with this result.

rating-heading-provisional = **Provisional**
rating-heading-new = **Provisional, with fewer than { $fewGames } games**
rating-none-yet = Nobody has finished a rated game here yet. Start one with `/challenge`.
rating-none-of-kind-yet = Nobody has finished a rated { NOUN($kind) } game here yet. Start one with `/challenge`.
rating-leaderboard = **Leaderboard** · { NOUN($kind) } ratings
rating-you-have-none = { $asker }, you have no rated { NOUN($kind) } game yet.
rating-your-rank = { $asker }, you are number { $rank } of { $total } ({ $rating }).
rating-you-are-unranked = { $asker }, you are not ranked at present ({ $rating }).
rating-leaderboard-footer = A question mark means provisional: too few recent games to rank with the rest
rating-leaderboard-footer-paged = A question mark means provisional: too few recent games to rank with the rest · page { $page } of { $pages }
rating-other-leaderboard = { $kindTitle } games have their own leaderboard: `/leaderboard rating:{ $kind }`.
rating-variant-leaderboards = Each variant has its own leaderboard, such as `/leaderboard rating:{ $variant }`.
rating-kind-button = { $kind } ratings

rating-player-has-none = { $isInServer ->
   *[true] { $player } has no rated game in this server yet.
    [false] { $player } has no rated game outside a server yet. Each server has ratings of its own.
}
rating-player-has-none-of-kind = { $isInServer ->
   *[true] { $player } has no rated { NOUN($chosen) } game in this server yet.
    [false] { $player } has no rated { NOUN($chosen) } game outside a server yet.
}
rating-open-ratings = Between servers and in direct messages: { $ratings }
rating-are-open-ones = These ratings are for games between servers and in direct messages.
rating-open-rating = { NOUN($kind) } **{ $rating }**
rating-provisional-note = A rating with a question mark is provisional: it ranks below the established ones, and settles with more games.
rating-profile-heading = { $player } · { NOUN($kind) } rating **{ $rating }** · { $among ->
   *[server] number { $rank } in this server
    [open] number { $rank } between servers and in direct messages
    [nobody] not ranked at present
}
rating-rated-games = Rated games: { $tally }
rating-best-win = Best win: against { $opponent } ({ $opponentRating }), in game { $gameId }
rating-brief-record = { $kind } **{ $rating }** · { $isRanked ->
   *[true] number { $rank }
    [false] not ranked at present
} · { $tally }
rating-how-to-see-graph = For a graph, add `rating:{ $kind }`.
rating-graph-title = { $kind } rating, by game
rating-graph-alt-text = A graph of the { NOUN($kind) } rating over the last { COUNT($entries, "game") }: from { $from } to { $to }, with a low of { $low } and a high of { $high }.

rating-pair-limit = only { $limit } games a day between the same players count for their { NOUN($kind) } ratings
rating-not-rated = Not rated: { $pairLimit }.
rating-changes-in-variant = Ratings: { $changes } · in { NOUN($kind) }
rating-changes = Ratings: { $changes } · in { NOUN($kind) } chess
