### Reviews, and retrying their mistakes

review-no-moves = It has no moves to review.
review-too-long = It is longer than the limit of { $limit } plies for a review.
review-unfit-for-engine = One side has more material than an engine can handle.

review-title-of-game = game { $id }
review-title-of-file-game = imported game { $index } of { $gameCount }
review-title-of-viewed-game = the imported game

review-game-ongoing = That game is still being played, and a live game cannot be reviewed. Ask again when it is over.
review-cut-short = The review of { $title } was cut short. Please ask again.

review-retry-gone = That is no longer the mistake that you are retrying. Use its latest board, or `/review retry:`.
review-all-retried = There is no mistake to retry any more: that was the last in this game.

review-no-turning-point = The engine found no turning point in that game.
review-one-source = `game` names a game that was played here, and `file`, `pgn`, `link` and `number` one from elsewhere. Give only one game.
review-command = See where a game turned and why, whether played here or elsewhere
review-point-option = Show this turning point on a board, privately
review-pgn-option = A pasted game to review. Or True, to get the annotated PGN privately
review-site-option = Review your latest game on this site, where you have linked an account
review-site-alone = `site` takes your latest game there, so give no other game with it.
review-file-option = A PGN file of up to 5 MB, with a game that was played elsewhere
review-number-option = Which game of the file. Alone, it applies to your latest file
review-retry-option = Try these mistakes again as private puzzles: yours, White's or Black's

review-line = { $sentence } The line: { $line }
review-loses-at-once = It loses the game at once.
review-draws-at-once = It ends the game in a draw.
review-best-answer = { SIDE($color) }'s best answer: { $line }

review-graph-title = White's winning chances, by move
review-graph-title-partial = White's winning chances, by move (flat where left out)
review-chances-after-move = { $percent }% after { $move }
review-chances-at-start = { $percent }% at the start
review-chances-at-end = { $percent }% at the end
review-graph-alt-text = A graph of White's winning chances: { $course }.
review-blunders = Blunders: { $blunders }.
review-blunders-none = Blunders: none.

review-costliest-mistakes = Costliest mistakes, in { COUNT($games, "reviewed-game") }: { $list }
review-costliest-openings = Costliest openings, up to move { $limit }: { $list }

review-retry-title = A mistake of { $title }, tried again
review-retry-heading = In the game, { SIDE($turn) } went wrong here with **{ $move }**.
review-retry-footer = Position { $number } of { $total } in { $title } · any good move counts · unrated
review-no-mistake = The engine found no mistake by { $sides } in { $title }.

review-waiting = The review of { $title } is waiting its turn.
review-reviewing = Reviewing { $title }: { $bar }
review-progress-note = If this stands still for minutes, I was restarted: ask again.
review-ask-again-button = Ask again
review-refused = { CAPITAL($title) } cannot be reviewed. { $obstacle }
review-accuracy = { SIDE($color) }: { $player } · { $percent }% accuracy
review-side-without-moves = { SIDE($color) }: { $player } · no moves
review-heading = **Review of { $title }**
review-no-fault = The engine found no fault with either side.
review-no-other-fault = The engine found no fault with the other moves.
review-engine-note = By { $engine }, in a short search
review-engine-and-model-note = By { $engine }, in a short search. What other players would do is an estimate.
review-turning-points-button = Turning points
review-annotated-pgn-button = Annotated PGN
review-flaw-in-words = Move { $number }, { SIDE($turn) }: **{ $spoken }**, { NOUN($judgement) }. Better: { $better }.
review-flaw = **{ $move }** { NOUN($judgement) } · better: { $better }
review-find-in-words = Move { $number }, { SIDE($turn) }: **{ $spoken }**, well found.
review-find = **{ $move }** well found
review-most-would-avoid = { $isAssumed ->
    [true] Most players rated about { $rating } (assumed, as no rating is known) would have avoided this.
   *[false] Most players rated about { $rating } would have avoided this.
}
review-few-would-find = { $isAssumed ->
    [true] Few players rated about { $rating } (assumed, as no rating is known) would have found this.
   *[false] Few players rated about { $rating } would have found this.
}
review-more-avoidable = { $others } more that most would have avoided
review-more-turning-points = { $others } more in the turning points and the PGN
review-retry-mistakes-button = Retry my mistakes
review-retry-as-button = Retry as { SIDE($side) }
review-annotated = { CAPITAL($title) }, annotated.
review-button = Review

review-turning-point-subject = A turning point of { $title }, before { $spoken }
review-turning-point-heading = **{ $move }** · { NOUN($judgement) } by { $player }{ $spoken }
review-better-was = Better was **{ $move }**: { $line }
review-arrows = Arrows: thin red was played, thick blue was better
review-arrows-with-reply = Arrows: thin red was played, black is the reply to it, thick blue was better
review-turning-point-footer = From { $before } to { $after } for White · turning point { $point } of { $flaws }
review-turning-point-alt-text = Played: { $spoken }. Better: { $better }.
review-reply-alt-text = The reply to the move played: { $spoken }.

review-moves-left-out = Moves left out for now: { $areMany ->
    [true] some from { $first } to { $last }
   *[false] { $stretches }
}. They are too close to { $isHomeworkHelp ->
    [true] homework that is still open. Ask again once it is done
   *[false] a game that is being played. Ask again once that is over, or has moved on
}.

review-pgn-comment = { CAPITAL(NOUN($judgement)) }. { $better } was better.
review-best-play-now = Best play now: { $line }
