board-check = check
board-ended-by = { $reason ->
    [agreement] { $player } accepted the offer.
    [aborted] { $player } called it off.
    [resignation] { $player } resigned.
   *[other] { $player } claimed it.
}
board-berserk = berserk
board-minutes-seconds = { $minutes }m { $seconds }s
board-target = { $isCapture ->
    [true] takes { $square }
   *[false] { $square }
}

board-saved-cannot-shown = That is saved. The board cannot be shown just now, and will follow.
board-quiet-hours = { $member }, this was in your quiet hours: { $link }

board-chess = Chess board.
board-plays = { $name }{ $rating } plays { SIDE($color) }
board-result = Result: { $result }.

board-offers-draw = { $name } offers a draw.
board-asks-take-last = { $name } asks to take their last move back.
board-asks-take-reply = { $name } asks to take their last move back, and the reply to it.
board-round = { $name }, round { $round }
board-clock-runs-again = The clock runs again.
board-game-still-paused = The game is still paused.
board-declined = { $name } declined the { NOUN($offer) }.
board-reminder = Reminder: { $name } has { $roughly } left to move against { $name2 }, in game { $id }.
board-away = { $name } is away for { $roughly }. Game { $id } resumes on { $date }, or sooner if they are back early.
board-back = { $name } is back in game { $id }. { $clocks }
board-unpaused = The pause is over in game { $id }, { $versus }. { $clocks }
board-gave = { $name } gave { $name2 } { $duration } more.
board-resumed = I was away for a while. That time has been given back to { $name }, and the clock runs again.
board-restored = I was restored from a backup, and { $versus } is back at this position. Any later moves and conditional lines were lost, earlier boards no longer work, and the turn starts afresh.
board-revived = Your game goes on here, as its thread was deleted or locked: { $versus }. No move and no time is lost.
board-berserk-goes = { $name } goes berserk: less time, and an extra point for a win.
board-taken-back = The last move by { $name } was taken back.
board-moderator-gave-each = Moderator { $by } gave each side { $duration } more.
board-moderator-changed-game = Moderator { $by } changed this game's result.
board-moderator-ended = Moderator { $by } ended this game.
board-moderator-voided = Moderator { $by } voided this game.
board-game = Your game in { $eventTitle } is on: { $versus }.
board-game-decides-match = This game decides the match, and Black wins it by a draw.
board-choose-piece-below = Choose a piece below, or type `/move { $san }`. Who misses their first move loses.
board-vote-chess = Vote chess is on: { $versus }.
board-moves-usual-refuses = { $alone } moves as usual, or refuses with `/resign`.
board-choosing-piece = { $hasAlone ->
    [true] The team votes
   *[false] Vote
} by choosing a piece, or with { $isTeamsTurn ->
    [true] `/move { $san }`
   *[false] `/move`, on the team's turn
}.
board-the-game-is-on = The game is on: { $versus }.
board-choose-piece-below-type = Choose a piece below, or type `/move { $san }` or `/move { $indices }`.
board-last-move = Last move: { $move }
board-by = { $move } · by { $player }
board-conditional-move = { $played }, a conditional move
board-played-once = Played at once: `{ $lineSan }`{ $run }

board-accept-button = Accept
board-accept-button-draw = Accept draw
board-decline-button = Decline
board-decline-button-draw = Decline draw
board-claim-draw = Claim draw
board-offer-draw = Offer draw
board-takeback-button = Takeback
board-resign-button = Resign
board-berserk-button = Berserk
board-rematch-button = Rematch
board-open-button = Open board
board-moves-button = Moves

board-being-played-live = { $versus } is being played on the live board, and this picture is of an earlier move.
board-press-open-watch = Press **Open board** to watch. A new board comes here when a player leaves the page, or the game ends.
board-done-no-picture = Done. No picture is posted while the game is open on the live board.
board-paused-resumes = { $toMove } · paused, resumes { $when }
board-first-move = { $toMove } · first move due { $when }
board-time-up = { $toMove } · time is up { $when }
board-draw-claimed = A draw by { NOUN($claim) } can be claimed with `/draw`.
board-pocket = pocket: { $held }
board-pocket-empty = pocket: empty
board-checks-given = { $check } of { $checksToWin } checks given
board-game-2 = Game { $id }
board-vote-chess-2 = vote chess
board-plays-white-black = { $white } plays White, and { $black } plays Black.

board-choose-piece-move = Choose a piece to move
board-to = to { $value }
board-more-pieces = More pieces
board-drop = Drop a { NOUN($role) }
board-in-the-pocket = { $pocket } in the pocket
board-more-squares = More squares
board-file = On file { $columns }
board-where-drop = Where do you drop your { NOUN($from) }?
board-where-go = Where does your { NOUN($role) } on { $from } go?
board-castle = { $square }, castle { NOUN($castlingSide) }

board-type-another-language = To type in another language, use `/settings notation:`.

board-start = Start
board-back-2 = Back
board-next = Next
board-end = End
board-flip-button = Flip
