### `/view`

viewer-annotations-of-first-games = I keep the annotations of a file's first { $limit } games. Use `/study file` for this one's.
viewer-too-many-annotations = That file has more annotations than I keep. Use `/study file` for this game's.

viewer-game-of-file = Game { $game } of { $gameCount }
viewer-explore-button = Explore
viewer-subject = The viewed game, at ply { $ply } of { $plies }
viewer-choose-game = Choose a game
viewer-earlier-games = Earlier games…
viewer-unreadable = Cannot be read
viewer-later-games = Later games…
viewer-file-gone = I no longer have that game. I keep a member's last { $files } files, up to { $megabytes } MB, for { $daysKept } days: open it again with `/view`.
viewer-some-unreadable = { COUNT($errorCount, "game") } of { $gameCount } cannot be read. { $firstError }
viewer-no-such-game = Your last file has only { COUNT($gameCount, "game") }.
viewer-files-dropped = To make room, I no longer keep your { $dropped } oldest files. Your quota is { $files } files and { $megabytes } MB.
viewer-file-dropped = To make room, I no longer keep your oldest file. Your quota is { $files } files and { $megabytes } MB.

viewer-no-file = You have no file open. Upload one as `file`, or paste a game with `/view`.
viewer-too-many-games = That file holds more than the limit of { $limit } games. Split it.

viewer-viewed-position = The viewed position
viewer-view-command = Show a position, or step through a pasted, uploaded or linked game
viewer-view-fen-option = A position, as FEN
viewer-view-pgn-option = A game, pasted as PGN
viewer-view-file-option = A PGN file of up to 5 MB
viewer-view-game-option = Which game of the file. Alone, it applies to your latest file
viewer-view-ply-option = How many half-moves in. Alone, it applies to your latest file
viewer-view-flip-option = Turn the board round. Alone, it applies to your latest file
viewer-one-source = Give just one of `fen`, `pgn`, `link` and `file`.
viewer-no-source = Give a position as `fen`, paste a game as `pgn` or its `link`, or upload a PGN `file`.
viewer-only-main-line = Only the main line can be explored. { $annotationFault }

viewer-no-chess = I find no FEN, PGN, PGN file or link to a game in that message. I cannot read a board from a picture.
viewer-no-chess-of-mine = That message of mine holds no FEN, PGN or link. To step through a game that was played here, use `/moves`.
viewer-several = That message holds several games or positions. Which shall I open?
viewer-some-unlisted = One that is not listed can be given to `/view`.
viewer-chess-button = { $number }. { $kind ->
    [position] Position
    [study] Study
   *[game] Game
}
viewer-first-of-files = That message has several files, and this is the first, { $name }. Upload another to `/view`.
