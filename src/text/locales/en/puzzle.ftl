### Puzzles, and the solving of every exercise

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

puzzle-note = `/puzzle`, then `/solve` it, or tap a piece. Puzzles are private. After a **Hint**, one is unrated. Text that is no legal move costs nothing.

puzzle-club-command = Post a puzzle every day
puzzle-club-channel-option = Where to post it (here, at first)
puzzle-club-time-option = When, such as 18:30 ({ $time }, at first)
puzzle-club-zone-option = The time zone, such as Europe/Berlin (the server's or { $zone }, at first)
puzzle-club-off-option = Stop the daily puzzle
puzzle-daily-off = The daily puzzle is off.
puzzle-bad-time = { $time } is not a time of day. Try `09:00` or `18:30`.
puzzle-daily-on = The daily puzzle is posted in { $channel } at { $time }, { $zone } time. The next comes { $when }.

puzzle-command = Get a puzzle near your puzzle rating, privately
puzzle-theme-option = Such as fork, club for this server's games, or weakest to see yours
puzzle-rating-option = How hard it should be
puzzle-daily-option = This server's daily puzzle
puzzle-solve-command = Answer your puzzle, lesson, drill or homework
puzzle-solve-move-option = A move or a line. Or hint, solution, words, board, back, forward, next
puzzle-none-open = You have no puzzle open. Get one with `/puzzle`.

puzzle-club-ones-come-from = They come from `/review` of games played here.
puzzle-operator-can-import = The operator can import millions from Lichess's database.
puzzle-none-unseen = There is no puzzle of that kind that you have not seen. { $more }

puzzle-not-finished = Solve it first, or give up with `/solve solution`.
puzzle-finished = That one is finished. `/solve next` goes on, if there is another.
puzzle-stale = That exercise has moved on since then, so this did nothing. Use its latest board, or `/solve next` for another.
puzzle-right-so-far = Right so far.
puzzle-right = Right. Keep going.
puzzle-cannot-follow = { $text } cannot follow. { $refusal }
puzzle-not-a-try = That does not count as a try.
puzzle-solved = **Solved!**
puzzle-right-too = { $move } is right too.

puzzle-no-such-theme = There is no theme { $typed } among my puzzles. Pick one from the suggestions.
puzzle-supply-theme-option = Puzzles of this theme, such as fork or mateIn2

puzzle-last-hint = Last hint: play **{ $move }**.
puzzle-hint-drop = Hint: drop a { NOUN($drop) }.
puzzle-second-hint-drop = Second hint: drop a { NOUN($drop) }.
puzzle-hint-move = Hint: move the { NOUN($role) } on { $square }.
puzzle-second-hint-move = Second hint: move the { NOUN($role) } on { $square }.
puzzle-castles = It castles.
puzzle-wrong = **{ $move }** is not it. Try again.
puzzle-wrong-once = **{ $move }** is not it.
puzzle-no-hints = This puzzle allows one try, and no hints.
puzzle-no-answer = The engine gave no answer. Try again in a minute.
puzzle-unjudged = I cannot tell whether **{ $move }** is right. { $why }
puzzle-loses-at-once = That loses at once.
puzzle-stalemate = That is stalemate.
puzzle-draws-at-once = That draws at once.
puzzle-refuted = { $cause } { SIDE($color) } answers { $line }.
puzzle-refuted-still-mating = { SIDE($color) } answers { $line }. You can still force a win then, but another move is sought.
puzzle-refuted-by-force = { SIDE($color) } answers { $line }, and wins by force.
puzzle-refuted-still-ahead = { SIDE($color) } answers { $line }. You are still well ahead then, but another move is sought.
puzzle-refuted-level = { SIDE($color) } answers { $line }, and neither side is far ahead.
puzzle-refuted-behind = { SIDE($color) } answers { $line }, and is well ahead.

puzzle-daily-not-yet = This server's first daily puzzle is due { $when }. Until then, `/puzzle` gives you another.
puzzle-no-daily = This server has no daily puzzle. A moderator can start one with `/club puzzle`.
puzzle-daily-heading = **Daily puzzle, { $day }** · { SIDE($color) } to move
puzzle-nobody-solved-yet = Nobody has solved it yet.
puzzle-solved-by = Solved by { COUNT($solvers, "member") }.
puzzle-last-solution = The last one's solution: ||{ $line }||
puzzle-daily-footer = Everyone solves privately: press Solve, or use `/puzzle daily:True`.
puzzle-solve-button = Solve

puzzle-played = { SIDE($color) } played **{ $move }**.
puzzle-solution = Solution: { $line }
puzzle-on-the-board = On the board:
puzzle-that-is = That is { $spoken }.
puzzle-at-the-start = On the board: the start.
puzzle-find-best-move = Find the best move for **{ SIDE($side) }**.
puzzle-footer-open = { $footer } · tap, or type `/solve`
puzzle-footer-picked = { $footer } · tap a square's name below, or type `/solve`
puzzle-forward-button = Forward
puzzle-give-up-button = Give up
puzzle-hint-button = Hint
puzzle-solution-button = Solution
puzzle-in-words-button = In words
puzzle-no-longer-counts = this one no longer counts
puzzle-hint-makes-unrated = a hint makes this one unrated
puzzle-title = Your puzzle
puzzle-daily-title = The daily puzzle
puzzle-became-unrated = With a hint this puzzle is unrated: your rating and streak stay as they are.
puzzle-rated = Rated { $rating }
puzzle-source-link = [the game](<{ $source }>)
puzzle-footer = Your puzzle rating: { $rating } · streak { $streak }
puzzle-profile-line = Puzzles: rating { $rating }, { $solved } solved, best streak { $bestStreak }
