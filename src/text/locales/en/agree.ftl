### Agreeing a time for a live game of a long round

agree-time-command = Propose or accept a time for your game, or see who proposed what
agree-when-option = Such as "friday 7pm". Your opponent's own proposal accepts it
agree-zone-option = Its time zone (yours, or else the server's, if left out)
agree-player-option = See this player's proposals
agree-round-option = See those of an earlier round
agree-ready-command = Say that you are ready: your game begins when both of you are
agree-claim-option = Win by forfeit, as your opponent has missed the agreed time

agree-days-button = Propose a time
agree-accept-button = Accept
agree-ready-button = Ready
agree-claim-button = Claim the win
agree-other-day-button = Another day

agree-on-card = The two players agree when in the round they play.
agree-round-ends = Games have to begin by { $playBy }.
agree-no-time-yet = no time agreed

## In the board's thread

agree-game = { $white } v { $black }, in round { $round } of { $event }
agree-call = Agree a time for your game: { $game }. White is named first. It begins when both of you press **Ready**, which has to be by { $playBy }.
agree-rule = If it is not played, it is forfeited by whoever was over { $late } late for an agreed time; else by whoever did nothing; else by whoever left a proposal unanswered for { $silence }. If none of that parts you, both forfeit.
agree-rule-for-stand-in = Here, if none of that parts you, { $name } alone forfeits, since that seat was given up after the opponent had tried to play.
agree-left-waiting = This game has lost a player, so any agreed time is off. I will call you again if a reserve takes the seat.
agree-commands = By command: `/event time` and `/event ready`.
agree-proposed = { $name } proposes { $when }.
agree-accepted = Agreed: { $when }. { $name } has accepted, and I will remind you both. Press **Ready** then.
agree-is-ready = { $name } is ready to play now. Press **Ready** to begin: the offer ends { $until }.
agree-short-proposal = That is under { $notice } ahead, so it needs no answer, and does not count as one.
agree-short-acceptance = That is short notice, so { $other } is not held to it.
agree-nudge = Your game has no time yet. Propose one at least { $notice } ahead, as it has to begin by { $playBy }.
agree-last-call = Your game has still to be played, and is forfeited unless it begins by { $playBy }. A time that is under { $notice } ahead can still be agreed.
agree-nudge-answer = Your opponent's proposal waits for you. Accept it if its time is still to come, or propose one at least { $notice } ahead, or you may forfeit. The game has to begin by { $playBy }.
agree-soon = Your game is at { $when }. Press **Ready** then.
agree-due = It is time for your game. Press **Ready** within { $late }.
agree-overdue = { $absent } has not come at the agreed time. { $present } can claim the win, or you can still agree another time. If the game is not played, { $absent } forfeits.
agree-forfeit = { $lapse ->
   *[missed] { $winner } wins by forfeit, as { $absent } missed the agreed time: { $game }.
    [no-effort] { $winner } wins by forfeit, as { $absent } did nothing to agree a time: { $game }.
    [unanswered] { $winner } wins by forfeit, as { $absent } left a proposal unanswered: { $game }.
    [gave-up] { $winner } wins by forfeit, as the other seat was given up and the game was then not played in time: { $game }.
    [no-reserve] { $winner } wins by forfeit, as { $absent } cannot play and no reserve can: { $game }.
    [withdrawn] { $winner } wins by forfeit, as { $absent } is no longer in the event: { $game }.
}
agree-both-forfeit = { $lapse ->
   *[level] Both forfeit, as the game was not played in time and neither did more than the other: { $game }. An arbiter can rule otherwise, and `/event time` shows who proposed what.
    [no-reserve] Both forfeit, as neither can play and no reserve can: { $game }.
    [withdrawn] Both forfeit, as neither is still in the event: { $game }.
}
agree-withdrawn = { $count ->
    [one] { $names } has now missed two games and is withdrawn, but can return with `/event join { $naming }`.
   *[other] { $names } have now missed two games and are withdrawn, but can return with `/event join { $naming }`.
}

## Choosing a time

agree-pick-day = Which day? You can also type a time, with `/event time when:`.
agree-pick-hour = Which hour of { $day }?
agree-pick-minutes = Press a time to propose it. { $clock } in { $zone } is { $local } where you are.
agree-day-menu = Choose a day
agree-hour-menu = Choose an hour
agree-zone-note = These are in { $zone } time. `/settings zone:` sets your own.
agree-no-time-left = The round is nearly over, so no time is left to propose. The game still begins if both of you press **Ready**.

## Answers

agree-done-proposed = You have proposed { $when }, and I have asked your opponent.
agree-done-accepted = Agreed: { $when }. I will remind you. Press **Ready** then.
agree-done-ready = You are ready, and I have called your opponent. The game begins as soon as they are, so stay near: your offer ends { $until }.
agree-done-both-ready = Both of you are ready, and the game begins now.
agree-done-claimed = You win by forfeit.
agree-leave-question = Withdraw from { $name }, and give up your game of round { $round }? That cannot be undone. Press the button, or send `/event withdraw { $naming } confirm:True`.
agree-leave-button = Give the game up
agree-leave-option = Give up a game that waits, unasked
agree-you-gave-up = Your game of round { $round } is given up, and its thread says what comes of it.
agree-return-later = **Join** brings you back for later rounds.
agree-no-times = In { $name } I begin each game myself, so there is no time to agree.
agree-nothing-to-arrange = No such game of yours waits for a time in { $name }. `/event pairings { $naming }` shows the round.
agree-not-your-board = That is for the two players of this game.
agree-waits-for-reserve = That game waits for a reserve to take a seat. I will call its players when it has both.
agree-time-past = That time has passed. Propose another, or press **Ready** to play now.
agree-proposal-lapsed = That proposal no longer stands, as another time was agreed after it. Propose it again if you want it.
agree-too-many-proposals = You have made { $most } proposals for this game, which is the limit. You can still accept your opponent's, and press **Ready**.
agree-no-claim = You can claim the win only if you pressed **Ready** at an agreed time, and your opponent, who had fair notice of it, then did not for { $late }. I will tell you if so.
agree-too-late = That is after the round's end. The game has to begin by { $playBy }.
agree-already-proposed = You have proposed { $when } yourself. It is for your opponent to accept.
agree-already-agreed = { $when } is agreed already. Press **Ready** then.
agree-already-ready = You are ready already, and the game begins as soon as your opponent is. Your offer ends { $until }.
agree-own-game-only = `when` proposes a time for your own game of this round, so leave out `player` and `round`.

## Who proposed what

agree-no-record = No game of that player has been given a time to agree in { $name }, or not in that round.
agree-record-result = Its result is { $result }.
agree-record-begun = It has begun.
agree-record-agreed = Agreed: { $when }.
agree-record-by = It has to begin by { $playBy }.
agree-record-empty = Neither player has proposed a time.
agree-record-earlier = The thread has { $count } earlier than these.
agree-record-line = { $kind ->
   *[proposed] { $at }: { $name } proposed { $time }
    [accepted] { $at }: { $name } accepted { $time }
    [ready] { $at }: { $name } was ready
    [left-waiting] { $at }: the opponent of { $name } gave the seat up
}
