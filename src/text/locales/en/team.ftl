### Matches, leagues and simuls

team-note = A `match` is between two roles or two servers, a `league` between teams that members make, and in a `simul` you play everyone at once. With `every:7d`, players agree their own times.

## Commands

team-command = Make a league's team, see a team, or order yours as its captain
team-name-option = Make a team with this name
team-player-option = Whose team to see, or whom to change (you if left out)
team-board-option = Move them to this board
team-captain-option = Make them captain
team-remove-option = Take them off the team, before the start
team-rename-option = A new name for the team
team-join-option = The team to play for, in a league or a match
team-accept-command = Take up another server's challenge to a match, in this channel
team-code-option = The code that their organiser gave you
team-accept-team-option = The role that plays for this server (anyone if left out)

## The card

team-boards = { COUNT($boards, "board") }
team-up-to-boards = up to { COUNT($boards, "board") }
team-two-games = a game with each colour
team-two-matches = teams meet twice
team-to-play-in = { $duration } to play in
team-card-awaits-rival = It waits for another server, to which the organiser gives its code.
team-begins-on-host = It begins when the other server's organiser starts it.
team-none-yet = No team yet. Make one with `/event team { $naming } name:`.
team-heading = { $team }, { COUNT($players, "player") }
team-captain = { $name } (captain)
team-under-way = Under way, with { COUNT($games, "game") } to finish.
team-trouble-there = Games are waiting, as Discord refuses my posts or threads in the other server. Its organiser has been told. The pairings stand, and their clocks do not run.

## Teams

team-which = Which team of { $event } do you play for? Press one, or send `/event join { $naming } team:`.
team-or-make-one = `/event team { $naming } name:` makes a new one.
team-none-to-join = { $event } has no team yet. Make the first with `/event team { $naming } name:`.
team-you-play-for = You play for { $team }: `/event team { $naming }` shows your board.
team-joined-late = You have joined { $name }, at the end of your team's order.
team-withdrawn = Until you return with **Join**, reserves are asked to take your board, and it is forfeited if none can.
team-to-miss-one = To miss only one round, return and use `/event bye`.
team-left-other = You have left your other team.
team-own-match = You play in { $name }, which has begun, so only an arbiter can call it off.
team-not-for-you = That button is for the player whom its message calls. For a round of your own, use `/event bye { $naming }`.
team-made = { $team } is made, and you are its captain.
team-made-empty = { $team } is made, and the first to join it is its captain. You stay in your own team, unless you send `/event join { $naming } team:`.
team-of-event = { $team }, in { $event }
team-on-board = Board { $board }: { $name }
team-in-reserve = Reserve: { $name }
team-how-to-order = The captain moves a player with `/event team { $naming } player: board:`.
team-changed = The team is changed.
team-changed-for-later = The team is changed, for the rounds that are still to be paired.
team-dropped = { $called }, you have been taken off your team in { $event }, and are no longer entered.
team-needs-name = Give the team a name.
team-name-alone = `name` makes a new team, so it goes with no other option. To change a team, leave it out: `rename` gives a new name.
team-remove-alone = `remove` needs a `player`, and goes with neither `board` nor `captain`. To leave yourself, use `/event withdraw`.
team-no-teams = { $name } has no teams. A `match` and a `league` do.
team-no-such-team = { $name } has no such team here. `/event team { $naming }` shows the teams.
team-fixed = You play for { $team } in { $name }, and cannot change teams after the start.
team-full = { $team } is full: a team takes { $most } players.
team-needs-role = To play there in { $name }, you need the role { $roles }. Ask a moderator for it.
team-sides-given = { $name } is a match, which has its two teams already. `/event join { $naming }` puts you in yours.
team-closed = { $name } has begun, so it takes no new team. You can still join one with `/event join { $naming }`.
team-too-many = { $name } has { $most } teams, which is the limit. Join one with `/event join { $naming }`.
team-not-in-team = That member is not playing for a team of this server in { $name }.
team-order-fixed = { $name } has begun, so that can no longer be changed. A player who cannot come sends `/event bye`, and a reserve is asked.
team-exists = { $name } has a team called { $team } already. Choose another name, or join it with `/event join { $naming } team:`.
team-not-captain = Only the captain of { $team } can change it, or an organiser or arbiter who is not in another team.
team-no-such-place = { $team } has { COUNT($last, "player") }, so give a `board` up to { $last }.
team-too-few-to-start = { $name } needs two teams with a player each before it can start.
team-host-stays = You are the host of { $name }, which cannot go on without you.
team-how-to-cancel = `/event cancel { $naming }` calls it off.

## Reserves

team-reserve-wanted = { $team } needs a reserve for round { $round } of { $event }. Can you play, { $called }? I wait { $wait } for your answer.
team-how-to-answer = Or send `/event bye round:{ $round } { $naming }` for no, and the same with `cancel:True` for yes.
team-can-play-button = I can play
team-cannot-play-button = I cannot play
team-miss-round-button = Miss round { $round }
team-give-up-question = Give up your game in round { $round } of { $name }? Your team's reserves are then asked in turn, and if none can play, or you have kept your opponent waiting, it is forfeited. Press the button, or send `/event bye round:{ $round } { $naming }`.
team-word = { $answer ->
   *[out] You miss round { $round } of { $name }. Your team's reserves are asked in turn, and if none can play your board is forfeited. Until then, `/event bye round:{ $round } cancel:True { $naming }` takes this back.
    [forfeited] You miss round { $round } of { $name }, and your board is forfeited: it is too late for a reserve, or none can play.
    [declined] You will not be asked again to play round { $round } of { $name }, unless you send `/event bye round:{ $round } cancel:True { $naming }`.
    [back] You play round { $round } of { $name } after all.
    [in] You play round { $round } of { $name } as a reserve. I will call you to your game.
    [on-call] Your team has no free seat in round { $round } of { $name }. I will ask you if it has one.
}
team-rests = Your team rests in round { $round }, so there is no game to miss.
team-board-begun = Your game of round { $round } has begun, or has its result, so that can no longer be changed.
team-seat-taken = Your team has no free seat left in round { $round }.
team-already-out = You have said that you cannot play round { $round }. `/event bye round:{ $round } cancel:True { $naming }` takes that back.
team-not-out = You have not given up round { $round }, and have not been asked to play it as a reserve.
team-waits-for-reserve = waits for a reserve
team-had-no-opponent = had no opponent, and won the board

## Between servers

team-code = Give this to an organiser of the other server, who sends it in the channel where they will play: `/event accept code:{ $code }`. It works once, and `/event edit` shows it again.
team-you-accepted = You have accepted { $event }, and organise it for this server. Its card follows in this channel.
team-accepted = { $team } has accepted { $event }. Both sides can now join.
team-no-such-code = No match waits for that code. It may have been accepted or cancelled, so ask its organiser. The other server has to use this same bot.
team-own-code = That code is for another server. For a match within this one, give `rival` a role in `/event create`.
team-awaits-rival = No server has accepted { $name } yet.
team-host-starts = The other server made { $name }, so its organiser starts it.
team-match-stands = { $name } has begun, and one server cannot call it off for both. A player can resign, and both servers' arbiters can agree on a result.
team-other-side = That member plays for the other server, whose own organiser and arbiters rule on them.
team-arbiters-only = Between servers, a result is changed only when an arbiter of each asks for it. An arbiter has Manage Server, or the role in `/club settings`.
team-motion-moved = Nothing changes yet: an arbiter of the other server has to ask for the same result, and I have told them, with any reason. To take it back, ask for the result that stands.
team-motion-dropped = The result stands, and the request to change it is dropped.
team-already-moved = This server has asked for that result already. It waits for an arbiter of the other one.
team-ruling = { $result ->
   *[white] a win for { $white }
    [black] a win for { $black }
    [draw] a draw
    [white-by-forfeit] a win by forfeit for { $white }
    [black-by-forfeit] a win by forfeit for { $black }
    [both-forfeit] forfeited by both
    [void] void
}
team-motion-ours = An arbiter here asks that { $pairing } be ruled { $ruling }. It stands as it is unless the other server's agrees.
team-motion-theirs = The other server's arbiter asks that { $pairing } be ruled { $ruling }.
team-how-to-agree = It stands as it is unless an arbiter here sends `/event result result:{ $result } board:{ $board } round:{ $round } { $naming }`.
team-lost-before-start = { $event } is cancelled, as the other server's channel is gone.
team-lost-under-way = The other server's channel for { $event } is gone. Games under way go on, and that side forfeits the rest.

## Rounds and scores

team-match-begun = { $event } has begun: { $fixture }, on { COUNT($count, "board") }. Each game is in a thread, where I call its players.
team-return-begun = The return games of { $event } have begun, with colours reversed: { $fixture }, on { COUNT($count, "board") }.
team-simul-begun = { $event } has begun: { $host } plays on { COUNT($count, "board") }. Each game is in a thread, where I call its players.
team-tail = With no board, and asked if a seat falls free
team-unopposed = With no opponent, so the board is yours
team-board-label = Match { $match }, board { $board }
team-guests = Guests
team-numbered = Team { $number }
# $score is such as 2½–1½.
team-score = { $first } { $score } { $second }
team-board-line = Board { $board }: { $name }, with { SIDE($color) }, { $encounter }
team-board-in-round = Round { $round }, board { $board }: { $name }, with { SIDE($color) }, { $encounter }
team-to-finish = { COUNT($games, "game") } to finish
# $shown is such as 3½, and $gamePoints is that rounded up.
team-line = { $ordinal } { $team } · { $matchPoints ->
    [one] { $matchPoints } match point
   *[other] { $matchPoints } match points
} · { $gamePoints ->
    [one] { $shown } game point
   *[other] { $shown } game points
}
team-tie-breaks = Teams that are level on both go by their own match, then by games won, and then by Sonneborn-Berger (SB).
team-tie-break-figures = { $wins } won in play · SB { $sonnebornBerger }
team-best-on-board = Best on board { $board }: { $names }, with { $score } from { COUNT($games, "game") }
team-result-against = { $score } against { $other }
team-wins-league = { $event } is won by { $who }!
team-wins-match = { $event } is won by { $who }, { $score } against { $other }!
team-match-tied = { $event } is tied, { $score }, between { $who }.
team-simul-over = { $event } is over: { $score }.
team-boards-alt-text = The boards of { $name }, which the message gives in words: { $score }.
team-boards-in-file = All the boards are in the text file.
team-key-round-board = 2.1 is round 2, board 1.
team-key-cells = Each row's game points against each column's number.
team-key-points = A match won is 2 points, and a tied one 1.
