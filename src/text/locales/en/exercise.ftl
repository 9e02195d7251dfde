### Exercises with a goal, and lines that are learnt by heart. A move here is in words, as "rook to a5".

exercise-remembered = **Right.**
exercise-forgotten = Not **{ $move }**: the move is **{ $wanted }**. Play it to go on.
exercise-wrong = Not **{ $move }**.
exercise-answers = { SIDE($color) } would answer { $reply }.
exercise-missed-star = The star is above the letter { $file } and beside the number { $rank }, so its square is { $star }.
exercise-short-step = That is one square, and this pawn may go two at once.
exercise-stranded = A pawn never goes back, so you could not finish from there.
exercise-taken = { SIDE($color) } could capture you: { $reply }.
exercise-mated = { SIDE($color) } would answer { $reply }, and you would lose.
exercise-win-gone = { SIDE($color) } would answer { $reply }, and you could no longer win against a good defence.
exercise-draw-gone = { SIDE($color) } would answer { $reply }, and go on to win.
exercise-out-of-moves = That was the last of your { COUNT($moves, "move") }, so the position is set up again.
exercise-drawn = { $reason ->
    [stalemate] That is stalemate, a draw: no move is left, and the king is not in check.
    [insufficient-material] Too few pieces would be left to give checkmate, which is a draw.
    [threefold] The same position would be there a third time, which is a draw.
   *[other] That is a draw.
}
exercise-not-even-check = The king is not attacked, so it is no checkmate.
exercise-check-but-no-mate = It is check, but { SIDE($color) } gets out of it: { $reply }.
exercise-no-mate-next = { SIDE($color) } would answer { $reply }, and you would have no checkmate in time.
exercise-loses = { $points ->
    [one] You would lose 1 point.
   *[other] You would lose { $points } points.
}
exercise-takes-less = A { NOUN($role) } is worth { $points }, and you can win more.
exercise-wins-less = { $points ->
    [0] You would win nothing.
    [one] You would win only 1 point.
   *[other] You would win { $points } points, and there is more to be had.
}
exercise-no-check = None of your pieces would attack the king.
exercise-check-is-no-stalemate = That is check, and in stalemate the king is not attacked.
exercise-can-still-move = { SIDE($color) } could still move: { $reply }.
exercise-promotes-to-less = A queen is worth more than a { NOUN($role) }.
exercise-hint = Hint: play **{ $move }**.
exercise-no-castle = To castle, choose the king, and move it two squares towards a rook.
exercise-no-en-passant = To capture en passant, move your pawn diagonally to the square that the other pawn skipped.
exercise-no-promote = Only a pawn that reaches the far side is promoted.
exercise-no-centre = The centre is the four middle squares: d4, e4, d5 and e5. Put a pawn on one.
exercise-no-develop = Take a knight or bishop that has not moved yet, and keep it off the edge of the board.

exercise-lesson-title = Your lesson
exercise-drill-title = Your drill
exercise-restart-button = Start over
exercise-skip-button = Skip
