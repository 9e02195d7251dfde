### `/insights`

insights-note = `/insights` reads your games here and on linked accounts, or a PGN file, and names one thing to train. Only you see it.
insights-command = See what your games say of you, and one thing to train
insights-player-option = Whose games (yours if left out)
insights-file-option = A PGN file of games, to read in their place
insights-name-option = The player's name in the file, if I have to ask

insights-no-own-games = You have no finished game of standard chess here yet. Start one with `/play`, bring your Lichess or Chess.com games with `/link`, or give a PGN as `file`.
insights-none-fetched = I have no finished game of standard chess of yours yet, here or from your linked accounts.
insights-no-games = { $who } has no finished game of standard chess that you can see here.
insights-name-needs-file = `name` picks a player in a PGN `file`. For a member's games, give `player`.
insights-no-names = The games in that file name no players, so I cannot tell which side to read. Each needs a `White` and a `Black` tag.
insights-whose = Whose games should I read? Send the file again with `name`. These players have the most:
insights-no-such-name = No one player in that file is called { $typed }. Send it again with another `name`. These players have the most games:
insights-candidate = - { $name }, with { COUNT($games, "game") }
insights-none-in-file = That file has no finished game of standard chess by { $who }.
insights-only-latest = Of the games here, I read the latest { $most }.
insights-left-out = Left out: { COUNT($leftOut, "game") } with help, no result from play, or another variant or start.
insights-left-out-of-file = Left out: { COUNT($leftOut, "game") } of others, repeated, unreadable, unfinished, or with another variant or start.
insights-unreadable = The first that I cannot read is game { $index }. `/view` says why.

insights-heading = **Insights** for { $who }, from { $sources }
insights-from-here = { COUNT($games, "game") } here
insights-from-file = { COUNT($games, "game") } in the file
insights-from-site = { COUNT($games, "game") } on { NOUN($site) }

insights-too-few = These are too few games to tell a weakness from chance.
insights-nothing = No weakness stands out: the differences below could be chance.
insights-weak-score = One weakness is more than chance: { $group } scores { $score } games, against { $rest } for the others.
insights-weak-opening = One weakness is more than chance: { $group } scores { $score } games, against { $rest } for that colour's other openings.
insights-flags = One weakness is more than chance: the clock. In live games against people, { $lost } of { $losses } losses came on time, and only { $won } of { $wins } wins.
insights-slow-start = One weakness is more than chance: a slow start. The first { $last } moves took clearly longer than the opponent's in { $slower } of { $games } games.

insights-percentage = { $percent }% of { $games }
insights-points = { $points } of { $games }
insights-score = { $group } { $score }
insights-opening-as = { $opening } as { SIDE($color) }
insights-speed-bullet = bullet
insights-speed-blitz = blitz
insights-speed-rapid = rapid
insights-speed-classical = classical
insights-speed-slow = daily or untimed
insights-by-colors = **Score by colour:** { $list }.
insights-by-openings = **By opening:** { $list }.
insights-by-speeds = **By clock:** { $list }.

insights-won = **Won** { $list }.
insights-lost = **Lost** { $list }.
insights-drawn = **Drew** { $draws }.
insights-ended-mate = { $count } by checkmate
insights-ended-resignation = { $count } by resignation
insights-ended-time = { $count } on time
insights-ended-other = { $count } in other or unrecorded ways

insights-time = **Time,** in { COUNT($games, "game") }: { $early }% goes on the first { $first } moves, { $middle }% up to move { $second }, and { $late }% after it.
insights-their-time = For the opponents it is { $early }%, { $middle }% and { $late }%.

insights-no-reviews = { $source ->
   *[here] **Mistakes** show here once `/review` has been through some of these games.
    [file] **Mistakes** show here once some of these games are reviewed. Give `/review` the same `file`.
    [lichess] **Mistakes** show here once some of these games are reviewed. `/review site:lichess` takes your latest.
    [chesscom] **Mistakes** show here once some of these games are reviewed. `/review site:chesscom` takes your latest.
}
insights-no-mistakes = **Mistakes:** none of a kind that I can name, in { COUNT($games, "reviewed-game") }.
insights-mistakes = **Costliest mistakes,** in { COUNT($games, "reviewed-game") }: { $list }.
insights-mistake = { $kind } ({ COUNT($mistakes, "move") })

insights-train-storm = **Train** seeing moves fast, in a Storm: `/puzzle mode:storm`
insights-train-drill = **Train** your own openings, with the moves that are due: `/repertoire drill`
insights-train-speed = **Train** seeing moves fast, with one-move puzzles: `/puzzle theme:{ $theme }`
insights-train-depth = **Train** looking further ahead, with long puzzles: `/puzzle theme:{ $theme }`
insights-train-opening = **Train** the first moves, with opening puzzles: `/puzzle theme:{ $theme }`
insights-train-any = **Train** tactics meanwhile, which help every player: `/puzzle theme:{ $theme }`
insights-train-mistakes = **Train** against { $kind }, which cost most in those reviews: `/puzzle theme:{ $theme }`
insights-puzzles-button = Train with puzzles
insights-storm-button = Start a Storm
insights-drill-button = Drill my openings

insights-alt = Bar charts of { COUNT($games, "game") }, with the same figures as the message.
insights-title-colors = Score by colour
insights-title-openings = By opening
insights-title-speeds = By clock
insights-title-endings = How games end
insights-title-time = Time spent, by move
insights-title-mistakes = Cost of mistakes, in { COUNT($games, "reviewed-game") }
insights-key-won = won
insights-key-drawn = drawn
insights-key-lost = lost
insights-key-mate = mate
insights-key-resignation = resign
insights-key-time = time
insights-key-other = other
insights-bar-win = Won
insights-bar-loss = Lost
insights-bar-own = Player
insights-bar-theirs = Opponents
