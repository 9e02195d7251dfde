club-check-no = { $obstacle ->
   *[permissions] no, there I lack the { $missing } permission. Ask a moderator to grant it.
    [not-in-thread] no, there I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me.
}
club-check-yes = yes.

club-ruled-white = a win for White
club-ruled-black = a win for Black
club-ruled-draw = a draw
club-ruled-white-by-forfeit = a win for White by forfeit
club-ruled-black-by-forfeit = a win for Black by forfeit
club-ruled-both-forfeit = a forfeit by both

club-help = Arbiters: `/club end`, `/club result`, `/club settings` and more under /club.
club-note-1 = An arbiter has Manage Server, or the role that the server has named for it, and is not banned.
club-note-2 = A forfeit is never rated, and nor is a game in which a side never moved.

club-ban-command = Keep a member from challenges, events and votes in this server
club-ban-player-option = Whom to ban
club-ban-time-option = For how long, such as 12h or 30d (until it is lifted, if left out)
club-bot-plays-no = A bot plays no part here, so it needs no ban.
club-cannot-ban-yourself = You cannot ban yourself. Ask another arbiter.
club-member-manage-server = That member has Manage Server, so only another who has it can ban them.
club-give-time-number = Give the time as a number and a unit, such as `12h`, `30d` or `6 months`, up to 10 years.
club-banned-challenges-events = { $player } is banned from challenges, events and votes here, and is withdrawn from any event. Games under way go on, and their places in events stand unless they are removed.
club-ban-ends = The ban ends { $when }.
club-lifts = `/club unban` lifts it.
club-unban-command = Lift a member's ban
club-unban-player-option = Whose ban to lift
club-may-play-again = { $player } may play again.
club-not-banned = { $player } is not banned here.

club-game-number-under = A game's number (if left out, I ask about the likeliest)
club-result-option = Who wins
club-end-live-game = End a live game with a result
club-set-correct-game = Set or correct any game's result, also after a void
club-void-command = Make a live or finished game count for nothing
club-extend-command = Give both players of a live game more time
club-extend-time-option = How much, such as 5m, 12h or 2d
club-give-time-number-unit = Give the time as a number and a unit, such as `5m`, `12h` or `2d`, up to { $mostDays } days.

club-page-option = Which page
club-list-every-ruling = List every ruling, with who made it and why
club-list-everyone-live = List everyone's live games, then the latest finished ones
club-check-command = See which permission I lack in a channel
club-check-channel-option = The channel to check (this one if left out)

club-stale-ruling = That question has been answered, or the game has changed since, so this did nothing. Send the command again if you still mean it.
club-no-game-played = No game has been played in this channel, and none is live in its threads. Name one with `game`.
club-done-announced = Done, and announced in { $channel }.

club-not-everything-works = Not everything works in { $where }.
club-all-need = I have all that I need in { $where }.
club-clocks-computer-daily = Clocks, the computer and the daily puzzle: { $verdict }
club-events-games-threads = Events, and games in threads: { $verdict }
club-events-games-no = Events, and games in threads: no, this kind of channel holds no threads. Use a text channel.

club-no-ruling-made = No ruling has been made in the channels that you can see.
club-rulings-newest-first = **Rulings, newest first**
club-server-no-games = This server has no games that you can see.
club-server-live-games = **This server's live games, then its latest**
club-page = Page { $page } of { $pages }
club-reason-given-channel = The reason was given in a channel that you cannot see.
club-no-reason-recorded = No reason is recorded.
club-voided-game = { $by } voided game { $game }, { $when }.
club-voided-game-which = { $by } voided game { $game }, which was { $result }, { $when }.
club-changed-game = { $by } changed game { $game } from { $result } to { $result2 }, { $when }.
club-ended-game = { $by } ended game { $game } as { $result }, { $when }.
club-extend = { $by } gave each side of game { $game } { $duration } more, { $when }.
club-ban = { $by } banned { $hasSubjectId ->
    [true] { $member }
   *[false] a former member
}{ $hasUntil ->
    [true] {" "}for { $duration }
   *[false] {""}
}, { $when }.
club-unban-former = { $by } lifted the ban on a former member, { $when }.
club-unban = { $by } lifted the ban on { $member }, { $when }.
club-remove-former = { $by } removed a former member from event { $event }, { $when }.
club-remove = { $by } removed { $member } from event { $event }, { $when }.
club-readmit-former = { $by } let a former member return to event { $event }, { $when }.
club-readmit = { $by } let { $member } return to event { $event }, { $when }.
club-cancel = { $by } cancelled event { $event }, { $when }.
club-board = { $by } set board { $board } of round { $round } in the table of event { $event } to { $result }, { $when }.

club-cannot-undone = This cannot be undone.
club-press-button-send = Press the button, or send the command again with `game:{ $id }`.
club-game-result-already = That game has that result already. If its organiser has put another in the table, `/event result result:{ $result } game:{ $game }` overrules them.
club-void-game = Void game { $id }
club-void-game-counts = Void game { $id }, so that it counts for nothing?
club-extend-game = Extend game { $id }
club-give-each-side = Give each side of game { $id } { $duration } more?
club-change-game = Change game { $id }
club-change-game-to = Change game { $id } to { $result }?
club-end-game = End game { $id }
club-end-game-as = End game { $id } as { $result }?
club-finished = finished, { $mark }
club-game-white-v = Game { $id } · { $white } (White) v { $black } · { $state } · in { $channel }
club-mean-another-name = If you mean another, name it with `game`:
club-and = and { COUNT($unlisted, "other-game") }
