### Finding a game, and making a place for one

game-vote-cannot-post = { $obstacle ->
   *[permissions] I post each vote's result by myself, and here I lack the { $missing } permission. Ask a moderator to grant it.
    [not-in-thread] I post each vote's result by myself, and here I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me.
}

game-clock-cannot-post = { $obstacle ->
   *[permissions] A game with a clock needs me to post by myself, and here I lack the { $missing } permission. Ask a moderator to grant it, or play with `time:none`.
    [not-in-thread] A game with a clock needs me to post by myself, and here I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me, or play with `time:none`.
}

game-engine-cannot-post = { $obstacle ->
   *[permissions] I post the computer's moves by myself, and here I lack the { $missing } permission. Ask a moderator to grant it.
    [not-in-thread] I post the computer's moves by myself, and here I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me.
}

game-thread-needs-permissions = { $obstacle ->
   *[permissions] This game needs a thread of its own, and here I lack the { $missing } permission. Ask a moderator to grant it, or use another channel.
    [not-in-thread] This game needs a thread of its own, and here I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me, or use another channel.
}

game-needs-arbiter-role = That needs the { $role } role, or the Manage Server permission. Ask an arbiter.
game-needs-manage-server = That needs the Manage Server permission, as this server has named no role for arbiters. Ask a moderator.
game-needs-organiser-role = In this server, events and vote games are created by those with the { $role } role, or the Manage Server permission. Ask one of them.
game-banned-arbiter = You are banned here, and cannot act as an arbiter until another lifts that.
game-reason-option = Why, for the log of rulings
game-reason = Reason:

game-number-option = A game's number, as under its board (the latest here if left out)
game-none-played-here = No game has been played in this channel. Start one with `/challenge`, or find yours with `/games`.
game-not-found = There is no game { $typed } that you can see here. `/games` lists the numbers.
game-label = { $white } v { $black }, in { $channel }

game-next-button = Next game

game-fault-too-large = That file is too large: the limit is { $limit } MB. Split it, or upload only the games that you need.
game-fault-foreign-address = I fetch files only from Discord. Upload it again.
game-fault-unreachable = I could not fetch that file from Discord. Upload it again.

game-none-here = There is no live game in this channel. Start one with `/challenge`, or find yours with `/games`.
game-stale = The position has changed since then, so that tap did nothing. Use the latest board.
game-by-vote = That game is played by vote, and a team has no such move.
game-own-game = You play in that game, and it counts for a rating or an event, so another arbiter has to rule on it.
game-no-arbiters = That game is between two servers, or outside any, so no server's arbiters rule on it.
game-several-here = You have several games here, so that did nothing. Use the buttons under the board of the one that you mean: `/games` links to each.
game-other-board = This is your opponent's board. Play on your own: { $link }
game-no-live-clock-here = Here I can only answer, so I could not keep a clock of minutes fairly. Play with days a move, such as `time:daily`, or with `time:none`.
game-answers-are-private = Only you would see the board here, as this server does not let you use external apps. Play in a direct message, or in another server.
game-busy-as-guest = A game is being played here, and I can hold only one at a time in this conversation. Finish it first: { $link }
game-kept-to-channel = This server plays its chess in { $channel }. Start your game there.
game-banned = An arbiter has banned you from challenges, events and votes in this server.
game-ban-ends = The ban ends { $when }.
game-ban-has-no-end = Only an arbiter can lift that.
game-live-help-others = The engine gives no help in a live game, and this is too close to a game that others are playing. Ask again when that game is over, or has moved on.
game-live-help = The engine gives no help in a live game, and this is too close to a live game of yours. Ask again when that game is over, or has moved on.
game-site-help = The engine gives no help in a live game, and this is too close to one that is being played on { NOUN($site) }. Ask again when that game is over.
game-homework-help = The engine gives no help with homework, and this is too close to a position of yours. Solve it or give it up first: `/homework solve { $naming } position:{ $position }`.
game-rematch-exists = A rematch of that game has been offered or started already.
game-channel-busy = Another game has just started there. Please try again.
game-no-thread-here = A game is being played here ({ $link }), and no thread can be made in this kind of channel. Use a text channel, or wait for it to end.
game-place-closed = That game's channel is gone, or I cannot post in it. Start a game in Discord with `/challenge`.
game-thread-refused = This game needs a thread of its own, and Discord would not make one: { $cause }. Try again later, or use another channel.
game-is-elsewhere = Your game is in { $places }, and not here, so that did nothing. Send it there.
game-are-elsewhere = You have no game here, so that did nothing. Send it where you play: { $places }. `/games` lists them all.
game-in = in { $duration }

game-several-fit = More than one { NOUN($kind) } fits, so nothing was done.
game-no-exact-name = No { NOUN($kind) } has just that name, so nothing was done.
game-press-or-send = Press the one that you mean, or send that again with one of these:
game-send-again = Send that again with one of these:
game-candidate = `{ $naming }` for { $label }
game-more-candidates = or one of { $unlisted } more, which the `{ $kind }` option suggests

game-color-option = The side that you play (random if left out)
game-variant-option = Standard chess if left out. /help topic:variants tells the others
game-fen-variant-option = The position's variant. A PGN goes by its Variant tag
game-fen-option = Start from this position, given as FEN

game-yours-is-in = Your game is in { $channel }.

game-unknown-zone = { $typed } is not a time zone that I know, or it names several. Type a large city near you, and pick from the list.

game-thread-wait = This game needs a thread of its own, and Discord lets me make no more here for { $duration }. Try again then, or use a channel that has no game.

game-role-in-thread = In a thread, Discord notifies at most 250 members of a role. To call a larger one, use a channel.
