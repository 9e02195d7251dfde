### Challenges, rematches and blocks

challenge-chess = chess
challenge-closed = { $challenger }'s { $isRematch ->
    [true] rematch offer
   *[false] challenge
} { $fate ->
    [accepted] was accepted by { $by }
    [declined] was declined by { $by }
    [cancelled] was cancelled
    [expired] has expired
   *[withdrawn] is no longer open
}.

challenge-help = `/challenge` a member, or anyone. `/accept`, `/decline`, `/cancel`, `/rematch`, `/block`, `/unblock`.
challenge-note = Nobody registers. A challenge lasts a day, and its `time` is such as `3d` a move, `10+5` or `none`.

challenge-gone = That challenge is no longer open. Start another with `/challenge`.
challenge-stands = That challenge of yours is open already: { $link }. To post it anew, press **Cancel** on it first.
challenge-own = That is your own challenge. Wait for an answer, or cancel it.
challenge-not-invited = That challenge is for someone else. Start your own with `/challenge`.
challenge-not-the-challenger = Only the challenger can cancel a challenge.
challenge-open = That challenge is open to anyone, so there is no need to decline it.
challenge-takes-none = That member has chosen not to be challenged. Leave out the opponent, and anyone may accept.
challenge-opponent-banned = That member cannot play in this server just now.
challenge-blocked = That member has chosen not to play you. Use `/challenge` with no opponent, and anyone else may accept.
challenge-blocking = You have blocked that member. To play them, `/unblock` them first.
challenge-too-many-open = You have { $limit } open challenges, which is the limit. `/cancel` one, or wait for an answer.
challenge-nobody-blocked = You have blocked nobody. With `/block player:`, a member can no longer challenge you.
challenge-block-list = You have blocked: { $members }
challenge-how-to-unblock = Undo one with `/unblock`.
challenge-offers-rematch = { $member }, { $challenger } offers you a rematch.
challenge-invitation = { $member }, { $challenger } challenges you to a game of { $game }.
challenge-open-invitation = { $challenger } is looking for a game of { $game }. Anyone may accept.
challenge-expires = Expires { $when }
challenge-game-elsewhere = The game is in { $channel }.
challenge-declined-rematch = { $by } has declined your rematch, { $member }.
challenge-declined = { $by } has declined your challenge, { $member }.
challenge-plays = { $challenger } plays { SIDE($color) }
challenge-random-colours = Random colours
challenge-from-fen = from `{ $fen }`

challenge-what-option = Which, if several await you
challenge-player-option = Whose, if several await you
challenge-nothing-to-decline = There is nothing of the kind for you to decline in this channel.
challenge-nothing-to-accept = There is nothing of the kind for you to accept in this channel.
challenge-offer-lapsed-decline = No draw offer or takeback request awaits you in your game: any that you saw has lapsed. To decline the challenge from { $from }, send `/{ $type } what:challenge`.
challenge-offer-lapsed-accept = No draw offer or takeback request awaits you in your game: any that you saw has lapsed. To accept the challenge from { $from }, send `/{ $type } what:challenge`.
challenge-question-from = a { NOUN($kind) } from { $from }
challenge-several-await = Several things await you: { $all }. Say which, as in `/{ $type } what:{ $kind }`, or with `player`.
challenge-accept-command = Accept a challenge, a draw offer or a takeback request
challenge-decline-command = Decline a challenge, a draw offer or a takeback request
challenge-cancel-command = Cancel your latest challenge in this channel
challenge-none-to-cancel = You have no open challenge in this channel.

challenge-block-command = Stop a member from challenging you, in every server
challenge-block-player-option = Whom to block (if left out, I list those whom you have blocked)
challenge-cannot-block-yourself = You cannot block yourself. To take no challenges at all, use `/settings challenges:False`.
challenge-cannot-block-bot = A bot never challenges anyone, so there is no need to block it.
challenge-too-many-blocks = You have blocked { $limit } members, which is the limit. `/unblock` one, or use `/settings challenges:False`.
challenge-now-blocked = { $player } is blocked: no new game can start between you. Any that is under way goes on. Undo it with `/unblock`.
challenge-unblock-command = Let a blocked member challenge you again
challenge-unblock-player-option = Whom to unblock
challenge-unblocked = { $player } is no longer blocked.
challenge-not-blocked = You had not blocked { $player }.

challenge-command = Challenge a member, or anyone, to a game of chess
challenge-opponent-option = Whom to play (anyone may accept if left out)
challenge-time-option = 3d (days a move), 10+5 (minutes, plus seconds a move) or none
challenge-rated-option = Whether it counts for ratings (yes, unless it starts from a FEN)
challenge-not-yourself = You cannot challenge yourself. Name another member, or nobody.
challenge-bot-cannot-accept = A bot cannot accept a challenge. To play against me, use `/computer`.

challenge-rematch-gone = That offer of a rematch is no longer open.

challenge-no-rematch-of-vote = A vote game has no rematch. Start another with `/vote start`.
challenge-rematch-too-early = That game is still being played. A rematch can follow it.
challenge-opponent-gone = Your opponent in that game can no longer be challenged.
challenge-rematch-command = Offer or accept a rematch, with colours swapped
