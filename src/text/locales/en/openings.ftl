### The explorer

openings-command = See the moves played from a position here, and how they did
openings-fen-option = A position, as FEN (the start if left out)
openings-player-option = Count only this member's games, also those on linked accounts
openings-color-option = Count only games with this colour: that member's, or else yours

openings-of-server = **Openings** of this server: { COUNT($games, "game") }
openings-of-player = **Openings** of { $member } as { SIDE($color) }: { COUNT($games, "game") }
openings-first-position = { SIDE($color) } to move
openings-after = After { $moves }
openings-results = { COUNT($games, "game") }: White won { $whiteWins }, drawn { $draws }, Black won { $blackWins }
openings-none = No finished game that you can see went on from here in its first { $limit } moves.
openings-incomplete = I am still counting this server's games, so some are missing.
openings-latest-game = latest: `/moves game:{ $id }`

openings-button = Openings
openings-more-button = More moves
openings-first-button = Most played
openings-side-button = As { SIDE($color) }
openings-game-button = Game { $id } ({ $move })

openings-trail-gone = That list began in a game that is gone or hidden now. Send `/openings` with the FEN under it.
openings-near-own-game = Openings give no help in a live game, and this is too close to a live game of yours. Ask again when that game is over, or has moved on.
openings-near-others-game = Openings give no help in a live game, and this is too close to a game that others are playing. Ask again when that game is over, or has moved on.
openings-near-site-game = Openings give no help in a live game, and this is too close to one that is being played on { NOUN($site) }. Ask again when that game is over.
openings-near-homework = Openings give no help with homework, and this is too close to position { $position } of yours. Solve it or give it up first.
