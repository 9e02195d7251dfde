### `/learn`. The lessons' own words are in `lesson.ftl`.

learn-command = Learn chess from nothing, a tap at a time
learn-lesson-option = Such as knight or castling (where you left off, if left out)
learn-note = New to chess? `/learn` goes from the names of the squares to your first game. It is private, and keeps your place.
learn-button = Learn
learn-choose-lesson = Go to another lesson
learn-no-such-lesson = There is no lesson { $typed }. Choose one from the list.
learn-which-lesson = Which lesson do you mean: { $titles }?

learn-heading = **{ $title }** · { $place } of { $size }
learn-footer = Lesson { $lesson } of { $lessons }
learn-footer-par = Moves so far: { $moves } · shortest way: { $par }
learn-footer-held = Moves so far: { $moves } of { $par }
learn-checkmate = That is checkmate.
learn-draw-held = You have held the draw.
learn-in-par = { $moves ->
    [one] You took 1 move.
   *[other] You took { $moves } moves, and { $par } is all that it needs.
}
learn-over-par = You took { $moves } moves, and it can be done in { $par }.
learn-lesson-done = That ends this lesson.
learn-solved-of = { $solved } of { $size } solved
learn-progress = { $solved } of the course's { $size } exercises solved

learn-end = **You have finished the course!**
learn-end-with-gaps = { $left ->
    [one] **That is the end of the course.** The list shows the 1 exercise that you have not solved.
   *[other] **That is the end of the course.** The list shows the { $left } exercises that you have not solved.
}
learn-first-game = Now win a whole game, against the gentlest opponent I have. Choose a piece in the list under the board, and then its square. There is no clock, **Hint** helps, and **Takeback** undoes a slip. Press the button, or use `/computer rating:{ $rating }`.
learn-game-button = Play my first game
