studypage-pass = a pass
studypage-start-position = The start position.
studypage-variation = In a variation.
studypage-comment = Comment
studypage-drawn = Drawn: { $shapes }.
studypage-connection-lost = Connection lost.
studypage-edits-waiting = Your edits are waiting.
studypage-reconnecting = Reconnecting…
studypage-engine-thinking = The engine is thinking…
studypage-own = You are on your own.
studypage-others-moved = The others have moved on.

studypage-go-alone = Go alone
studypage-follow = Follow
studypage-following = { $followers } following
studypage-e-ask = e4, or ? to ask
studypage-ask = ? to ask
studypage-reconnecting-2 = Reconnecting

studypage-page-needs-link = This page needs a link
studypage-use-study-thread = Use `/live` in a study's thread to get one.
studypage-link-withdrawn = This link has been withdrawn
studypage-newer-link-replaces = A newer link replaces an older one, and a deleted study has none. Use `/live` in the study's thread.
studypage-study-closed = This study is closed to you
studypage-deleted-no-longer = It was deleted, or you can no longer see its channel.
studypage-study-may-follow = Study: { $name }. You may follow it, or step about on your own.
studypage-study-may-edit = Study: { $name }. You may edit it.

studypage-choose-another-square = From { $square }. Choose another square for an arrow, or this for a circle.
studypage-following-shared-board = Following the shared board.
studypage-on-your-own = On your own.
studypage-no-connection-try = There is no connection. Try again when it is back.
studypage-may-no = You may no longer edit this study.
studypage-may-now = You may now edit this study.
studypage-connected-again = Connected again.
studypage-connection-lost-reconnecting = Connection lost. Reconnecting.

studypage-comment-on = Comment on { $move }

studypage-choose-two-squares = Choose two squares for an arrow, or one twice for a circle.
studypage-no-mark = No mark
studypage-mark = Mark `{ $move }`
studypage-delete-line = Delete the line
studypage-keep = Keep it
studypage-delete-comment-button = Delete comment
studypage-yes-delete = Yes, delete it
studypage-clear-button = Clear

studypage-start = Start
studypage-variation-depth = variation at depth { $depth }
studypage-start-position-2 = Start position
