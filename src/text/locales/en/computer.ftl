### Games against the computer

computer-wait-live-game = The computer is waiting: this position is, or is close to, one of a live game between people, and the engine gives no help in those. It moves once that game is over or has moved on.
computer-wait-homework = The computer is waiting: this position is, or is close to, one of its opponent's open homework. It moves once that is solved or given up.
computer-wait-failed = The computer could not move just now, and will try again in a moment.

computer-thread-name = { $name } v the computer
computer-too-many-games = You have { $limit } live games against the computer, which is the limit. Finish one first.
computer-command = Play against the computer
computer-rating-option = Like a person rated { $least } to { $most } (at your strength if left out)
computer-time-option = A clock, such as blitz, 10+5 or 3d (none if left out)
computer-level-option = The engine instead: from 1, for a beginner, to { $levels }, full strength
computer-hint-option = In your game here: first the piece to move, then the move

computer-note = `/computer` plays like a person of your strength, or of a `rating`. It is unrated, and **Hint** helps. It seldom takes an early draw.

computer-unfit-position = The computer cannot play that position: one side has more material than a real game can give.
computer-too-many-games-listed = You have reached the limit of { $limit } live games against the computer in a server. Finish or `/resign` one first, in { $places }.
computer-waiting = { $wait } You can also `/takeback` or `/resign`.
computer-button = Computer

computer-two-strengths = Give just one of `rating`, for an opponent who plays like a person, and `level`, for the engine.
computer-not-modelled = The computer plays at a `rating` only in standard chess and Chess960. For this variant, leave it out or give a `level`.
computer-level-button = Play level { $level }

computer-follows = The computer follows your results: stronger after you win, and weaker after you lose.
computer-helped-win = A win with a hint or a takeback does not make the computer stronger.
computer-next = { $way ->
    [up] Next time it plays stronger, at { $rating }.
    [down] Next time it plays weaker, at { $rating }.
   *[same] Next time it plays at { $rating } again.
}

computer-hint-move = Hint: play **{ $move }**.
computer-show-move-button = Show the move
computer-no-hints = Hints are for your own game against the computer, and there is none here. `/computer` starts one, and `/solve hint` helps with a puzzle.
computer-hint-alone = `hint` is for a game that has begun, and the other options start a new one. Send `/computer hint:True` alone, or leave `hint` out.
