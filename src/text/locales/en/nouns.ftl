### Words that other messages ask for by a value.
###
###   NOUN($role)         is noun-knight, for the value "knight"
###   SIDE($color)        is side-white
###   COUNT($n, "move")   is count-move, with $count
###   ORDINAL($n)         selects by ordinal, as 1st and 2nd do
###   CAPITAL(…)          begins a word with a capital
###
### Further options are passed on as variables, so a language can ask for NOUN($role, case: "genitive").

side-white = White
side-black = Black

noun-white = white
noun-black = black
noun-king = king
noun-queen = queen
noun-rook = rook
noun-bishop = bishop
noun-knight = knight
noun-pawn = pawn
noun-kingside = kingside
noun-queenside = queenside
noun-lichess = Lichess
noun-chesscom = Chess.com
noun-bullet = bullet
noun-blitz = blitz
noun-rapid = rapid
noun-classical = classical
noun-daily = daily

count-king = { $count ->
    [one] { $count } king
   *[other] { $count } kings
}
count-queen = { $count ->
    [one] { $count } queen
   *[other] { $count } queens
}
count-rook = { $count ->
    [one] { $count } rook
   *[other] { $count } rooks
}
count-bishop = { $count ->
    [one] { $count } bishop
   *[other] { $count } bishops
}
count-knight = { $count ->
    [one] { $count } knight
   *[other] { $count } knights
}
count-pawn = { $count ->
    [one] { $count } pawn
   *[other] { $count } pawns
}
count-second = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
count-minute = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
count-hour = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
count-day = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

noun-standard = Standard
noun-chess960 = Chess960
noun-crazyhouse = Crazyhouse
noun-atomic = Atomic
noun-antichess = Antichess
noun-horde = Horde
noun-kingofthehill = King of the Hill
noun-threecheck = Three-check
noun-racingkings = Racing Kings

noun-green = green
noun-red = red
noun-yellow = yellow
noun-blue = blue
noun-brown = brown
noun-colorblind = colorblind

noun-inaccuracy = inaccuracy
noun-mistake = mistake
noun-blunder = blunder

noun-game = game
noun-event = event
noun-study = study
noun-homework = homework
noun-repertoire = repertoire
noun-challenge = challenge
noun-draw = draw
noun-takeback = takeback
noun-live = live
noun-puzzle = puzzle
noun-correspondence = correspondence
noun-swiss = Swiss
noun-round-robin = round robin
noun-knockout = knockout
noun-arena = arena
noun-match = team match
noun-league = league
noun-simul = simul
noun-english = English
noun-german = German
noun-spanish = Spanish
noun-french = French
noun-italian = Italian
noun-portuguese = Portuguese
noun-dutch = Dutch
noun-polish = Polish
noun-russian = Russian

## How a game ends, as in "wins by …"

noun-checkmate = checkmate
noun-king-exploded = blowing up the king
noun-out-of-pieces = losing every piece
noun-out-of-moves = having no move
noun-horde-taken = taking the whole horde
noun-king-on-hill = reaching the hill
noun-third-check = the third check
noun-race-won = reaching the finish first
noun-race-tied = both kings reaching the finish
noun-locked-position = a locked position that neither side can win
noun-resignation = resignation
noun-timeout = timeout
noun-adjudication = a moderator's ruling
noun-agreement = agreement
noun-no-show = forfeit, as a first move did not come
noun-forfeit = forfeit
noun-stalemate = stalemate
noun-insufficient-material = insufficient material
noun-dead-position = a dead position, in which no legal moves lead to mate
noun-fivefold = fivefold repetition
noun-seventy-five-moves = the seventy-five-move rule
noun-threefold = threefold repetition
noun-fifty-moves = the fifty-move rule

## Counts

count-inaccuracy = { $count ->
    [one] { $count } inaccuracy
   *[other] { $count } inaccuracies
}
count-mistake = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
count-blunder = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
}

noun-start = start
noun-due-date = due date
noun-time = time

## What a rate limit counts

count-connections = { $count } connections
count-steps = { $count } steps
count-edits = { $count } edits
count-heavy-requests = { $count } replays, links, uploads, reviews, profiles and data exports
count-browsing = { $count } lists, steps and puzzle moves
count-suggestions = { $count } suggestions
count-vote-games = { $count } new vote games
count-events = { $count } new events
count-entry-changes = { $count } changes to your entries
count-computer-games = { $count } new games against the computer
count-hints = { $count } hints
count-deletions = { $count } deletions
count-challenges-to-one = { $count } challenges to one member
count-challenges = { $count } unaccepted challenges
count-links = { $count } links
count-engine-questions = { $count } engine questions
count-away-changes = { $count } changes to your time away
count-gifts = { $count } gifts of time

##

noun-double-forfeit = forfeit by both sides
noun-aborted = being aborted
noun-no-first-move = the lack of a first move
noun-abandoned = the loss of its channel
noun-voided = being voided
count-square = { $count ->
    [one] { $count } square
   *[other] { $count } squares
}
count-move = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
count-comment = { $count ->
    [one] { $count } comment
   *[other] { $count } comments
}
count-win = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
count-draw = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
count-loss = { $count ->
    [one] { $count } loss
   *[other] { $count } losses
}
count-ply = { $count ->
    [one] { $count } ply
   *[other] { $count } plies
}
count-line = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
count-chapter = { $count ->
    [one] { $count } chapter
   *[other] { $count } chapters
}
count-game = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
count-puzzle = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
count-board = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
count-round = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
count-player = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
count-edition = { $count ->
    [one] { $count } edition
   *[other] { $count } editions
}
count-result = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
count-position = { $count ->
    [one] { $count } position
   *[other] { $count } positions
}
count-other-game = { $count ->
    [one] { $count } other game
   *[other] { $count } other games
}
count-member = { $count ->
    [one] { $count } member
   *[other] { $count } members
}
count-reviewed-game = { $count ->
    [one] { $count } reviewed game
   *[other] { $count } reviewed games
}
