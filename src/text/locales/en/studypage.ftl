### A study's live page

studypage-start-position = The start position.
studypage-variation = In a variation.
studypage-comment = Comment
studypage-connection-lost = Connection lost.
studypage-edits-waiting = Your edits are waiting.
studypage-reconnecting = Reconnecting…
studypage-engine-thinking = The engine is thinking…
studypage-on-your-own-news = You are on your own.
studypage-others-moved = The others have moved on.

studypage-go-alone = Go alone
studypage-follow = Follow
studypage-following = { $followers } following
studypage-ask-only = ? to ask

studypage-needs-link-advice = Use `/live` in a study's thread to get one.
studypage-link-withdrawn-advice = A newer link replaces an older one, and a deleted study has none. Use `/live` in the study's thread.
studypage-closed = This study is closed to you
studypage-closed-advice = It was deleted, or you can no longer see its channel.
studypage-opened-to-follow = Study: { $name }. You may follow it, or step about on your own.
studypage-opened-to-edit = Study: { $name }. You may edit it.

studypage-choose-another-square = From { $square }. Choose another square for an arrow, or this for a circle.
studypage-following-shared-board = Following the shared board.
studypage-on-your-own = On your own.
studypage-editor-no-longer = You may no longer edit this study.
studypage-editor-now = You may now edit this study.

studypage-openings = { COUNT($games, "game") } in this server
studypage-counting-openings = Counting the games…
studypage-move-not-in-study = That move is not in the study, and only an editor can add it. Openings in Discord goes anywhere.

studypage-chapters = { COUNT($count, "chapter") }
studypage-draft-kept = The board has gone to another chapter. What you had written is kept: go back, and press Comment.
studypage-chapter-name = Name
studypage-rename-chapter-button = Rename this one

studypage-comment-on = Comment on { $move }

studypage-choose-two-squares = Choose two squares for an arrow, or one twice for a circle.
studypage-no-mark = No mark
studypage-mark = Mark `{ $move }`
studypage-keep-button = Keep it
studypage-delete-comment-button = Delete comment
studypage-confirm-delete-button = Yes, delete it
studypage-clear-button = Clear

studypage-start = Start
studypage-variation-depth = variation at depth { $depth }
studypage-start-label = Start position
