puzzle-cannot-post = { $obstacle ->
   *[permissions] I post the daily puzzle by myself, and in { $channel } I lack the { $missing } permission. Ask a moderator to grant it, or choose another channel.
    [not-in-thread] I post the daily puzzle by myself, and in { $channel } I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me, or choose another channel.
}

puzzle-nature = { $kind ->
    [capture] It captures.
    [promotion] It promotes.
    [both] It captures and promotes.
   *[quiet] It neither captures nor checks.
}
puzzle-nature-check = { $kind ->
    [capture] It captures and gives check.
    [promotion] It promotes and gives check.
    [both] It captures, promotes and gives check.
   *[quiet] It gives check.
}

puzzle-help = `/puzzle`, then `/solve` it.
puzzle-note = Puzzles are private. Text that is no legal move costs nothing.

puzzle-club-command = Post a puzzle every day
puzzle-club-channel-option = Where to post it (here, at first)
puzzle-club-time-option = When, such as 18:30 ({ $time }, at first)
puzzle-club-zone-option = The time zone, such as Europe/Berlin (the server's or { $zone }, at first)
puzzle-club-off-option = Stop the daily puzzle
puzzle-daily-off = The daily puzzle is off.
puzzle-not-time-day = { $time } is not a time of day. Try `09:00` or `18:30`.
puzzle-daily-posted-time = The daily puzzle is posted in { $channel } at { $time }, { $zone } time. The next comes { $when }.

puzzle-command = Get a puzzle near your puzzle rating, privately
puzzle-theme-option = Such as fork or mateIn2, or club for this server's own games
puzzle-rating-option = How hard it should be
puzzle-daily-option = This server's daily puzzle
puzzle-solve-command = Answer your puzzle or homework
puzzle-solve-move-option = A move or a line. Or: hint, solution, words, start, back, forward, next
puzzle-none-open = You have no puzzle open. Get one with `/puzzle`.

puzzle-come-games-played = They come from `/review` of games played here.
puzzle-operator-import-millions = The operator can import millions from Lichess's database.
puzzle-no-kind-not = There is no puzzle of that kind that you have not seen. { $more }

puzzle-solve-first-give = Solve it first, or give up with `/solve solution`.
puzzle-finished-goes-another = That one is finished. `/solve next` goes on, if there is another.
puzzle-stale = That puzzle has moved on since then, so this did nothing. Use its latest board, or `/puzzle` for another.
puzzle-right-far = Right so far.
puzzle-right-keep-going = Right. Keep going.
puzzle-cannot-follow = { $text } cannot follow. { $refusal }
puzzle-not-a-try = That does not count as a try.
puzzle-solved = **Solved!**
puzzle-right-too = { $value } is right too.

puzzle-no-theme-among = There is no theme { $typed } among my puzzles. Pick one from the suggestions.
puzzle-theme-such = Puzzles of this theme, such as fork or mateIn2

puzzle-last-hint-play = Last hint: play **{ $value }**.
puzzle-hint-drop = Hint: drop a { NOUN($drop) }.
puzzle-second-hint-drop = Second hint: drop a { NOUN($drop) }.
puzzle-hint-move = Hint: move the { NOUN($role) } on { $square }.
puzzle-second-hint-move = Second hint: move the { NOUN($role) } on { $square }.
puzzle-castles = It castles.
puzzle-not-try-again = **{ $value }** is not it. Try again.
puzzle-engine-gave-no = The engine gave no answer. Try again in a minute.
puzzle-cannot-tell-whether = I cannot tell whether **{ $value }** is right. { $why }
puzzle-loses-once = That loses at once.
puzzle-stalemate = That is stalemate.
puzzle-draws-once = That draws at once.
puzzle-answers = { $causeSentence } { SIDE($color) } answers { $line }.
puzzle-answers-still-force = { SIDE($color) } answers { $line }. You can still force a win then, but another move is sought.
puzzle-answers-wins-force = { SIDE($color) } answers { $line }, and wins by force.
puzzle-answers-still-well = { SIDE($color) } answers { $line }. You are still well ahead then, but another move is sought.
puzzle-answers-neither = { SIDE($color) } answers { $line }, and neither side is far ahead.
puzzle-answers-well = { SIDE($color) } answers { $line }, and is well ahead.

puzzle-server-first-daily = This server's first daily puzzle is due { $when }. Until then, `/puzzle` gives you another.
puzzle-server-no-daily = This server has no daily puzzle. A moderator can start one with `/club puzzle`.
puzzle-daily-move = **Daily puzzle, { $day }** · { SIDE($color) } to move
puzzle-nobody-solved-yet = Nobody has solved it yet.
puzzle-solved-by = Solved by { COUNT($solvers, "member") }.
puzzle-last-solution = The last one's solution: ||{ $line }||
puzzle-everyone-solves-privately = Everyone solves privately: press Solve, or use `/puzzle daily:True`.
puzzle-solve-button = Solve

puzzle-played = { SIDE($color) } played **{ $localSan }**.
puzzle-solution = Solution: { $line }
puzzle-board = On the board:
puzzle-that-is = That is { $spokenMove }.
puzzle-board-start = On the board: the start.
puzzle-find-best-move = Find the best move for **{ SIDE($side) }**.
puzzle-tap-type = { $footer } · tap, or type `/solve`
puzzle-start-button = Start
puzzle-back-button = Back
puzzle-forward-button = Forward
puzzle-next-button = Next
puzzle-give-up-button = Give up
puzzle-hint-button = Hint
puzzle-solution-button = Solution
puzzle-in-words-button = In words
puzzle-no-longer-counts = this one no longer counts
puzzle-hint-makes-unrated = a hint makes this one unrated
puzzle-your = Your puzzle
puzzle-the-daily = The daily puzzle
puzzle-hint-unrated-rating = With a hint this puzzle is unrated: your rating and streak stay as they are.
puzzle-rated = Rated { $rating }
puzzle-game = [the game](<{ $source }>)
puzzle-rating-streak = Your puzzle rating: { $rating }{ $change } · streak { $streak }{ $value }
puzzle-rating-solved = Puzzles: rating { $rating }, { $solved } solved, best streak { $bestStreak }
