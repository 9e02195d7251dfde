### `/help`. A feature's own lines and notes are in its file.

help-command = How to play here
help-topic-option = Any word, question or command, such as castle

help-how-to-go-on = `/help` `topic:` finds any word.
help-no-such-topic = There is no help on { $typed }. Try another word or a command, or choose a topic.
help-only-in-server = Only in a server that has me:
help-part = { $title } ({ $screen }/{ $screens })
help-all-topics = All topics
help-back-button = Back
help-onward-button = Next: { $title }

## Titles

help-topic-arbiters = Arbiters
help-topic-clocks = Clocks
help-topic-draws = Draws
help-topic-events = Events
help-topic-friends = Friends
help-topic-games = Games
help-topic-homework = Homework
help-topic-learning = Learning
help-topic-live = Live
help-topic-moving = Moving
help-topic-notifications = Notifications
help-topic-playing = Playing
help-topic-puzzles = Puzzles
help-topic-ratings = Ratings
help-topic-rules = Rules
help-topic-seeks = Seeks
help-topic-settings = Settings
help-topic-slow-games = Slow games
help-topic-starting = Starting
help-topic-study = Study
help-topic-variants = Variants
help-topic-vote = Vote
help-topic-without-sight = Without sight

## The pages that belong to no feature

help-moving-taps = Choose a piece in the menu under the board, then a square.
help-moving-typed = Or type `/move` with `e4`, `Nf3`, `g1f3` or `knight to f3`, in your language too.
help-moving-numbers = `6 4 4 4` is the amber row and column that a piece leaves, then those that it reaches.
help-moving-castling = To castle, choose the king, or type `O-O`, `O-O-O` or `castle kingside`.
help-moving-promotion = A pawn promotes to a queen, unless you name a piece: `a8=N`.
help-moving-captures = Capture with `Nxe5` or `bishop takes knight`. For en passant, name the square that your pawn lands on.
help-moving-drops = In Crazyhouse, drop a piece with `N@f3`.

help-rules-goal = White moves first. You win by checkmate: the enemy king is attacked, which is check, and has no way out. No move may leave your own king in check.
help-rules-king = **King:** one square in any direction.
help-rules-lines = **Rook:** any distance, straight. **Bishop:** diagonally. **Queen:** either way. None of them jumps.
help-rules-knight = **Knight:** two squares one way and one across, over any piece.
help-rules-pawn = **Pawn:** one square ahead, or two from its start. It captures one square diagonally ahead, and on the last rank becomes a queen, rook, bishop or knight.
help-rules-capture = You capture a piece by moving onto its square.
help-rules-castling = **Castling:** the king goes two squares towards a rook, which hops over it. Neither may have moved, nothing may stand between, and the king may not be in check, cross it or land in it.
help-rules-en-passant = **En passant:** a pawn that has just gone two squares may be taken by an enemy pawn beside it, as if it had gone one.

help-clocks-option = Give a `time` to `/play` or `/challenge`:
help-clocks-live = - `10+5`: 10 minutes each, and an increment of 5 seconds a move.
help-clocks-names = - `bullet` is 2+1, `blitz` 5+3, `rapid` 10+5 and `daily` 1d.
help-clocks-days = - `3d`: 3 days a move, from 1 to 14.
help-clocks-none = - `none`: no clock.
help-clocks-flag = If your time runs out you lose, unless your opponent could never mate.
help-clocks-start = Clocks start once both sides have moved. A missed first move aborts the game, or forfeits it in an event.
help-clocks-fair = You pay only for your own thinking. Time lost to an outage of Discord or of mine is given back.
help-clocks-more = `/give` adds to your opponent's clock, and `/away` pauses your days games.

help-draws-offer = `/draw` or **Offer draw** offers one, until your opponent moves. The same accepts theirs.
help-draws-claim = It also claims a draw by threefold repetition, or after fifty moves with no capture or pawn move.
help-draws-at-once = A game is drawn at once by stalemate (no legal move, and no check), by insufficient material to mate, by fivefold repetition, or after seventy-five such moves.

help-friends-challenge = In a server, send `/challenge` with your friend as the `opponent`. They press **Accept**, and the board appears.
help-friends-direct = In a direct message with me you have the computer, puzzles, reviews, your games and your settings. `/play` there finds an opponent from elsewhere.
help-friends-install = To play in any conversation, send me `/play` in a direct message and press **Add to my account**. Then send `/challenge` in that conversation.
help-friends-guest = Your friend need install nothing, and plays by taps. I keep no live clock there, only days a move or none.

help-seeks-pairing = A seek asks for a game with anybody: **Quick game** under `/play`, or `/play` with a `time`. Two that fit start a game at once, the nearest rating first.
help-seeks-waiting = A seek for a live clock lapses in minutes, and any other in a day. You can play the computer meanwhile, or `/cancel` it.
help-seeks-pings = **Ping me** under `/play` tells you when somebody in the server wants a game.
help-seeks-open = With `/club settings` `open:True`, a server shares its seeks with other open servers, and with members in direct messages.
help-seeks-apart = Each player then sees the game where they are. Such games have ratings of their own.

help-notifications-turn = I mention you once a turn. `/settings` `notifications:False` stops that, but not offers, reminders or results.
help-notifications-direct = `dm:turns` adds a direct message, except for each move on a live clock. `dm:missed` sends only what I cannot post, and `dm:never` nothing.
help-notifications-quiet = Set quiet hours, such as `quiet:22-7 zone:Berlin`, and mentions from days games wait. Clocks run on.
help-notifications-pings = **Ping me** under `/play` tells you of seeks, and **Stop pings** ends that.

help-variants-option = Choose one as `variant` in `/play`, `/challenge`, `/computer`, `/event create`, `/vote start` or `/study`.
help-variants-chess960 = **Chess960:** the back rank is shuffled.

## What a member might type to find a page, with commas between. Nobody reads these, so list the words of your own
## language rather than translating each. Endings, beginnings of words and small typos are found without being listed.

# These say nothing of what is wanted, unless they are part of a phrase below.
help-filler-words = a, about, against, an, and, any, are, at, be, by, can, could, do, does, for, from, get, here, how, i, if, in, is, it, me, my, of, on, or, please, s, should, t, that, the, there, this, to, use, want, was, what, when, where, which, who, why, with, work, works, would, you, your

help-words-overview = help, commands, menu, manual, guide, instructions, faq, rookery, topics
help-words-arbiters = moderator, mod, admin, administrator, owner, setup, set up, permission, channel, ruling, cheat, cheater, fair play, report, dispute, manage, organisers, server settings
help-words-clocks = time, timer, time control, time limit, timeout, flag, increment, minutes, seconds, bullet, blitz, rapid, classical, out of time, lag, untimed, 3+2, 5+3, 10+5, how long, stalling, not moving, afk
help-words-draws = draw, drawn, tie, stalemate, repetition, threefold, fifty, fifty move rule, 50 move, insufficient material, perpetual, offer draw
help-words-events = tournament, tourney, swiss, arena, round robin, knockout, bracket, competition, championship, league, season, tiebreak, organise, organize
help-words-friends = friend, invite, direct message, dm, pm, private, conversation, group chat, install, add to account, user app, buddy, multiplayer, two player, 2 player
help-words-games = history, archive, past games, old games, my games, finished, replay, import, upload, explorer, opening book
help-words-homework = assignment, exercise, coach, teacher, teach, pupil, student, class
help-words-learning = learn, lesson, course, tutorial, beginner, school, drill, spaced repetition, memorise, memorize, flashcards
help-words-live = live board, drag, browser, web, website, watch, spectate, spectator, mouse, open board
help-words-moving = move, make a move, type, notation, algebraic, san, uci, coordinates, numbers, indices, row, column, castle, castling, o-o, 0-0, kingside, queenside, promote, promotion, underpromotion, capture, take, tap, click, illegal, e4, nf3, 6 4 4 4
help-words-notifications = notify, ping, stop ping, mention, alert, reminder, remind, mute, silence, spam, quiet, quiet hours, night, sleep, my turn
help-words-playing = during a game, controls, buttons
help-words-puzzles = tactics, training, train, practice, practise, problem, hint, solution, streak, storm, race, rush, weakest, daily puzzle, fork, pin, skewer
help-words-ratings = elo, glicko, rated, unrated, ranked, casual, provisional, score, points, strength
help-words-rules = chess, laws, basics, how to play chess, pieces, pieces move, king move, queen move, rook move, bishop move, knight move, pawn move, king, queen, rook, bishop, knight, horse, pawn, check, checkmate, mate, win, en passant, passant, white, black
help-words-seeks = seek, matchmaking, lobby, queue, random, stranger, anybody, anyone, someone, opponent, find a game, quick game, other server, another server, cross server, between servers, global, open server, ping me
help-words-settings = preferences, options, configure, theme, colour, color, colourblind, colorblind, orientation, language, time zone, timezone, confirm, appearance
help-words-slow-games = correspondence, daily, days, conditional, conditional move, long game, async
help-words-starting = start, begin, new game, play, how to play, getting started, register, sign up
help-words-study = analysis board, variation, annotate, annotation, chapter, explore
help-words-variants = 960, fischer random, modes, game modes
help-words-vote = voting, poll, team, ballot, vote chess, crowd, consultation, democracy
help-words-without-sight = blind, screen reader, accessibility, accessible, alt text, visually impaired, voiceover, talkback, spoken, speech, blindfold

help-command-words-away = vacation, holiday, pause, break, absent, time off
help-command-words-block = ignore, harass, harassment, blacklist
help-command-words-board = flip, rotate, show board, see board, position, text board
help-command-words-computer = engine, bot, ai, cpu, stockfish, level, difficulty, alone, solo, single player, play computer, easy, hard, maia, human-like, strength, stronger, weaker, game hint, best move
help-command-words-export = download, save, save game, pgn, fen, gif, share
help-command-words-give = add time, more time, extra time
help-command-words-insights = weakness, weaknesses, what to train, improve
help-command-words-link = lichess, lichess.org, chess.com, chesscom, linking, linked, connect, verify, unlink, rating role
help-command-words-leaderboard = ranking, rank, top, best players, who is best
help-command-words-privacy = data, delete, erase, gdpr, forget, delete account
help-command-words-profile = stats, statistics, record
help-command-words-rematch = again, play again, revenge
help-command-words-resign = quit, surrender, give up, forfeit, abort, concede, abandon, leave game, end game, stop game
help-command-words-review = analyse, analyze, analysis, blunder, mistake, accuracy, evaluation, eval
help-command-words-takeback = undo, take back, misclick, mouse slip, oops, wrong move
