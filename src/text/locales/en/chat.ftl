### What any command may answer, shared buttons, and the groups of commands

## As Discord names them in this language

chat-permission-SendMessagesInThreads = Send Messages in Threads
chat-permission-ViewChannel = View Channel
chat-permission-SendMessages = Send Messages
chat-permission-AttachFiles = Attach Files
chat-permission-CreatePublicThreads = Create Public Threads
chat-permission-Connect = Connect

##

chat-too-many-requests = You have reached the limit of { COUNT($limit, $what) } { $period ->
   *[minute] a minute
    [ten-minutes] in ten minutes
    [hour] an hour
}. Try again { $when }.

chat-forum-post = A game of chess.
chat-plain-thread-name = Chess

chat-sent-twice = That came twice, so the second did nothing. If you meant both, send it again in a moment.

chat-over-budget = You have sent more than I can answer just now, so this did nothing. Try again in a minute.
chat-queue-full = I have too many such requests waiting. Please try again in a minute.
chat-own-queue-full = You have { $limit } such requests under way, which is the limit. Try again when one is done.

chat-previous-button = Previous
chat-next-button = Next

chat-needs-manage-server = That needs the Manage Server permission. Ask a moderator.

chat-club-group = This server's settings, and arbiters' rulings
chat-event-group = Tournaments: Swiss, round robin, knockout and arena
chat-line-group = In a study: step, comment, draw, promote, delete and ask the engine
chat-studies-group = Your studies: list, editors, export and delete
chat-homework-group = Positions that a coach sets, and pupils solve privately
chat-repertoire-group = Your own openings, and drills on them
chat-vote-group = Vote chess: a whole server or a role plays one side

chat-follows-in-channel = Done. It follows in the channel.

chat-servers-only = That works only in a server that has invited me. `/play` shows what you can do here.
chat-not-saved = The database is not answering, so that was not saved. Please try again in a moment.
chat-broken = Something went wrong on my side. Please try again. Every move that was shown is safe.
chat-lost = I was restored from a backup that is older than this message, so its buttons no longer work. Use the latest board, or send the command again.
chat-unknown = That command or button is not one that this version of Rookery knows. Try `/help`.

chat-ended-being-erased = Your data is being deleted, so that was not stored. Try again in a moment.
chat-ended-erased-since = You have had your data deleted since you sent that, so it was not stored.
chat-ended-other-being-erased = That concerns a member whose data is being deleted just now, so it did nothing.
chat-ended-link-withdrawn = This link has been withdrawn, so that did nothing.

chat-page = Page { $page } of { $pages }
chat-page-option = Which page
chat-accept-button = Accept
chat-decline-button = Decline
chat-cancel-button = Cancel
