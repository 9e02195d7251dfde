### Storm and Race, in chat and on the page

rush-note = Three modes are unrated. `/puzzle mode:streak` goes on until a mistake. On the live board, `storm` is 3 minutes alone, and `race` is 90 seconds against the channel. **Open board** under any exercise lets you drag its pieces.
rush-mode-option = Streak: until a mistake. Storm: 3 minutes. Race: against others
rush-mode-alone = A mode chooses its own puzzles. Use `/puzzle mode:{ $mode }` with no other option.
rush-no-live-board = Storm and Race are played on the live board, and this bot has none. `/puzzle mode:streak` and `/puzzle` work here in chat.
rush-puzzle-button = Puzzle
rush-race-needs-server = A race is joined from a channel, in a server that has Rookery. Here you can play `/puzzle mode:storm`.
rush-cannot-post = { $obstacle ->
   *[permissions] I post a race's card and result by myself, and here I lack the { $missing } permission. Ask a moderator to grant it, or use another channel.
    [not-in-thread] I post a race's card and result by myself, and I have not been added to this private thread. Mention { $bot } in it to add me, or use another channel.
}
rush-race-closed = That race has begun or ended. `/puzzle mode:race` opens another.
rush-race-full = That race has its { $most } players. `/puzzle mode:race` opens another.
rush-too-few-racers = A race needs a second player. They join from its card in Discord.
rush-no-skip = You have no skip left.

rush-link-storm = **Storm**: solve all that you can in 3 minutes. The clock waits until you press Start on the board.
rush-link-race = **You are in the race.** Open the board now: any player can start it there, once there are two. One that began without you goes on by itself.
rush-link-private = Keep this link to yourself: whoever has it can play as you.

rush-rules-storm = 3 minutes, and a point a puzzle. Right moves in a row add time. A wrong move costs 10 seconds.
rush-rules-race = 90 seconds, the same puzzles for all, and a point a right move. Right moves in a row earn more. You have one skip.

rush-card-waiting = **A puzzle race** is open.
rush-card-running = **The puzzle race** is under way.
rush-card-over = The puzzle race is over.
rush-card-off = The puzzle race was called off. `/puzzle mode:race` opens another.
rush-card-players = Players, { $count } of at most { $most }: { $names }
rush-card-footer = Unrated, and called off unless it starts within { $wait }. Press Join, or use `/puzzle mode:race` here.
rush-join-button = Join
rush-board-button = Open board
rush-new-race-button = New race
rush-result = { $count ->
    [0] Nobody scored in the puzzle race.
    [1] { $names } wins the puzzle race.
   *[other] { $names } share first place in the puzzle race.
}
rush-result-row = #{ $rank } { $name } · { $score ->
    [one] { $score } point
   *[other] { $score } points
}

## The page

rush-title-storm = Storm
rush-title-race = Race
rush-start-button = Start
rush-again-button = Play again
rush-skip-button = Skip
rush-leave-button = Leave
rush-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
rush-run = { $run } in a row
rush-you = { $name } (you)
rush-away = not at the board
rush-ready = Press Start when you are ready.
rush-needs-second = Waiting for a second player.
rush-race-ready = { $count } players. Press Start when everyone has joined.
rush-get-ready = Get ready.
rush-starts-in = Get ready. Your clock starts in { COUNT($seconds, "second") }.
rush-last-right = Right. Keep going.
rush-last-solved = Solved.
rush-last-wrong = Wrong.
rush-last-skipped = Skipped.
rush-seconds-gained = You gain { COUNT($seconds, "second") }.
rush-seconds-lost = You lose { COUNT($seconds, "second") }.
rush-points-gained = Bonus: { $points }.
rush-score-is = Score: { $score }.
rush-time-left = { COUNT($seconds, "second") } left.
rush-others-playing = You have finished, with a score of { $score }. The result is coming.
rush-storm-over = The Storm is over. Your score: { $score }.
rush-race-over = The race is over. You are number { $rank } of { $count }, with a score of { $score }.
rush-called-off = This was called off. Use `/puzzle` in Discord for another.
