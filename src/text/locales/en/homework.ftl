homework-remark-no-solution = { $subject }: left out, with no moves.
homework-remark-nothing-marked = { $subject }: left out, with no move marked `!`.
homework-remark-only-mistakes = { $subject }: left out, with only a move that is marked as a mistake.
homework-remark-excerpt = { $subject }: only the moves marked `!` are set. To set the whole line, mark its first move.
homework-remark-second-side = { $subject }: the pupil has the side that moves second. For the other, mark the first move `!`.
homework-remark-unmarked-too = { $subject }: the unmarked move of the main line is right, as well as the one marked `!`. If it is wrong, mark it `?`.
homework-repeats = { $repeats ->
    [one] { $repeats } puzzle was in an earlier homework too, since I have no more of that theme.
   *[other] { $repeats } puzzles were in an earlier homework too, since I have no more of that theme.
}
homework-pupils-begun = { $pupils ->
    [one] { $pupils } pupil has begun.
   *[other] { $pupils } pupils have begun.
}
homework-pupil-solved = solved { $positions }
homework-pupil-gave-up = gave up { $positions }
homework-pupil-hints = hints in { $positions }
homework-pupil-late = late in { $positions }

homework-no-solution = It has no moves, so there is no solution to find.
homework-nothing-marked = It is a whole game, or a long line, so I cannot tell which moves are to be found. Mark each with `!` or `!!`, or start from a FEN and give only the solution.
homework-only-mistakes = { $move } is marked as a mistake, so it is no solution. Give the right move in its place.
homework-pupil-loses = The side to move loses at the end of that solution. Give the position in which it is the pupil's turn.
homework-too-many-positions = That makes more than the limit of { $mostPositions } positions. Split it.
homework-null-move = Its solution has a null move (a pass), which a pupil cannot play.
homework-solution-too-long = A solution can have up to { $mostPlies } plies.
homework-past-the-end = The solution goes on after the game is over.
homework-second-right-move = { $refusal } For a second right move, use `pgn` and mark both with `!`.
homework-move-solution-cannot = Move { $at } of the solution, { $text }, cannot be played. { $refusal } Give both sides' moves, starting with the pupil's.

homework-help = `/homework list`.
homework-note = Any member can set homework for a role: a FEN with its solution, a PGN or a study in which the moves to find are marked `!`, or puzzles. Pupils answer privately, by taps or with `/solve`.

homework-game = Game { $game }: { $taskFault }

homework-games = Games
homework-game-2 = Game
homework-only-theme = I have only { COUNT($found, "puzzle") } of that theme.

homework-several = Which homework, if there are several
homework-no-shows-for = There is no homework { $typed }for you. `/homework list` shows what there is.
homework-no-set = There is no homework { $typed }that you have set. `/homework list` shows what there is.
homework-gone = That homework is not there any more, or not in a channel that you can see. `/homework list` shows what is.
homework-only-coach-who = Only the coach who set that homework, or an arbiter, can do that.

homework-page = Which page
homework-cancelled-answers-deleted = { $value } is cancelled, and its answers are deleted.
homework-list-command = See the homework that is for you, and what you have set
homework-solve-command = Open your homework privately, and answer it by taps or with /solve
homework-solve-position-option = Which position (the first that you have not finished, if left out)
homework-report-command = See who solved what and which wrong moves were tried, also as CSV
homework-cancel-command = Delete a homework that you have set, with its answers
homework-cancel-confirm-option = Delete it at once, without being asked

homework-one-source = Give the positions in one of these ways: `fen` with `solution`, and any `variant`; `pgn`; `file`; `study`; or puzzles by `theme`, `rating` and `count`.
homework-study = The study
homework-position-own-needs = A position of your own needs both `fen` and `solution`.
homework-position-solution-allows = In position { $index }, the solution's `{ $numberedSan }` allows a mate in one or two, which another move avoids. Nothing was set: check that solution.
homework-set-command = Set your own positions, or puzzles, for a role to solve by a date
homework-set-name-option = What to call it
homework-set-role-option = Who is to solve it (everyone if left out)
homework-set-due-option = Such as friday, 3d or 8 January 18:00 (in { $days } days if left out)
homework-set-fen-option = A position, with the pupil to move
homework-set-solution-option = That position's solution, with the opponent's replies
homework-set-pgn-option = PGN: positions with solutions, or games with moves to find marked !
homework-set-file-option = The same as a PGN file
homework-set-study-option = A study: a position with its solution, or its moves marked !
homework-set-rating-option = Puzzles of about this rating ({ $rating } if left out)
homework-set-count-option = How many puzzles ({ $count } if left out)
homework-set-note-option = What pupils read above each position
homework-set-zone-option = The due date's time zone (the server's if left out)
homework-puzzles = Puzzles: { $theme }
homework-find-best-move = Find the best move
homework-too-many-sets = You keep { $mostSets } homeworks in this server, which is the limit. Make room with `/homework cancel`.
homework-first-position = The homework's first position

homework-only = That homework has only { COUNT($homework, "position") }.
homework-coach-footer = Homework that you set · your own tries are not in its report

homework-pupils-limit-ask = That homework has { $mostPupils } pupils, which is the limit. Ask the coach to set it again.
homework-for = Homework for { $audience }: { $homework }
homework-due = { COUNT($size, "position") }, due { $date } ({ $when })
homework-press-solve-use = Homework { $id } · Press Solve, or use `/homework solve { $naming }`. Only the coach and arbiters see your tries.
homework-solve-button = Solve
homework-only-see-solutions = Only you see the solutions. `/homework report { $naming }` shows how the class is doing.
homework-position = Your homework, position { $number } of { $homework }
homework-position-of = { $homework } · position { $number } of { $homework2 }
homework-due-coach-sees = Homework, due { $when } · your coach sees your tries and hints
homework-past-due = Homework, past its due date · your coach sees your tries and hints
homework-see-solution-cannot = See the solution? You cannot solve this position afterwards. Press Give up, or use `/solve give up`.
homework-not-role-shows = That homework is for { $audience }, and you do not have that role. `/homework list` shows yours.
homework-over-solved-shows = This homework is over for you: you solved { $solvedIn } of { $size }. `/homework solve { $naming } position:1` shows a solution again.
homework-already-finished-every = You have already finished every other position. Solve this one, or press Solution.
homework-no-coach-sets = There is no homework for you. A coach sets some with `/homework set`.
homework-due-solved = **{ $id }** · { $homework } by { $value }, for { $audience } · due { $when } · you solved { $solved } of { $size }
homework-due-solved-was = **{ $id }** · { $homework } by { $value }, for { $audience } · was due { $when } · you solved { $solved } of { $size }
homework-2 = **Homework**
homework-solve = Solve { $id }
homework-by-due = { $homework } by { $value }, due { $when }
homework-cancel-every-pupil = Cancel { $homework }? Every pupil's answers are deleted with it. Press the button, or use `/homework cancel { $naming } confirm:True`.
homework-delete-button = Delete it

homework-report-due = Report on { $homework }, for { $audience }, due { $when }
homework-csv-every-try = The CSV has every try. Who has not begun is not listed.
homework-page-csv = Page { $page } of { $pages } · The CSV has every try. Who has not begun is not listed.
homework-in = { $wrong } in #{ $number }
homework-of = { $value }: { $solved } of { $homework }
homework-tried = tried { $tries }
homework-position-solved = Position #{ $number }: solved by { $solvedIn } of { $pupils }
homework-position-solved-wrong = Position #{ $number }: solved by { $solvedIn } of { $pupils } · wrong moves: { $common }

homework-everyone = everyone
