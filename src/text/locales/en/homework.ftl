### Homework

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
homework-nothing-marked = It is a whole game, or a long line, so I cannot tell which moves are to be found. Mark each with `!` or `!!`, or start from a FEN and give only the solution. For opening lines, add `repertoire:white` or `repertoire:black`.
homework-only-mistakes = { $move } is marked as a mistake, so it is no solution. Give the right move in its place.
homework-pupil-loses = The side to move loses at the end of that solution. Give the position in which it is the pupil's turn.
homework-too-many-positions = That makes more than the limit of { $mostPositions } positions. Split it.
homework-too-many-lines = That repertoire has more than the limit of { $mostLines } lines. Split it, or have your pupils add it with `/repertoire add`.
homework-null-move = Its solution has a null move (a pass), which a pupil cannot play.
homework-solution-too-long = A solution can have up to { $mostPlies } plies.
homework-past-the-end = The solution goes on after the game is over.
homework-solution-not-a-line = { $refusal } For a second right move, use `pgn` and mark both with `!`.
homework-solution-unplayable = Move { $at } of the solution, { $text }, cannot be played. { $refusal } Give both sides' moves, starting with the pupil's.

homework-note = Any member can set homework for a role: a FEN with its solution, a PGN or a study in which the moves to find are marked `!`, puzzles, a lesson, a goal against the engine or a repertoire. It can repeat weekly. Pupils answer privately, by taps or with `/solve`.

homework-fault-in-game = Game { $game }: { $fault }

homework-subject-games = Games
homework-subject-game = Game
homework-few-puzzles = I have only { COUNT($found, "puzzle") } of that theme.

homework-option = Which homework, if there are several
homework-none-for-you = { $isNamed ->
    [true] There is no homework { $typed } for you.
   *[false] There is no homework for you.
} `/homework list` shows what there is.
homework-none-set = { $isNamed ->
    [true] There is no homework { $typed } that you have set.
   *[false] There is no homework that you have set.
} `/homework list` shows what there is.
homework-gone = That homework is not there any more, or not in a channel that you can see. `/homework list` shows what is.
homework-not-from-here = I cannot open that homework from here. `/homework list` in its server shows what there is for you.
homework-not-the-coach = Only the coach who set that homework, or an arbiter, can do that.

homework-cancelled = { $homework } is cancelled, and its answers are deleted.
homework-list-command = See the homework that is for you, and what you have set
homework-solve-command = Open your homework privately, and answer it by taps or with /solve
homework-solve-position-option = Which position (the first that you have not finished, if left out)
homework-report-command = See who solved what and which wrong moves were tried, also as CSV
homework-cancel-command = Delete a homework that you have set, with its answers
homework-cancel-confirm-option = Delete it at once, without being asked

homework-one-source = Give the positions in one of these ways: `fen` with `solution` or `goal`, and any `variant`; `pgn`; `link`; `file`; `study`; a `lesson`; or puzzles by `theme`, `rating` and `count`.
homework-repertoire-needs-source = `repertoire` goes with `pgn`, `file` or `study`.
homework-goal-needs-fen = A goal needs `fen` and `goal`, and no `solution`. `moves` goes with those.
homework-goal-over = The game is over in that position, so there is nothing to play out.
homework-goal-no-pawn = The side to move has no pawn to promote. Give the position in which it is the pupil's turn.
homework-goal-no-engine = The engine gave no answer on that position, so nobody could play it out. Nothing was set.
homework-goal-not-winning = The engine finds no clear win there for the side to move, so it would refuse every move. Give the position in which it is the pupil's turn, or `goal:draw`.
homework-goal-lost = The engine finds the side to move too far behind to hold a draw, so it would refuse every move. Give the position in which it is the pupil's turn.
homework-longer-mate = The quickest mate that the engine saw takes { $moves } moves, which is more than you allow. Check that yours can be forced.
homework-subject-study = The study
homework-needs-fen-and-solution = A position of your own needs both `fen` and `solution`, or `fen` and `goal`.
homework-unsound = In position { $index }, the solution's `{ $move }` allows a mate in one or two, which another move avoids. Nothing was set: check that solution.
homework-set-command = Set positions, puzzles, a lesson or openings for a role, by a date
homework-set-lesson-option = A lesson of the course, such as forks
homework-set-goal-option = What to reach from the fen, against the engine
homework-set-moves-option = In how many moves to reach the goal, or for how many to hold the draw
homework-set-repertoire-option = Have the pgn, file or study learnt by heart, as this side
homework-set-repeat-option = Set it again every week: new puzzles, the next lesson, or the same
homework-set-remind-option = Remind those who have begun, shortly before it is due
homework-solve-keep-option = Add its openings to your own repertoire, to drill them
homework-report-pupil-option = Follow this pupil across the weeks
homework-cancel-stop-option = Only stop it repeating, and delete nothing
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
homework-name-of-puzzles = Puzzles: { $theme }
homework-usual-name = Find the best move
homework-name-of-course = The course
homework-name-of-goal = Play it out
homework-name-of-repertoire = Openings
homework-too-many-sets = You keep { $mostSets } homeworks in this server, which is the limit. Make room with `/homework cancel`.
homework-first-position = The homework's first position

homework-no-such-position = That homework has only { COUNT($size, "position") }.
homework-coach-footer = Homework that you set · your own tries are not in its report

homework-class-full = That homework has { $mostPupils } pupils, which is the limit. Ask the coach to set it again.
homework-card-heading = Homework for { $audience }: { $homework }
homework-due = { COUNT($size, "position") }, due { $date } ({ $when }).
homework-is-weekly = There is more every week.
homework-of-lesson = The lesson **{ $title }**.
homework-of-repertoire = { $size ->
    [one] 1 line of openings, to learn by heart as { SIDE($color) }.
   *[other] { $size } lines of openings, to learn by heart as { SIDE($color) }.
}
homework-goal-mate = Play { SIDE($color) } against the engine, and win within { COUNT($moves, "move") }.
homework-goal-promote = Play { SIDE($color) } against the engine, and promote a pawn within { COUNT($moves, "move") } while keeping the win.
homework-goal-draw = Play { SIDE($color) } against the engine, and hold the draw for { COUNT($moves, "move") }.
homework-moves-made = You have made { $moves }.
homework-moves-taken = You took { COUNT($moves, "move") }.
homework-given-up = You gave this one up.
homework-give-up-goal-question = Give this one up? You cannot solve it afterwards. Press Give up, or use `/solve give up`.
homework-repertoire-task = Play the repertoire's move for **{ SIDE($color) }**.
homework-keep-button = Add to my repertoire
homework-not-a-repertoire = That homework is not a repertoire, so it has no openings to keep.
homework-is-set = It is set. `/homework report { $naming }` shows how the class is doing.
homework-will-repeat = Each time that it is due I set { $next ->
    [puzzles] new puzzles
    [lesson] the next lesson
   *[same] it again
} for the next week, until { $weeks } weeks running have had no pupil. `/homework cancel { $naming } stop:True` ends that.
homework-will-remind = On { $date } I remind those who have begun and not finished, by direct message.
homework-reminder = { $homework } by { $coach } is due { $when }. You have finished { $finished } of { $size }.
homework-reminder-footer = Press Solve, or use `/homework solve { $naming }` in { $link }. `/settings dm:never` stops my direct messages.
homework-cancel-ends-series = It repeats weekly, and that ends too. To end only that, press Stop repeating, or use `/homework cancel { $naming } stop:True`.
homework-stop-button = Stop repeating
homework-stopped = { $homework } will not be set again. Its weeks and their answers are kept.
homework-not-repeating = { $homework } is not repeating, so nothing has changed.
homework-card-footer = Homework { $id } · Press Solve, or use `/homework solve { $naming }`. Only the coach and arbiters see your tries.
homework-solve-button = Solve
homework-answer-key = Only you see the solutions. `/homework report { $naming }` shows how the class is doing.
homework-title = Your homework, position { $number } of { $size }
homework-heading = { $homework } · position { $number } of { $size }
homework-footer = Homework, due { $when } · your coach sees your tries and hints
homework-footer-late = Homework, past its due date · your coach sees your tries and hints
homework-give-up-question = See the solution? You cannot solve this position afterwards. Press Give up, or use `/solve give up`.
homework-not-your-role = That homework is for { $audience }, and you do not have that role. `/homework list` shows yours.
homework-all-done = This homework is over for you: you solved { $solved } of { $size }. `/homework solve { $naming } position:1` shows a solution again.
homework-last-one-left = You have already finished every other position. Solve this one, or press Solution.
homework-list-empty = There is no homework for you. A coach sets some with `/homework set`.
homework-list-entry = **{ $id }** · { $homework } by { $coach }, for { $audience } · due { $when } · you solved { $solved } of { $size }
homework-list-entry-past = **{ $id }** · { $homework } by { $coach }, for { $audience } · was due { $when } · you solved { $solved } of { $size }
homework-list-heading = **Homework**
homework-solve-number-button = Solve { $id }
homework-label = { $homework } by { $coach }, due { $when }
homework-cancel-question = Cancel { $homework }? Every pupil's answers are deleted with it. Press the button, or use `/homework cancel { $naming } confirm:True`.
homework-delete-button = Delete it

homework-report-heading = Report on { $homework }, for { $audience }, due { $when }
homework-report-footer = The CSV has every try. Who has not begun is not listed.
homework-report-footer-paged = Page { $page } of { $pages } · The CSV has every try. Who has not begun is not listed.
homework-follow-menu = Follow a pupil across the weeks
homework-earlier-weeks = weeks before: { $scores }
homework-not-begun = not begun
homework-pupil-has-none = That member has begun none of the homework that you can report on.
homework-pupil-heading = { $pupil } has solved { $solved } of { COUNT($size, "position") }. The latest homework comes first.
homework-week = Due { $date }: { $homework }
homework-week-work = { $solved } of { $size } · wrong moves: { $wrong } · hints: { $hints }
homework-week-late = late
homework-wrong-moves-in = { $wrong } in #{ $number }
homework-pupil-score = { $pupil }: { $solved } of { $size }
homework-tried = tried { $tries }
homework-position-solved = Position #{ $number }: solved by { $solved } of { $pupils }
homework-position-solved-wrong = Position #{ $number }: solved by { $solved } of { $pupils } · wrong moves: { $common }

homework-everyone = everyone
