### Events

event-cannot-post = { $obstacle ->
   *[permissions] An event needs me to post and to open threads by myself, and here I lack the { $missing } permission. Ask a moderator to grant it, or use another channel.
    [not-in-thread] An event needs me to post and to open threads by myself, and here I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me, or use another channel.
}

event-trouble = Games are waiting: { $trouble ->
    [view] I lack the View Channel permission here
    [post] I lack the Send Messages permission here
    [thread] I lack the Create Public Threads permission here
    [board] I lack the Send Messages in Threads or the Attach Files permission here (`/club check` says which)
    [thread-limit] this server has as many active threads as Discord allows, so some have to be closed
   *[other] Discord refuses my posts or threads here, perhaps by the server's AutoMod
}. The pairings stand, their clocks do not run, and I keep trying.
# $shown is such as 3½, and $points is that rounded up.
event-points = { $points ->
    [one] { $shown } point
   *[other] { $shown } points
}
event-rank = { ORDINAL($rank) ->
    [one] { $rank }st
    [two] { $rank }nd
    [few] { $rank }rd
   *[other] { $rank }th
}
# $toGo counts the rounds that follow in a knockout.
event-round = { $toGo ->
    [0] the final
    [1] the semi-finals
    [2] the quarter-finals
   *[other] round { $round } of { $rounds }
}
event-cancelled-as = { $ending ->
    [too-few] Cancelled, as fewer than two players were there to play.
    [too-few-teams] Cancelled, as fewer than two teams had players there.
    [no-legal-pairing] Cancelled, as no further round could be paired by FIDE's rules.
    [place-gone] Cancelled, as its channel is gone.
   *[by-organiser] Cancelled, as its organiser or an arbiter called it off.
}
event-ended-early = { $ending ->
    [too-few] Ended early, as fewer than two players were there to play.
    [too-few-teams] Ended early, as fewer than two teams had players there.
    [no-legal-pairing] Ended early, as no further round could be paired by FIDE's rules.
    [place-gone] Ended early, as its channel is gone.
   *[by-organiser] Ended early, as its organiser or an arbiter called it off.
}

event-phase-finished = finished
event-phase-cancelled = cancelled

event-withdrawn = withdrawn

event-rested = rested

event-is-cancelled = { $ending ->
    [too-few] { $event } is cancelled, as fewer than two players were there to play.
    [too-few-teams] { $event } is cancelled, as fewer than two teams had players there.
    [no-legal-pairing] { $event } is cancelled, as no further round could be paired by FIDE's rules.
    [place-gone] { $event } is cancelled, as its channel is gone.
   *[by-organiser] { $event } is cancelled, as its organiser or an arbiter called it off.
}
event-it-ended-early = { $ending ->
    [too-few] It ended early, as fewer than two players were there to play.
    [too-few-teams] It ended early, as fewer than two teams had players there.
    [no-legal-pairing] It ended early, as no further round could be paired by FIDE's rules.
    [place-gone] It ended early, as its channel is gone.
   *[by-organiser] It ended early, as its organiser or an arbiter called it off.
}

event-rule-knockout = A level match goes to one game with each colour, and then to a decider, in which the better seed has Black and wins by a draw.
event-rule-arena = A win is 2 points and a draw 1, doubled after two wins running. Berserk gives up time for an extra point, if you win in 7 moves or more.
event-rule-match = The teams play board by board, in order of rating unless a captain changes it. The longer team's last players are reserves.
event-rule-league = Every team meets every other. A match won is 2 points, and a tied one 1. Players past the last board are reserves.
event-rule-simul = { $host } plays all who join at once, with { SIDE($color) }.
event-simul-extra = The host gets { $extra } more for each guest.

event-help = `/event create` holds a tournament.
event-note-1 = Any member may organise a tournament, which then pairs its rounds and opens its games by itself. An arena has `/berserk`.
event-note-2 = An organiser's ruling changes only the event's table. A game and its ratings are changed by an arbiter.

# Discord allows /event 8,000 characters in all, and nearly every subcommand has this option.
event-option = Its name or number
event-not-the-organiser = Only { $organiser }, who organises { $event }, or an arbiter can do that.
event-none-here = This channel has had no event. Make one with `/event create`, or see `/event list`.
event-not-found = There is no event { $typed } that you can see in this server. `/event list` has the numbers.

event-name-option = What it is called
event-format-option = How players are paired
event-time-option = Such as 3d or 10+5 (the default; 5+3 in an arena, 20+60 in a simul)
event-rounds-option = A Swiss's rounds (by the number of players if left out)
event-minutes-option = An arena's length (60 if left out)
event-start-option = Such as "in 2 hours" or "friday 7pm Berlin" (if left out, you start it)
event-every-option = Begin a round this often. From 1d, players agree their own times
event-pause-option = The wait after a round's last game, such as 0s or 2m (1m if left out)
event-rated-option = Whether its games are rated (yes if left out)
event-double-option = Opponents meet twice, once with each colour (not in a Swiss)
event-away-option = With days a move, whether /away pauses its games (yes if left out)
event-zone-option = The time zone of the start (the server's if left out)
event-repeat-option = Hold it again, with standings for the season
event-min-rating-option = The lowest rating that may join
event-max-rating-option = The highest rating that may join
event-rating-option = Seed and admit by a site's rating, which entrants then need
event-prize-option = A role for the winner, until the next event with this prize ends
event-role-option = A role to notify of it
event-for-option = Only members with this role may join
event-team-option = A match's first side (the whole server if left out)
event-rival-option = Its other side (if left out, you get a code for another server)
event-boards-option = A league's boards (4 if left out), or the most that a match has
event-color-option = Your side in your simul (White if left out)
event-extra-option = Your extra time for each guest in your simul (2m if left out)
event-simul-unrated = A simul is never rated, as its host plays everyone at once. Leave out `rated`.
event-same-sides = `team` and `rival` have to differ. For a match with another server, leave out `rival`.
event-bad-extra = Give `extra` as a number and a unit, such as `0s` or `90s`, up to { $most } minutes. It is only for a live clock.
event-not-between-servers = Leave out `{ $option }`: a match between two servers cannot have it. For one between two roles, give `rival`.
event-for-role = for { $role }
event-create-command = Announce a tournament, which then runs itself
event-needs-name = Give the event a name.
event-kept-to-channel = This server plays its chess in { $channel }. Create your event there.
event-no-threads-here = Each game of an event has a thread, and this kind of channel holds none. Make it in a text channel.
event-not-everyone = I do not notify everyone. Choose a role that members have taken for this.
event-may-not-mention = You may not mention that role yourself, so I will not do it for you. Choose one that anyone can mention.
event-cannot-notify-role = I cannot notify that role. In its settings, allow anyone to mention it.

event-join-command = Join an event, check in for it, or return to it
event-withdraw-command = Leave an event, or take a break from it
event-bye-command = Sit out one round of a Swiss, or let a reserve play it for your team
event-bye-round-option = Which round (the next if left out)
event-bye-cancel-option = Play after all, or take a free seat as a reserve

event-export-games = The finished games of { $event }.
event-export-part = Part { $part } of them.
event-no-finished-game = { $event } has no finished game to export.
event-export-command = Get an event's games or results as a file
event-export-format-option = The games (pgn), for pairing programs (trf), or a spreadsheet (csv)
event-nothing-to-export = { $event } has not been played, so there is nothing to export.
event-no-trf = TRF holds one game a player a round, so it is for a Swiss, a round robin or teams. Use `csv` or `pgn`.
event-export-results = The results of { $event }.

event-no-season = { $event } does not repeat, so it has no season.
event-page-option = Which page
event-standings-command = See an event's standings, one player's games, or the season
event-standings-player-option = Give this player's games
event-standings-season-option = Add up every edition so far
event-not-in-standings = { $player } is not in the standings of { $event }.
event-pairings-command = See who plays whom, and where
event-pairings-round-option = Which round (the latest if left out)
event-list-command = List this server's events

event-cancelled = { $event } is cancelled.
event-start-command = Start your event, or its next round, at once
event-starts-now = { $name } starts now.
event-next-round-starts = The next round of { $name } starts now.
event-opening-games-now = I am opening the waiting games of { $name } now.
event-cancel-command = Call your event off
event-cancel-confirm-option = Cancel at once, without being asked
event-remove-command = Take a player out of your event, and their place from them
event-remove-player-option = Whom to remove
event-remove-undo-option = Let them join again

event-still-being-played = { $pairing } is still being played. To rule on it all the same, send `/event result result:{ $result } game:{ $gameId }`. For an earlier round, give `round`.
event-result-command = Set or correct the result of a game in your event's table
event-result-option = Who wins
event-result-game-option = The game's number, as under its board (this thread's game if left out)
event-result-board-option = Or its board, as in /event pairings
event-result-player-option = Or one of its players
event-several-boards = That fits more than one game of the round. Give `player`, for one who has only the game that you mean.
event-no-board-of-player = That member has no such game in round { $round } of { $event }.
event-result-round-option = That board's round (the latest if left out)
event-needs-game-or-board = Name the game, with either `game` or `board`, or by a `player`. `/event pairings` has them all.
event-not-an-event-game = That is not a game of an event that you can see. `/event pairings` has the numbers.
event-game-of-other-event = That game is not of the event that you named. Leave `event` out, or name another game.
event-arena-no-boards = An arena has no boards. Name the game with `game`.
event-no-such-board = { $event } has no game on board { $board } of round { $round }.

event-moment-past = That start is not in the future. Give a later one, or leave it out and send `/event start` when you are ready.
event-moment-too-far = An event can be planned up to a year ahead.
event-needs-clock = An event needs a clock, or one absent player would hold it up for ever. Try `10+5` or `3d`.
event-arena-needs-minutes = An arena needs a live clock, such as `5+3`. For days a move, choose another format.
event-empty-range = `min-rating` is above `max-rating`, so nobody could join.
event-repeat-needs-start = An event that repeats needs a `start`, from which its later dates follow.
event-not-for-format = Leave out `{ $option }`: it is only for the { $formats } format.
event-not-for-formats = Leave out `{ $option }`: it is only for the { $formats } formats.
event-rounds-follow-from-players = The rounds of a round robin or a knockout follow from its players, and `double` gives each pair two games.
event-bad-pause = Give `{ $option }` as a number and a unit, such as `0s` or `2m`, up to { $mostGapDays } days.
event-bad-interval = Give `{ $option }` as a number and a unit, such as `30m` or `7d`, up to { $mostGapDays } days.
event-over = { $name } is over. `/event list` has the others.
event-already-in = You are in { $name } already, and need do nothing more.
event-check-in-not-open = You have joined { $name } already. I will remind you to check in.
event-not-in = You are not playing in { $name }. `/event join { $naming }` enters you.
event-removed = You were removed from { $name }. Whoever ruled that, or an arbiter, can undo it.
event-entered-before = You were in { $name } when you had your data deleted. That entry stands without your name, so you cannot enter again.
event-full = { $name } is full: this format takes { $mostPlayers } players.
event-too-late-to-join = Over half the rounds of { $name } have begun, so it is too late to join.
event-no-late-entry = { $name } has begun, and its draw has no place for a late entry.
event-knocked-out = You are out of { $name }, and have no more games in it.
event-began-without-you = { $name } has begun without you.
event-needs-site-rating = { $lack ->
   *[not-linked] { $name } goes by { NOUN($site) } { NOUN($pace) } ratings, and you have linked no { NOUN($site) } account. To link one, type `/link site:{ $site }`.
    [not-shown] { $name } goes by { NOUN($site) } { NOUN($pace) } ratings, and your account is hidden. To show it, type `/link site:{ $site } show:True` in the event's server.
    [not-good] { $name } goes by { NOUN($site) } { NOUN($pace) } ratings, and your account there is closed, marked or renamed. `/link` says which.
    [unrated] { $name } goes by { NOUN($site) } { NOUN($pace) } ratings, and you have none. Play some rated games there, then tap **Refresh** in `/link`.
    [provisional] { $name } has a limit on { NOUN($site) } { NOUN($pace) } ratings, and yours is still provisional. Play more rated games there, then tap **Refresh** in `/link`.
}
event-out-of-site-range = { $name } is { $range }, and your { NOUN($site) } { NOUN($pace) } rating is { $rating }. **Refresh** in `/link` reads it again.
event-out-of-range = { $name } is { $range }, and yours in this server is { $rating } for games like its own.
event-no-byes-forfeit = Only a Swiss has byes on request. In { $name }, you can `/event withdraw { $named }` and later `/event join { $named }` again, but you forfeit any game that comes up meanwhile.
event-no-byes = Only a Swiss has byes on request. In { $name }, you can `/event withdraw { $named }` and later `/event join { $named }` again.
event-no-round-left = The last round of { $name } is paired, so there is none left to miss.
event-no-such-round = In { $name } you can ask about rounds { $first } to { $last } just now.
event-no-such-round-only = In { $name } you can ask about only round { $first } just now.
event-bye-stands = You have a bye in round { $round } already. `/event bye round:{ $round } cancel:True { $naming }` takes it back.
event-no-bye = You have not asked for a bye in round { $round }.
event-name-in-use = This channel has an unfinished event called { $name }. Choose another name.
event-too-many-own = You organise { $limit } unfinished events here, which is the limit. Wait for one to end, or `/event cancel` it.
event-too-many = This server has { $limit } unfinished events, which is the limit. An arbiter can `/event cancel` one.
event-too-few-to-start = { $name } needs at least two players before it can start.
event-under-way = { $name } is under way, and waits for nothing but its games. `/event pairings { $naming }` shows them.
event-not-entered = That member has not joined { $name }.
event-already-removed = That member has been removed from { $name } already.
event-not-removed = That member has not been removed from { $name }.
event-remove-self = You cannot rule on your own entry. To leave, use `/event withdraw { $naming }`.
event-own-interest = You play in { $name }, and that ruling could help you there. Ask an arbiter to make it.
event-has-ruled = You have made rulings in { $name } as its organiser, so you cannot enter it now.
event-long-over = { $name } ended over { $days } days ago, so only an arbiter can change it now.
event-arbiter-ruled = An arbiter has ruled on that, so only an arbiter can change it.
event-game-just-begun = That game has only just begun, so this did nothing. Send it again if you still mean it.
event-will-call = I will call you to your game.
event-joined-before-check-in = You have joined { $name }. Check in when I remind you, { $when }, or you will not be paired.
event-joined = You have joined { $name }. { $called }
event-checked-in = You are checked in for { $name }. { $called }
event-joined-late = You have joined { $name }.
event-paired-when-free = You are paired as soon as an opponent is free.
event-paired-next-round = You are paired from the next round.
event-joined-half-point = You have joined { $name }, with half a point for what you missed.
event-returned = You are back in { $name }.
event-you-have-withdrawn = You have withdrawn from { $event }.
event-game-under-way = Your game under way goes on, so finish or resign it.
event-round-number = round { $round }
event-byes-lapsed = You no longer have a bye in { $lapsedByes }: ask again if you return.
event-forfeit-each-game = You forfeit each game that comes up before you return with **Join**.
event-join-brings-back = **Join** brings you back.
event-bye-taken-back = Your bye is taken back, and you play round { $round } of { $event }.
event-bye-now-half = Your bye in round { $halfTo } is now worth half a point.
event-bye-for-nothing = You sit out round { $round } of { $event }, for no point: only one bye is worth a half, and never the last round. Until it is paired, `/event bye round:{ $round } cancel:True { $naming }` takes that back.
event-bye-for-half = You sit out round { $round } of { $event }, for half a point. Until it is paired, `/event bye round:{ $round } cancel:True { $naming }` takes that back.
event-place-again = { $who } has their place in { $name } again.
event-may-join-again = { $who } may join { $name } again.
event-removed-while-playing = { $who } is removed from { $name }, and has no place in it. Results against them stand, and a game under way goes on.
event-removed-afterwards = { $who } is removed from { $name }, and has no place in it. Results against them stand.
event-cancel-question = Cancel { $event }? It will have no winner.
event-cancel-series-question = Cancel { $event }, and all its later editions? It will have no winner.
event-how-to-cancel = This cannot be undone. Press the button, or send `/event cancel { $naming } confirm:True`.
event-how-to-cancel-with-reason = This cannot be undone. Press the button, or send `/event cancel { $naming } confirm:True reason:{ $reason }`.
event-cancel-button = Cancel the event
event-phase-under-way = under way
event-in-round = in round { $round }
event-begins = begins { $when }
event-open-to-join = open to join
event-list-empty = This server has no events that you can see. Make one with `/event create`.
event-list-entry = Event { $id } · { $event } · { $format } · { $phase } · { $where }
event-list-has-more = The `event` option of any command suggests the others.

event-check-in-call = Check in for { $event }, which begins { $start }. Only those who do are paired.
event-how-to-check-in = Press the button, or send `/event join { $naming }`.
event-check-in-button = Check in
event-withdraw-button = Withdraw
event-needs-organiser = { $event } needs you. { $trouble }
event-removal-news = { $called } has been removed from { $event }, and has no place in it. An arbiter can undo that.
event-absentee-withdrawn = { $absent } is withdrawn from the event, and any later bye lapses. `/event join { $naming }` returns, if it is not too late.
event-result-in-table = In the event's table it is { $result }{ $ruler }.
event-wins-decider = { $black } wins the match by this draw.
event-after-the-arena = The arena was over before this game, so it scores nothing there.
event-standings-are-in = The standings are in { $channel }.
event-arena-begun = { $event } has begun. Each game has a thread, where I call its players. Join or withdraw at any time.
event-round-of-byes = { CAPITAL($round) } in { $event }: with so many byes, no game can be paired.
event-round-begun = { CAPITAL($round) } in { $event }: { COUNT($count, "board") }. Each game is in a thread, where I call its players.
event-bye-whole = A bye, for 1 point
event-bye-half = A bye, for half a point
event-resting-round = Resting this round
event-through-bye = Through with a bye
event-wins-forfeit-withdrawn = { $called } wins by forfeit in { $event }, round { $round }, board { $board }: { $absent } has withdrawn.
event-wins-forfeit-removed = { $called } wins by forfeit in { $event }, round { $round }, board { $board }: { $absent } has been removed.
event-organiser-has-ruled = The organiser, { $organiser }, has ruled: { $pairing } counts as { $result }.
event-arbiter-has-ruled = An arbiter has ruled: { $pairing } counts as { $result }.
event-new-winners = After a ruling, the result has changed: { $winners }
event-games-under-way = Games under way go on, and no more are paired.
event-repeats-no-more = It does not repeat any more.

event-card-footer = Event { $id } · organised by { $name }
event-join-button = Join
event-double-round-robin = double round robin
event-begins-on-command = It begins when the organiser sends `/event start { $naming }`.
event-it-begins = It begins { $when }.
event-check-in-open = Check-in is open: **Join** checks you in.
event-check-in-opens = Check-in opens { $when }, with a reminder.
event-two-games-a-match = two games a match
event-round-every = a round every { $duration }
event-between-rounds = { $duration } between rounds
event-between-games = { $duration } between games
event-forbids-away = `/away` does not pause it
event-repeats-weekly = repeats weekly
event-repeats-monthly = repeats monthly
event-by-site-rating = by { NOUN($site) } { NOUN($pace) } ratings (`/link` an account, and keep it shown here until the start)
event-prize = the winner gets { $role }
event-ratings-up-to = for ratings up to { $maxRating }
event-ratings-from = for ratings of { $minRating } or more
event-ratings-between = for ratings from { $minRating } to { $maxRating }
event-nobody-joined-yet = Nobody has joined yet.
event-players = { COUNT($players, "player") }{ $isCheckIn ->
    [true] , { $ready } checked in
   *[false] {""}
}: { $names }{ $hasUnnamed ->
    [true] {" "}and { $unnamed } more
   *[false] {""}
}

event-split-on-tie-breaks = Tie-breaks part those who are level on points: see **Standings**.
event-season-leaders = The season is led by { $leaders }.
event-number = Event { $id }
event-organised-by = organised by { $member }
event-how-to-export = `/event export format:pgn { $naming }` gives the games
event-crosstable-in-file = The whole crosstable is in the text file.
event-podium-alt-text = The podium of { $name }: { $podium }. Below it is the crosstable, which the message gives in words.
event-crosstable-alt-text = The crosstable of { $name }, which the message gives in words.
event-column-won = Won
event-column-points = Points
event-key-first-players = The first { $shown } of { $all } players.
event-key-row-number = No. is a row's number, and not its place.
event-key-removed = A total in brackets: removed, with no place.
event-key-ruling = * The organiser's ruling.
event-key-rows = Each row's results against each column's number.
event-key-small-print = Small: the opponent's number, and one's own colour.
event-key-games = Games 1 to { $limit }.

event-arena = Arena
event-pairing-in-round = { $white } v { $black }, in round { $round } of { $event },
event-pairing-in-arena = { $white } v { $black }, in { $event },
event-result-is-now = { $pairing } is now { $result }. The standings follow, and rounds that are paired stay as they are.
event-table-only-ongoing = That is for the event's table only: game { $gameId } goes on, and its players or an arbiter can end it.
event-table-only-finished = That is for the event's table only: game { $gameId } and its ratings stand, unless an arbiter changes them.
event-nobody-paired-yet = Nobody has been paired in { $event } yet.
event-paired-only-up-to = { $event } has been paired only up to round { $round }.
event-pairing-in-thread = in { $channel }
event-not-begun = not begun
event-pairing-game = game { $gameId }
event-arena-games-heading = Games of { $event }, newest first
event-round-heading = { CAPITAL($round) } in { $event }
event-your-pairing = Yours: { $line }
event-white-named-first = White is named first.
event-board = Board { $board }{ $isDecider ->
    [true] , decider
   *[false] { $isLaterGame ->
    [true] , game { $leg } of the match
   *[false] {""}
}
}

event-unplaced = Unplaced:
event-finished = Finished.
event-under-way-ends = Under way. It ends { $when }.
event-being-paired = The first round is being paired.
event-next = Next: { $round }, { $when }.
event-round-in-progress = Now: { $round }, with { COUNT($games, "game") } to finish.
event-next-at-earliest = { $left } Next: { $round }, { $when } at the earliest.
event-score-removed = (removed{ $hasRuler ->
    [true] {" "}by { $isArbiter ->
    [true] an arbiter
   *[false] the organiser
}
   *[false] {""}
})
event-by-arbiter = (an arbiter's ruling)
event-by-organiser = (ruled by the organiser, { $name })
event-over-no-winner = { $event } is over, with no winner.
event-prize-is = The prize is { $role }.
event-wins = { $entrant } wins { $event }!
event-share-first-place = { $who } share first place in { $event }!
event-out-in-round = out in { $round }
event-won-final = won the final
event-still-in-round = in { $round }
event-win = beat { $opponent }
event-win-for = beat { $opponent } for { $points }
event-draw = drew with { $opponent }
event-draw-for = drew with { $opponent } for { $points }
event-loss = lost to { $opponent }
event-forfeit-win = beat { $opponent } by forfeit
event-forfeit-win-for = beat { $opponent } by forfeit for { $points }
event-forfeit-loss = forfeited against { $opponent }
event-void = had a void game with { $opponent }
event-both-forfeit = forfeited, as did { $opponent }
event-paired = is paired with { $opponent }
event-playing = is playing { $opponent }
event-had-bye-for = had a bye for { $score }
event-had-bye = had a bye

event-standings-of = Standings of { $event }
event-more-in-standings = and { $count } more: `/event standings { $naming }`
event-after-points = After the points: { $tieBreaks }
event-your-line = You: { $line }
event-page-of-standings = Page { $page } of { $pages }.
event-how-to-see-games = `/event standings { $naming } player:` gives a player's games.
event-player-heading = { $place } in { $event }
event-encounter = { $isArena ->
    [true] No. { $index }
   *[false] Round { $round }
}: { $encounter }{ $hasOpponent ->
    [true] , with { SIDE($color) }{ $hasGame ->
    [true] {" "}(game { $gameId })
   *[false] {""}
}
   *[false] {""}
}
event-season-empty = No edition of { $event } has finished yet, so the season has no standings.
event-season-heading = Season of { $event }
event-season-line = { $ordinal } { $name } · { $score } · { COUNT($editions, "edition") }, { $wins } won
event-organisers-rulings = With { COUNT($count, "result") } ruled by the organiser, { $name }: see **Pairings**.
event-not-playing = not playing
event-streak = on a streak

event-you-finished-unplaced = The event is over. You finished unplaced: { $score }.
event-you-finished = The event is over. You finished { $ordinal } of { $players }: { $score }.
event-was-cancelled = The event has been cancelled.
event-you-are = You are { $score }.
event-your-bye = You have a bye in { $round }.
event-your-walkover = You win { $round } by forfeit.
event-games-to-finish = { $round }, with { COUNT($playing, "game") } to finish
event-all-games-played = { $round }: all games played
event-ends-in = Ends in
event-next-round-in = Next round in

event-trf-unfinished = Some games have no result yet, so a pairing program such as bbpPairings will refuse this file. Export it again once the round is over.

event-board-label = Board { $board }
event-thread-anchor = { $board } of event { $id }: its games are played in this thread.
event-thread-name = { $board } · { $name }

event-arena-waits-for-threads = Some games are waiting for a thread, as Discord lets me make only about 50 in 5 minutes. Each begins as soon as it has one, and I call its players then. Their clocks do not run, and the arena's end is put back by the wait.
event-waits-for-threads = Some games are waiting for a thread, as Discord lets me make only about 50 in 5 minutes. Each begins as soon as it has one, and I call its players then. Their clocks do not run.

event-standings-button = Standings
event-pairings-button = Pairings
event-season-button = Season
event-phase-open = open
event-phase-check-in = check-in
event-phase-running = running
# The small print in a cell of the crosstable
event-cell-bye = bye
event-cell-match = v { $opponent }
event-cell-white = { $opponent }w
event-cell-black = { $opponent }b

event-tie-break-buchholzCut1 = Buchholz Cut 1
event-tie-break-buchholz = Buchholz
event-tie-break-sonnebornBerger = Sonneborn-Berger
event-tie-break-performance = Performance
