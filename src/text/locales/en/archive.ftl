archive-help = `/games` lists, `/moves` steps through, `/export` saves.
archive-note = A game's number is under its board.

archive-export-command = Get a game or a study as FEN or PGN, or a game as an animated replay
archive-export-format-option = The position (fen), the moves (pgn), or a replay for all to see (gif)

archive-games-command = List your live games by what is due, then finished ones
archive-games-player-option = Whose games, with your score against them (yours if left out)
archive-games-page-option = Which page

archive-game-ply = Game { $id }, at ply { $ply } of { $history }
archive-moves-command = See a game's moves and step through them, privately
archive-moves-ply-option = How many half-moves in (the end if left out)
archive-moves-flip-option = Turn the board round

archive-no-games-see = { $member } has no games in this server that you can see. Start one with `/challenge`.
archive-no-games-yet = You have no games in this server yet. Start one with `/challenge`.
archive-games = **Your games**
archive-games-of = **Games of** { $member }
archive-record = Your record here: { $tally }.
archive-head = Head to head, you have { $tally }.
archive-page = Page { $page } of { $pages }
archive-move = their move
archive-to-move = { $name } to move
archive-takeback-asked = **takeback asked**
archive-draw-offered = **draw offered**
archive-your-move = **your move**
archive-game-v = Game { $id } · v { $opponent } · { $state }
archive-resumes = resumes { $when }
archive-no-clock = no clock
archive-due = due { $when }
archive-last = last { $spokenMove }
archive-game = Game { $id }

archive-game-v-2 = Game { $id }: { $white } v { $black }{ $mark }
archive-start-position = The start position
archive-ply = Ply { $ply } of { $plies }
archive-ply-game = Ply { $ply } of { $plies } · the game has moved on from here
archive-go-move = Go to a move

archive-game-pgn = Game { $id } as PGN.
