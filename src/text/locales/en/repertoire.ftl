### `/repertoire`

repertoire-note = `/repertoire add` takes your openings, and `/repertoire drill` asks each move just before you would forget it. Nobody else sees them.
repertoire-add-command = Add your openings from a PGN with variations, or from a study
repertoire-color-option = The side that you play
repertoire-pgn-option = The moves, such as 1. e4 e5 (1... c5 2. Nf3) 2. Nf3
repertoire-file-option = A PGN file, of which every game and variation counts
repertoire-study-option = A study, of which every chapter counts
repertoire-name-option = What to call it
repertoire-drill-command = Be asked the moves of your openings that are due
repertoire-remind-option = Whether I send you a direct message on each day that moves are due
repertoire-list-command = See your repertoires, what is due, and how your last game went
repertoire-remove-command = Delete one of your repertoires
repertoire-option = Which one, if there are several
repertoire-confirm-option = Delete it at once, without being asked

repertoire-one-source = Give your openings in one of these ways: `pgn`, `link`, `file` or `study`.
repertoire-too-many-moves = That goes past the limit of { $most } moves, in all your repertoires together. Nothing was added. Cut it down, or make room with `/repertoire remove`.
repertoire-too-many = You keep { $most } repertoires, which is the limit. Make room with `/repertoire remove`.
repertoire-already-added = You have just those moves already, as { $repertoire }. `/repertoire drill` asks them.
repertoire-not-standard = That has a game of another variant, and a repertoire is for standard chess. Nothing was added.
repertoire-no-own-move = That has no move for your side to learn, so nothing was added. Check `color`. A move marked `?` is never learnt.
repertoire-usual-name = Openings for { SIDE($color) }
repertoire-added = Added { $repertoire }, with { COUNT($positions, "move") } to learn as { SIDE($color) }.
repertoire-mistakes-left-out = { $mistakes ->
    [one] I left out 1 move of yours that is marked `?`, with what follows it.
   *[other] I left out { $mistakes } moves of yours that are marked `?`, with what follows them.
}
repertoire-choices = In { COUNT($choices, "position") } you have more than one move, and any of them is right.
repertoire-added-footer = Only you see it. A move's comment, up to { $length } characters, is shown when you miss it. After a game here, I send you a direct message on where it left your repertoire.

repertoire-none = You have no repertoire yet. Add your openings with `/repertoire add`.
repertoire-no-such = You have no such repertoire. `/repertoire list` shows yours.
repertoire-label = { $repertoire }, as { SIDE($color) }, with { COUNT($size, "move") }, counting the replies
repertoire-remove-menu = Remove a repertoire
repertoire-remove-question = Remove { $repertoire }? What you have learnt of moves that are in no other goes with it, so add any new version first. Press the button, or use `/repertoire remove { $naming } confirm:True`.
repertoire-remove-button = Remove it
repertoire-removed = { $repertoire } is removed.

repertoire-drill-button = Drill
repertoire-drill-heading = **Your openings as { SIDE($color) }**
repertoire-drill-task = What do you play here?
repertoire-comes-again = That one comes again { $when }.
repertoire-due = Due: { $reviews } to review, { $unseen } new
repertoire-answered = You have answered this one
repertoire-nothing-due = Nothing is due.
repertoire-next-due = The next move is due { $when }.
repertoire-some-wait = { $waiting ->
    [one] 1 move waits, since it could still arise in a game that you are playing.
   *[other] { $waiting } moves wait, since they could still arise in a game that you are playing.
}
repertoire-waits-for-game = That position could still arise in a game that you are playing, so it waits. `/repertoire drill` asks any other that is due.
repertoire-drill-gone = That question has been answered or put aside. `/repertoire drill` asks the next.

repertoire-call-button = Remind me daily
repertoire-stop-calls-button = Stop reminders
repertoire-calls-on = I will send you a direct message at about this time, on each day that moves are due. For that, you must allow direct messages from me. `/repertoire drill remind:False` stops it.
repertoire-calls-off = I will not remind you of your drills.
repertoire-call = { $due ->
    [one] 1 move of your openings is due.
   *[other] { $due } moves of your openings are due.
}
repertoire-call-footer = Press Drill, or use `/repertoire drill`.

repertoire-you-left = You left your repertoire with **{ $move }**, in game { $id } against { $opponent }.
repertoire-your-move-is = Your move there is { $moves }.
repertoire-they-left = { $opponent } left your repertoire with **{ $move }**, in game { $id }.
repertoire-prepared-for = You have prepared for { $moves }.
repertoire-ran-out = Your repertoire ran out after **{ $move }**, in game { $id } against { $opponent }. Neither of you left it before.
repertoire-never-left = Game { $id } against { $opponent } ended within your repertoire.
repertoire-on-sites = I checked { COUNT($games, "game") } from your linked accounts.
repertoire-you-strayed = You left your repertoire in { $count }, most often with [{ $move }](<{ $url }>).
repertoire-you-never-strayed = You left your repertoire in none.
repertoire-they-strayed = Opponents left it in { $count }, most often with [{ $move }](<{ $url }>).
repertoire-departure-footer = `/settings dm:never` stops my direct messages.
