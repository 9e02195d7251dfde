### A game's live page, and what a study's shares with it

page-own-offer = { $kind ->
    [draw] You offered a draw.
    [rematch] You offered a rematch.
   *[takeback] You asked for a takeback{ $plies ->
        [0] {""}
        [2] {" "}of both sides' last move
       *[other] {" "}of your last move
    }.
}
page-offer = { $kind ->
    [draw] { SIDE($by) } offers a draw.
    [rematch] { SIDE($by) } offers a rematch.
   *[takeback] { SIDE($by) } asks for a takeback{ $plies ->
        [0] {""}
        [2] {" "}of both sides' last move
       *[other] {" "}of their last move
    }.
}

page-reconnecting-title = Reconnecting

page-not-found = For a link to a game, use /live in Discord.

## The pages' HTML

page-label-board = Board
page-label-promote = Promote to
page-label-no-moves-yet = No moves yet
page-label-score-sheet = Score sheet
page-label-standings = Standings
page-label-e-ask = e4, or ? to ask
page-label-start = Start
page-label-start-home = Start (Home)
page-label-previous = Previous
page-label-previous-tip = Previous (←)
page-label-next = Next
page-label-next-tip = Next (→)
page-label-latest = Latest
page-label-latest-end = Latest (End)
page-label-flip = Flip
page-label-flip-board = Flip the board
page-label-sound = Sound
page-label-back-discord = Back to Discord
page-label-opening-board = Opening the board…
page-label-live-board-needs = The live board needs JavaScript. You can play with /move in Discord.
page-label-rookery-live-board = Rookery live board
page-label-back-present = Back to the present
page-label-rank = Rank
page-label-player = Player
page-label-score = Score
page-label-move = Move
page-label-type-enter-ask = Type `Nf3` and Enter. Ask with `?` or `? knights`.
page-label-you-watching-game = You are watching this game
page-label-arrow-keys-go = Arrow keys go from square to square. Enter or Space picks a piece up and puts it down. Escape cancels.
page-label-moves-comments = Moves and comments
page-label-drag-right-mouse = Or drag with the right mouse button
page-label-put-variation-before = Put this variation before the line that it branches from
page-label-take-back-last = Take back the last edit
page-label-end = End
page-label-end-of-line = End of the line (End)
page-label-live-board-needs-study = The live board needs JavaScript. The study's thread in Discord does not.
page-label-comment = Comment
page-label-add = Add
page-label-only-editors-can = Only editors can change this study
page-label-mark = Mark
page-label-draw = Draw
page-label-promote-study = Promote
page-label-delete = Delete
page-label-engine = Engine
page-label-undo = Undo
page-label-arrow-keys-go-study = Arrow keys go from square to square. Enter or Space picks a piece up and puts it down, or with Draw on chooses a square. Escape cancels.
page-label-left-right-step = Left and Right step along a line. Up and Down go to the other moves of the same turn.

##

page-square-piece = { NOUN($color) } { NOUN($role) }
page-square-empty = empty
page-square-promoted = promoted
page-square-goal = goal
page-square-star = star
page-square-hinted = hint
page-square-blast = exploded
page-square-selected = selected
page-square-target = target
page-square-check = in check
page-square-premove = queued
page-square-unconfirmed = not confirmed

page-no-connection = There is no connection. Try again when it is back.
page-earlier-position = Earlier position.
page-present-position = Present position.
page-start-of-game = Start of the game.

page-connected-again = Connected again.
page-premove-dropped = Premove dropped.
page-connection-lost = Connection lost. Reconnecting.
page-low-on-time = Low on time: { COUNT($left, "second") } left.

page-next-board = Next board: your move against { $opponent }.
page-next-game-begun = The next game has begun.

page-not-answering = Rookery is not answering
page-not-answering-advice = This page keeps trying. Meanwhile you can play with `/move` in Discord.
page-needs-link = This page needs a link
page-needs-link-advice = Use `/live` in Discord to get a link to a game.
page-bad-link = This link does not work
page-bad-link-advice = Part of it may be missing. Use `/live` in Discord to get a new one.
page-link-expired = This link has expired
page-link-expired-advice = Use `/live` in Discord to get a new one.
page-link-withdrawn = This link has been withdrawn
page-link-withdrawn-advice = A newer link replaces an older one. Open that, or use `/live` in Discord.
page-game-closed = This game is closed to you
page-game-closed-advice = It was deleted, or you can no longer see its channel. Use `/live` in Discord for another.
page-too-many-tabs = This link is open in too many tabs
page-too-many-tabs-advice = Reload to play here, or use `/live` in Discord for a new link.

page-choose-square = Choose a square for the { NOUN($role) }.
page-cannot-go = The { NOUN($role) } cannot go to { $square }.

page-ask-takeback = Ask for a takeback
page-offer-draw = Offer a draw
page-abort-button = Abort

page-dismiss = Dismiss

page-resign-question = Resign this game?
page-yes-resign-button = Yes, resign
page-play-on-button = Play on
page-confirm-question = Play `{ $move }`, { $spoken }?
page-confirm-button = Confirm

page-checks = Checks by { $side }
page-checks-given = { $title }: { $given } of { $all }

page-waiting-next-game = Waiting for your next game…

page-side-is-you = { $side }, you

page-rules = { NOUN($variant) } rules

page-premove-cancelled = Premove cancelled.
page-premove-move = Premove set: { $from } to { $to }.
page-premove-drop = Premove set: drop { NOUN($drop) } on { $to }.
page-undone = Undone: `{ $move }`.
page-you-play = You play { $side }.
page-watching = You are watching.
page-game-gone-back = The game has gone back.
page-turn-news = { $side } to move.
page-must-capture = You must capture.
page-must-finish = You must reach rank 8 now to draw.

page-back-at-present = That was an earlier position. This is the present one: press Enter to play here.
page-typed-not-played = What you typed was not played: the position had changed.
page-move-overtaken = `{ $move }` was not played: the position had changed.
page-move-after-end = `{ $move }` was not played: the game had ended.
page-not-delivered = The connection was lost before that got through. Try it again.

page-game-over = Game over, { $score }
page-your-move = Your move
page-to-move = { $side } to move
page-status-reconnecting = Connection lost. Reconnecting…
page-status-unconfirmed = Connection lost. Reconnecting… { $move } is not confirmed yet.
page-status-time-up = Time is up. Confirming…
page-status-not-sent = Your move is not sent yet
page-status-sending = Sending { $move }…
page-status-must-capture = must capture
page-status-must-finish = must reach rank 8 now to draw
page-status-first-move = { $time } to begin
page-status-premove = premove set

page-not-legal = That is not a legal move.
page-failed = Something went wrong at the bot. Look at the board, and try again if it has not changed.

page-only-watching = You are watching this game, and cannot play in it.
page-stale = The position has changed since then, so that did nothing.
page-no-game = That game has been deleted.
page-too-late = Your time had run out, so that move was not played.
page-crossed-takeback = Your opponent has just asked for a takeback. Answer that first.
page-no-rematch = This game can have no rematch just now.
page-channel-hidden = You can no longer see this game's channel, so you cannot start a game there.
page-help = Type a move such as `e4`, `Nf3` or `knight to f3`, or a question such as `? my pieces` or `? clocks`.
page-has-a-button = That is no move: use the { CAPITAL($name) } button, when there is one.
page-hint-move = Hint: play `{ $move }`.
page-no-hints = Hints are only for a game against the computer.
page-outage = The clocks stand while Discord cannot be reached.
page-paused = Paused for { $duration }: a player is away.
page-rematch-declined = { $name } declined the rematch.
page-rematch-withdrawn = { $name } withdrew the offer of a rematch.
page-not-rated = Not rated: { $reason }.
page-not-rated-unless = Not rated, unless it lasts { $duration } more: { $reason }.
page-conditional-move = { $name } had stored that reply as a conditional move.
page-declined-draw = { $name } declined the draw.
page-declined-takeback = { $name } declined the takeback.
page-goes-berserk = { $name } goes berserk.
page-extended = { $name } gave each side { $duration } more.
page-corrected = { $name } changed this game's result.
page-away = { $name } is away.
page-back = { $name } is back.
page-resumed = The bot was away for a while. That time has been given back.
page-restored = The bot was restored from a backup, and the game is back at this position.
page-revived = The game's thread was deleted or locked, and it goes on in a new one.
page-unpaused = The pause is over.
page-left-behind = Your next game has begun. You have a newer link for it: find that in Discord.
page-ended-game = { $name } ended this game.
page-called-off = { $name } called it off.

page-move-gone = That move is no longer in the study.
page-closed = This page has been closed.
page-too-many-steps = You can make { $limit } steps a minute. Wait a moment.
page-too-many-edits = You can make { $limit } edits a minute. Wait a moment.

page-presence-here = at the board
page-presence-gone = left the board
page-presence-chat = in Discord
page-presence-offline = disconnected
page-opponent-is-here = Your opponent is at the board.
page-opponent-is-gone = Your opponent has left the board.
page-opponent-is-chat = Your opponent is playing in Discord.
