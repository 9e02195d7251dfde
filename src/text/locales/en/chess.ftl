### Positions, moves, results, clocks and variants, for every topic

chess-no-result = no result
chess-void = void
chess-white-by-forfeit = 1-0 by forfeit
chess-black-by-forfeit = 0-1 by forfeit
chess-both-forfeit = forfeited by both
chess-ended-without-result = { $reason ->
    [no-first-move] No result: the game was aborted, as a first move did not come.
    [abandoned] No result: the game was ended, as its channel is gone.
    [voided] No result: the game was voided.
    [double-forfeit] No result: the game was forfeited by both sides.
   *[other] No result: the game was aborted.
}
chess-won = { $reason ->
    [resignation] { $winner } wins: { $loser } resigned.
    [timeout] { $winner } wins: { $loser } ran out of time.
   *[other] { $winner } wins by { NOUN($reason) }.
}
chess-drawn = { $reason ->
    [resignation] Draw: one side resigned, but the other could never win.
    [timeout] Draw: one side ran out of time, but the other could never win.
   *[other] Draw by { NOUN($reason) }.
}
chess-to-move = { $player } to move{ $isCheck ->
    [true] , in check
   *[false] {""}
}{ $duty ->
    [capture] , and must capture
    [finish] , and must reach rank 8 now to draw
   *[none] {""}
}
chess-spoken-move = { NOUN($role) }{ $hasOrigin ->
    [true] {" "}from { $from }
   *[false] {""}
} { $victim ->
    [none] to { $to }
    [en-passant] takes pawn on { $to } en passant
   *[other] takes { NOUN($victim) } on { $to }
}{ $promotion ->
    [none] {""}
   *[other] , promotes to { NOUN($promotion) }
}
chess-squares-of = { $count ->
    [one] { NOUN($role) } { $squares }
   *[other] { NOUN($role) }s { $squares }
}

## Enough for a newcomer to play a variant: what is different, and how to win

chess-rules-crazyhouse = What you capture goes into your pocket. In place of a move, drop a piece from it on an empty square: `N@f3`.
chess-goal-crazyhouse = Checkmate wins, by a drop too. Pawns are not dropped on rank 1 or 8.
chess-rules-atomic = A capture blows up both pieces, and all but pawns on the squares around. Kings cannot capture.
chess-goal-atomic = Blow up the enemy king or checkmate it. Kings that touch cannot be checked.
chess-rules-antichess = If you can capture, you must. The king is an ordinary piece: there is no check and no castling.
chess-goal-antichess = You win by losing all your pieces, or by having no move.
chess-rules-horde = White has 36 pawns and no king. Pawns on the first rank may also step two squares.
chess-goal-horde = White wins by checkmate, and Black by taking all of White's pieces.
chess-rules-kingofthehill = The hill is the centre: d4, e4, d5 and e5.
chess-goal-kingofthehill = Bring your king safely onto it to win. Checkmate wins too.
chess-rules-threecheck = Every check that you give is counted. A double check counts once.
chess-goal-threecheck = Your third check wins, and so does checkmate.
chess-rules-racingkings = Both kings race up the board. No move may give check or walk into one.
chess-goal-racingkings = The first king on rank 8 wins. If Black arrives straight after White, it is a draw.

##

chess-rated = rated
chess-unrated = unrated

chess-no-clock = no clock
chess-days-a-move = { COUNT($days, "day") } a move
chess-minutes-each = { COUNT($minutes, "minute") } each
chess-minutes-with-increment = { COUNT($minutes, "minute") } each plus { COUNT($incrementSeconds, "second") } a move

chess-checkmated = { SIDE($turn) } is checkmated.
chess-stalemated = { SIDE($turn) } is stalemated.
chess-has-won-by = { SIDE($winner) } has won by { NOUN($reason) }.
chess-drawn-by = It is a draw by { NOUN($reason) }.
chess-material-lead = { SIDE($leader) } is { $points } ahead in material.
chess-no-pieces = { SIDE($color) }: no pieces.
chess-play-over = Play is over.
# Castling and a drop are spoken as actions, and any other move begins with its piece.
chess-last-move = { $isAction ->
    [true] Last move, by { SIDE($color) }: { $spoken }.
   *[false] Last move: { SIDE($color) }'s { $spoken }.
}

chess-move-with-mate = { $move }, checkmate
chess-move-with-check = { $move }, check
chess-drop = drop { NOUN($drop) } on { $to }
chess-castles = castles { NOUN($side) }

chess-pgn-has-variant-tag = A PGN goes by its own tag. Leave out the variant, and put `[Variant "{ $variant }"]` before moves that have none.
chess-pocket = { SIDE($color) }'s pocket: { $pieces }.
chess-pocket-empty = { SIDE($color) }'s pocket: empty.
chess-promoted = Promoted, and a pawn again if taken: { $promoted }.
chess-checks-given = Checks given, of { $all }: White { $white }, Black { $black }.
chess-finish-rank = The finish is rank { $rank }.
chess-stars = { $count ->
    [one] Star on { $squares }.
   *[other] Stars on { $squares }.
}
chess-hill = The hill is { $squares }.
chess-capturing = the capturing { NOUN($role) }
chess-explosion = The explosion on { $square } also removed { $victims }.

chess-held = { $count ->
    [one] { $count } { NOUN($color) } { NOUN($role) }
   *[other] { $count } { NOUN($color) } { NOUN($role) }s
}

chess-versus = { $white } v { $black }
chess-a-piece = a { NOUN($role) }
chess-piece-of = { SIDE($color) }'s { NOUN($role) } { $square }

chess-game = Game { $id }
chess-start-position = The start position
chess-ply = Ply { $ply } of { $plies }
chess-play-button = Play { $move }
