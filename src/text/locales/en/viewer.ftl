viewer-help = `/view` a FEN or a PGN.

viewer-keep-annotations-file = I keep the annotations of a file's first { $gamesKeptWhole } games. Use `/study file` for this one's.
viewer-file-more-annotations = That file has more annotations than I keep. Use `/study file` for this game's.

viewer-game = Game { $game } of { $gameCount }
viewer-start-position = The start position
viewer-ply = Ply { $ply } of { $plies }
viewer-explore-button = Explore
viewer-viewed-game-ply = The viewed game, at ply { $ply } of { $moves }
viewer-choose-game = Choose a game
viewer-earlier-games = Earlier games…
viewer-cannot-read = Cannot be read
viewer-later-games = Later games…
viewer-no-longer-game = I no longer have that game. I keep a member's last { $files } files, up to { $megabytes } MB, for { $daysKept } days: open it again with `/view`.
viewer-of-cannot-be-read = { COUNT($errorCount, "game") } of { $gameCount } cannot be read. { $firstError }
viewer-last-file-only = Your last file has only { COUNT($gameCount, "game") }.
viewer-make-room-files = To make room, I no longer keep your { $dropped } oldest files. Your quota is { $files } files and { $megabytes } MB.
viewer-make-room-file = To make room, I no longer keep your oldest file. Your quota is { $files } files and { $megabytes } MB.

viewer-no-file = You have no file open. Upload one as `file`, or paste a game with `/view`.
viewer-file-holds-more = That file holds more than the limit of { $limit } games. Split it.

viewer-viewed-position = The viewed position
viewer-view-command = Show a position, or step through a pasted or uploaded game
viewer-view-fen-option = A position, as FEN
viewer-view-pgn-option = A game, pasted as PGN
viewer-view-file-option = A PGN file of up to 5 MB
viewer-view-game-option = Which game of the file. Alone, it applies to your latest file
viewer-view-ply-option = How many half-moves in. Alone, it applies to your latest file
viewer-view-flip-option = Turn the board round. Alone, it applies to your latest file
viewer-give = Give just one of `fen`, `pgn` and `file`.
viewer-give-position-paste = Give a position as `fen`, paste a game as `pgn`, or upload a PGN `file`.
viewer-only-main-line = Only the main line can be explored. { $annotationFault }
