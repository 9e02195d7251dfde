### Reports, and an arbiter's dossier

fairplay-note = Reports come by direct message to the server's owner, and to arbiters who have used `/club` or `/event` here.

fairplay-report-command = Tell this server's arbiters about a member, in private
fairplay-report-player-option = Whom it is about. They are not told.
fairplay-report-reason-option = What happened, and in which games
fairplay-cannot-report-bot = A bot plays no part here. Name the member whom you mean.
fairplay-cannot-report-yourself = You cannot report yourself. Name the member whom you mean.
fairplay-needs-reason = Say what happened in `reason`, so that an arbiter knows where to look.
fairplay-too-many-reports = You have made { $limit } reports here within a day, which is the most. You can make another { $when }.
fairplay-filed = Your report is with the arbiters. This server's arbiters and moderators can read it, with your name, for { COUNT($days, "day") }. I never show it to { $player }, even if they are one.
fairplay-notified = { $notified ->
   *[some] With that exception, I also send it to the server's owner and the other arbiters whom I know, if they take direct messages.
    [none-known] I know of no other arbiter to send it to, so it waits until one looks. Ask one to use `/club reports`.
    [too-many] It goes to nobody by direct message, as they have had several this hour. It waits for them in `/club reports`.
}
fairplay-filed-in-hidden = As this channel is hidden, only moderators and the arbiters who can see it get your reason. A report from an open channel is just as private, and all arbiters get that.

fairplay-notice = { $player } has been reported in { $server }.
fairplay-notice-footer = You get this as an arbiter there. In that server, `/club dossier` shows the evidence and `/club reports` closes the report. `/settings dm:never` stops my direct messages.
fairplay-report-line = { $by } reported { $player }, { $when }{ $isOpen ->
   *[true] .
    [false] {" "}(closed).
}

fairplay-reports-command = Read and close members' reports
fairplay-reports-player-option = Show all about this member, closed ones too
fairplay-reports-close-option = Close the reports about this member
fairplay-reports-heading = { $about ->
   *[anybody] **Open reports, newest first**
    [member] **Reports about that member, newest first**
}
fairplay-no-reports = { $about ->
   *[anybody] There is no open report for you to read.
    [member] There is no report about that member for you to read.
}
fairplay-reports-footer = `/club dossier` shows the evidence. `close` closes a member's reports, and `player` still shows them then.
fairplay-close-button = Close: { $player }
fairplay-close-alone = Give `close` by itself to close a member's reports, or leave it out to read them.
fairplay-none-to-close = There is no open report about that member for you to close.
fairplay-closed = Closed { $count ->
    [one] one report
   *[other] { $count } reports
} about { $player }.

fairplay-dossier-command = Set a member's recent games beside what people of their rating do
fairplay-dossier-player-option = Whose games
fairplay-own-dossier = You cannot read your own dossier. `/insights` shows what your games say of you.
fairplay-bot-dossier = A bot plays no part here, so it has no dossier.
fairplay-no-games = { $player } has no finished game against a person that you can see in this server.
fairplay-dossier-heading = { $player }: figures from the latest { COUNT($games, "game") } against people that you can see.
fairplay-open-reports = `/club reports` has { $count } open about them.
fairplay-dossier-footer = These figures are no verdict. One who is far stronger than their rating stands out too, and a careful cheat may not.

fairplay-finds-heading = **Hard moves**
fairplay-no-finds = { $why ->
   *[no-games] This needs standard games that went past move 8, with no takeback.
    [withheld] This is left out, as the engine would tell of a game in play or of homework. Ask again when that is over.
    [no-engine] This is missing, as no engine is answering. Try again, and if it lasts, tell whoever runs the bot.
}
fairplay-finds = They played the engine's move in **{ $found } of { $positions }** positions where under { $few }% of people are predicted to.
fairplay-few-positions = That is too few to compare: it takes { $least }.
fairplay-finds-usual = People rated { $rating } would find about { $expected }, usually { $least } to { $most }.
fairplay-standing = { $standsOut ->
    [true] **This stands out:** at most about 1 honest record in 100 passes { $most }.
   *[false] This does not stand out: that takes more than { $most }.
}
fairplay-games-examined = { $count ->
    [one] From game { $games }.
   *[other] From games { $games }.
}
fairplay-some-withheld = Positions like a game in play, or homework, are left out.

fairplay-times-heading = **Move times**
fairplay-no-times = This needs games on a live clock that went past move 18, at 3 seconds a move or more.
fairplay-times = In { COUNT($games, "game") }, **{ $share }%** of moves took from half to twice their usual time. People on Lichess usually show { $least }% to { $most }%. Moving in chat makes times more even.

fairplay-wins-heading = **Rated wins**
fairplay-no-wins = None of these games is a win that counts for a rating.
fairplay-short-wins = **{ $short } of { $count }** ended within { $moves } moves. Over many games, that could come to anything from { $least }% to { $most }%. At their rating, { $usual }% do.
fairplay-few-wins = **{ $short } of { $count }** ended within { $moves } moves. That is too few wins to compare.
fairplay-gain = Of about { $gain } points won, **{ $gainFromNew }** came from short wins over accounts under { $days } days old that they beat more than once.
fairplay-beaten = { $opponent }: { COUNT($wins, "win") }, { $short } short, { $gain } points; account { COUNT($age, "day") } old then
