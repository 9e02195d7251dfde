### Arbiters' rulings, bans and lists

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

club-note-1 = An arbiter has Manage Server, or the role that the server has named for it, and is not banned.
club-note-2 = A forfeit is never rated, and nor is a game in which a side never moved.

club-ban-command = Keep a member from challenges, events and votes in this server
club-ban-player-option = Whom to ban
club-ban-time-option = For how long, such as 12h or 30d (until it is lifted, if left out)
club-cannot-ban-bot = A bot plays no part here, so it needs no ban.
club-cannot-ban-yourself = You cannot ban yourself. Ask another arbiter.
club-cannot-ban-moderator = That member has Manage Server, so only another who has it can ban them.
club-bad-ban-time = Give the time as a number and a unit, such as `12h`, `30d` or `6 months`, up to 10 years.
club-now-banned = { $player } is banned from challenges, events and votes here, is withdrawn from any event, and leaves the leaderboards. Games under way go on, and their places in events stand unless they are removed.
club-ban-ends = The ban ends { $when }.
club-how-to-unban = `/club unban` lifts it.
club-unban-command = Lift a member's ban
club-unban-player-option = Whose ban to lift
club-unbanned = { $player } may play again.
club-not-banned = { $player } is not banned here.

club-game-option = A game's number (if left out, I ask about the likeliest)
club-result-option = Who wins
club-end-command = End a live game with a result
club-result-command = Set or correct any game's result, also after a void
club-void-command = Make one game, or all of a member's games, count for nothing
club-void-player-option = Void all of this member's games in the server, after asking
club-void-confirm-option = Void that member's games at once, without being asked
club-void-game-or-player = Give `game` for one game, or `player` for all of a member's, and not both.
club-void-confirm-what = Name what to void: one game with `game`, or all of a member's with `player`.
club-extend-command = Give both players of a live game more time
club-extend-time-option = How much, such as 5m, 12h or 2d
club-bad-extension = Give the time as a number and a unit, such as `5m`, `12h` or `2d`, up to { $mostDays } days.

club-log-command = List every ruling, with who made it and why
club-log-game-option = Only the rulings on the game with this number
club-games-command = List everyone's live games, then the latest finished ones
club-check-command = See which permission I lack in a channel
club-check-channel-option = The channel to check (this one if left out)

club-stale-ruling = That question has been answered, or the game has changed since, so this did nothing. Send the command again if you still mean it.
club-no-game-here = No game has been played in this channel, and none is live in its threads. Name one with `game`.
club-announced-elsewhere = Done, and announced in { $channel }.

club-check-failed = Not everything works in { $where }.
club-check-passed = I have all that I need in { $where }.
club-check-posting = Clocks, the computer and the daily puzzle: { $verdict }
club-check-threads = Events, and games in threads: { $verdict }
club-check-no-threads-here = Events, and games in threads: no, this kind of channel holds no threads. Use a text channel.

club-log-empty = No ruling has been made in the channels that you can see.
club-log-heading = **Rulings, newest first**
club-log-game-empty = No ruling that you can see has been made on that game.
club-log-game-heading = **The latest rulings on game { $game }**
club-games-empty = This server has no games that you can see.
club-games-heading = **This server's live games, then its latest**
club-reason-hidden = The reason was given in a channel that you cannot see.
club-no-reason = No reason is recorded.
club-one-of-many = That was with the rest of a member's games.
club-log-void-all = { $by } voided the games of { $member }, { $when }.
club-log-void-all-former = { $by } voided the games of a former member, { $when }.
club-log-void = { $by } voided game { $game }, { $when }.
club-log-void-was = { $by } voided game { $game }, which was { $result }, { $when }.
club-log-change = { $by } changed game { $game } from { $result } to { $newResult }, { $when }.
club-log-end = { $by } ended game { $game } as { $result }, { $when }.
club-log-extend = { $by } gave each side of game { $game } { $duration } more, { $when }.
club-log-ban = { $by } banned { $isNamed ->
    [true] { $member }
   *[false] a former member
}{ $hasUntil ->
    [true] {" "}for { $duration }
   *[false] {""}
}, { $when }.
club-log-unban-former = { $by } lifted the ban on a former member, { $when }.
club-log-unban = { $by } lifted the ban on { $member }, { $when }.
club-log-remove-former = { $by } removed a former member from event { $event }, { $when }.
club-log-remove = { $by } removed { $member } from event { $event }, { $when }.
club-log-readmit-former = { $by } let a former member return to event { $event }, { $when }.
club-log-readmit = { $by } let { $member } return to event { $event }, { $when }.
club-log-cancel = { $by } cancelled event { $event }, { $when }.
club-log-board = { $by } set board { $board } of round { $round } in the table of event { $event } to { $result }, { $when }.

club-cannot-be-undone = This cannot be undone.
club-how-to-confirm = Press the button, or send the command again with `game:{ $id }`.
club-same-result-in-event = That game has that result already. If its organiser has put another in the table, `/event result result:{ $result } game:{ $game }` overrules them.
club-void-button = Void game { $id }
club-void-question = Void game { $id }, so that it counts for nothing?
club-extend-button = Extend game { $id }
club-extend-question = Give each side of game { $id } { $duration } more?
club-change-button = Change game { $id }
club-change-question = Change game { $id } to { $result }?
club-end-button = End game { $id }
club-end-question = End game { $id } as { $result }?
club-finished = finished, { $mark }
club-game-line = Game { $id } · { $white } (White) v { $black } · { $state } · in { $channel }
club-other-games = If you mean another, name it with `game`:
club-more-games = and { COUNT($unlisted, "other-game") }

## Voiding all of a member's games

club-void-all-question = Void { COUNT($games, "game") } of { $player } in this server? All ratings are then worked out again, as if none had been played.
club-void-all-in-events = A game of an event becomes a loss by forfeit instead: it is not rated, and the opponent has the point in the table.
club-void-all-in-play = { $games ->
    [one] One of them is in play, and ends now.
   *[other] { $games } of them are in play, and end now.
}
club-void-all-own = { $games ->
    [one] One game against you stays. Ask another arbiter to void that.
   *[other] { $games } games against you stay. Ask another arbiter to void those.
}
club-void-all-hidden = Any games in channels that you cannot see stay. A moderator can void those.
club-void-all-how = This can be undone only game by game. Press the button, or send the command again with `confirm:True`.
club-void-all-button = Void { COUNT($games, "game") }
club-void-all-changed = That member's games have changed since I asked, so nothing is voided yet.
club-void-all-begun = Voiding { COUNT($games, "game") }. The ratings follow, within minutes for a long record.
club-void-all-next = Finished games get no new board, and `/club log` has the ruling. To keep the member from playing on, use `/club ban`.
club-void-all-none = That member has no game here with a result from play that you can void.
club-void-all-under-way = That member's games are being voided already. `/club log` says by whom.
club-void-all-yourself = You cannot void your own games. Ask another arbiter.
