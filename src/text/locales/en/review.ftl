review-no-moves = It has no moves to review.
review-longer-limit-plies = It is longer than the limit of { $limit } plies for a review.
review-side-more-material = One side has more material than an engine can handle.

review-help = `/review` any finished game.

review-game = game { $id }
review-file-game = the file's game { $index } of { $gameCount }
review-viewed-game = the viewed game

review-game-still-being = That game is still being played, and a live game cannot be reviewed. Ask again when it is over.
review-cut-short-ask = The review of { $title } was cut short. Please ask again.

review-retry-gone = That is no longer the mistake that you are retrying. Use its latest board, or `/review retry:`.
review-all-retried = There is no mistake to retry any more: that was the last in this game.

review-no-turning-point = The engine found no turning point in that game.
review-names-game-played = `game` names a game that was played here, and `file`, `pgn` and `number` one from elsewhere. Give only one game.
review-command = See where a game turned and why, whether played here or elsewhere
review-point-option = Show this turning point on a board, privately
review-pgn-option = A pasted game to review. Or True, to get the annotated PGN privately
review-file-option = A PGN file of up to 5 MB, with a game that was played elsewhere
review-number-option = Which game of the file. Alone, it applies to your latest file
review-retry-option = Try these mistakes again as private puzzles: yours, White's or Black's

review-line = { $sentence } The line: { $line }
review-loses-game-once = It loses the game at once.
review-ends-game-draw = It ends the game in a draw.
review-best-answer = { SIDE($color) }'s best answer: { $line }

review-white-winning-chances = White's winning chances, by move
review-white-winning-flat = White's winning chances, by move (flat where left out)
review-move = { $value }% at move { $moveAt }
review-start = { $value }% at the start
review-end = { $values }% at the end
review-graph-white-winning = A graph of White's winning chances: { $value }.
review-blunders = Blunders: { $blunders }.
review-blunders-none = Blunders: none.

review-costliest-mistakes = Costliest mistakes, in { COUNT($games, "reviewed-game") }: { $list }
review-costliest-openings-up = Costliest openings, up to move { $lastOpeningMove }: { $list }

review-mistake-tried-again = A mistake of { $title }, tried again
review-game-went-wrong = In the game, { SIDE($turn) } went wrong here with **{ $value }**.
review-mistake-good-move = Mistake { $number } of { $total } in { $title } · any good move counts · unrated
review-engine-found-no = The engine found no mistake by { $sides } in { $title }.

review-waiting-turn = The review of { $title } is waiting its turn.
review-reviewing = Reviewing { $title }: { $progressBar }
review-stands-still-minutes = If this stands still for minutes, I was restarted: ask again.
review-ask-again-button = Ask again
review-cannot-reviewed = { CAPITAL($title) } cannot be reviewed. { $obstacle }
review-accuracy = { SIDE($color) }: { $player } · { $percent }% accuracy
review-no-moves-2 = { SIDE($color) }: { $player } · no moves
review-of = **Review of { $title }**
review-engine-found-either = The engine found no fault with either side.
review-engine-found-other = The engine found no fault with the other moves.
review-short-search = By { $engine }, in a short search
review-turning-points-button = Turning points
review-annotated-pgn-button = Annotated PGN
review-move-better = Move { $fullmoves }, { SIDE($turn) }: **{ $spokenMove }**, { NOUN($judgement) }. Better: { $spokenMove2 }.
review-better = **{ $markedSan }** { NOUN($judgement) } · better: { $betterSan }
review-more-turning-points = { $others } more in the turning points and the PGN{ $moves }
review-retry-mistakes-button = Retry my mistakes
review-retry-button = Retry as { SIDE($side) }
review-annotated = { CAPITAL($title) }, annotated.
review-button = Review

review-turning-point-before = A turning point of { $title }, before { $spokenMove }
review-by = **{ $written }** · { NOUN($judgement) } by { $player }{ $spokenMove }
review-better-was = Better was **{ $written }**: { $line }
review-arrows-thin-red = Arrows: thin red was played, thick blue was better
review-arrows-thin-black = Arrows: thin red was played, black is the reply to it, thick blue was better
review-white-turning-point = From { $score } to { $becameScore } for White · turning point { $point } of { $flaws }
review-played-better = Played: { $spokenMove }. Better: { $bestSpokenMove }.
review-reply-move-played = The reply to the move played: { $spokenMove }.
review-previous-button = Previous
review-next-button = Next

review-moves-left-out = Moves left out for now: { $hasStretches ->
    [true] some from { $move } to { $moves }
   *[false] { $stretches }
}. They are too close to { $isHomeworkHelp ->
    [true] homework that is still open. Ask again once it is done
   *[false] a game that is being played. Ask again once that is over, or has moved on
}.

review-was-better = { CAPITAL(NOUN($judgement)) }. { $betterSan } was better.
review-best-play-now = Best play now: { $lineSan }
