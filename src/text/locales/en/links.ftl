### Games by their links to Lichess and Chess.com

links-note = A link to a game on Lichess or Chess.com, or to a study, works wherever a PGN does. To open the chess in any message, hold or right-click it, and choose Apps, then **View chess**.
links-option = A Lichess or Chess.com link to a game, or to a study
links-one-source = Give a link by itself, with no other game, position, file or study.
links-several = That holds links to different things. Give one of them.
links-not-a-link = I find no link to Lichess or Chess.com in that. A game from anywhere else can be pasted as `pgn`.
links-not-a-game = That { NOUN($site) } link is not to a game, a study or a position that I can fetch. A profile goes in `/link`, and a puzzle can be given by its FEN.
links-no-such-game = { NOUN($site) } has no game at that link. Capitals matter in it, so copy it again.
links-no-such-study = Lichess shows me no study or chapter at that link. If it is private, download its PGN under Share & export, and upload that as `file`.
links-no-games = You have no finished game on { NOUN($site) } yet.
links-needs-account = I can find a Chess.com game only if I know who played it. Add `?username=` and a player's name to the link, or `/link` your own account.
links-not-among-games = I can find a Chess.com game only if I know who played it, and this one is not in the last { $months } months of { $names }. For another player's, add `?username=` and their name to the link. One that has just ended may be there later.
links-copy-from-chesscom = To bring it by hand, open the game there, choose Share and then PGN, and paste that as `pgn`.
links-copy-from-lichess = To bring a game by hand, open its analysis board, copy the PGN under Share & export, and paste that as `pgn`.
links-choose-chapter = That study has several chapters. For a position, give the link of one chapter.
links-position-has-no-moves = That link holds a position and no moves. Open it with `/view` or `/study`.
links-in-game-option = That is a link, and this command takes the number of a game that was played here. Open a link with `/view`, `/review` or `/study`.
links-no-account = You have no account on { NOUN($site) } linked. Link it with `/link site:{ $site }`, or give one game as `link`.
