### Studies

study-cannot-post = { $obstacle ->
   *[permissions] A study needs a thread of its own, and here I lack the { $missing } permission. Ask a moderator to grant it, or send the command in a thread.
    [not-in-thread] A study needs a thread of its own, and here I cannot, as I have not been added to the private thread. Mention { $bot } in it to add me, or send the command in a thread.
}

study-news-took-back = { $kind ->
   *[move] { $by } took back { $move }
    [comment] { $by } took back a comment on { $move }
    [mark] { $by } took back a mark on { $move }
    [shape] { $by } took back a drawing at { $move }
    [command] { $by } took back a note on { $move }
}
study-news-brought-back = { $kind ->
   *[move] { $by } brought back the line from { $move }
    [comment] { $by } brought back a comment on { $move }
    [mark] { $by } brought back a mark on { $move }
    [shape] { $by } brought back a drawing at { $move }
    [command] { $by } brought back a note on { $move }
}

study-limit-studies = You have { $limit } studies in this server, which is the limit. See them with `/studies list`, and make room with `/studies delete`.
study-limit-chapters = A study has at most { $limit } chapters, and that would be more. Remove one, or use a second study.
study-limit-allKilobytes = A study holds at most { $limit } kB in all of its chapters, and that would be more. Use a second study.
study-limit-moves = A chapter holds at most { $limit } half-moves in all of its lines, and that would be more. Delete a line, or use a second chapter.
study-limit-kilobytes = A chapter holds at most { $limit } kB with its comments, and that would be more. Delete a line or a comment, or use a second chapter.
study-limit-commentLength = A comment has at most { $limit } characters. Send it as two.
study-limit-comments = That move has { $limit } comments, which is the limit.
study-limit-shapes = A position has at most { $limit } arrows and circles. Clear some first.
study-limit-editors = A study has at most { $limit } named editors. Give them a role, and name that.
study-limit-nameLength = A name has at most { $limit } characters.

study-note = In a study's thread `/move` plays for either side, or makes a variation. `/export` saves it. Only its owner can change others' work.

study-no-such-move = This study has no move { $text }. Write one as `12... Nf6`, or `start`, `back`, `next` or `end`, or choose a suggestion.
study-several-moves = That fits several moves, such as { $labels }. Choose a suggestion, or give the `#` number.
study-label-main-line = { $move } · main line · #{ $id }
study-label-variation = { $move } · variation { $first } · #{ $id }

study-no-such-game = That PGN has only { COUNT($count, "game") }.
study-too-many-games = That PGN has more than { $limit } games, and a study has at most { $limit } chapters. Split the file.
study-choose-a-game = For just one of its games, send it again with that game's number as `game`.
study-games-are-chapters = Its games are { COUNT($count, "chapter") }. Tap **Chapters** to go to one.
study-in-game = In game { $game }:
study-diagram-left-out = Game { $game } is left out: it has no moves, and its board is no legal position.
study-result-differs = The PGN gives the result as { $result }, but its last move ends the game { $earned }, so an export says { $earned }.

study-gone = That study no longer exists, or is now in a channel that you cannot see.
study-not-an-editor = The owner of this study has not made you an editor. You can still step through it by yourself, and export it.
study-not-the-owner = Only the study's owner can do that.
study-not-the-author = Only its author, or the study's owner, can delete a comment.
study-others-line = That line holds what others have added, so only the study's owner can delete it. You can delete what you added.
study-others-first = That would put it before a line that others have added to, which only the study's owner can do.
study-others-remark = Someone else marked or drew that, so only they or the study's owner can replace or clear it.
study-nothing-to-undo = This chapter has no edit left to take back.
study-no-own-edit = You have no edit left to take back in this chapter. Only the study's owner can take back other people's.
study-undo-stale = The study has been edited since then, so that did nothing. Look at it, and try again.
study-built-upon = Taking back your last edit would take away what others have added, so only the study's owner can.
study-move-deleted = That move is no longer in the study, so that did nothing.
study-board-moved = The board has moved on since then, so that tap did nothing. Use the latest board.
study-line-grown = Someone has added to that line since you were asked, so it was not deleted. Look at it, and ask again.
study-illegal-step = That move cannot be played in that position.
study-needs-a-move = That needs a move, and this is the start position. Step to a move first.
study-empty-text = That text is empty.
study-unchanged = The study is like that already, so nothing was changed.
study-nested-too-deep = Variations may be nested { $limit } deep, and that would be deeper.
study-thread-taken = Another study has just been opened in this thread. Please try again.

study-other-chapter = That was for a chapter that the board is not at now, so it did nothing. Go back to that chapter first.
study-chapter-just-changed = Someone has only just gone to another chapter, so that did nothing. Look at `/board`, and send it again if you mean that one.
study-chapter-gone = That chapter is no longer in the study, so that did nothing.
study-chapter-edited = That chapter has been edited since you were asked, so it was not removed. Look at it, and ask again.
study-chapter-added-since = A chapter has been added since then, so that did nothing. Tap **Chapters** again.
study-only-chapter = That is the study's only chapter. `/studies delete` deletes the study.
study-others-chapter = That chapter holds others' work, so only the study's owner can do that.
study-no-such-chapter = This study has no chapter { $typed }. Give a number from 1 to { $count }, or choose a suggestion.
study-several-chapters = { $typed } fits several chapters. Give a number from 1 to { $count }, or choose a suggestion.
study-source-needs-new = To add a chapter, give `chapter:new`. To go to one, give `chapter` alone.
study-game-is-no-chapter = A game of this server opens a study of its own. To make it a chapter, give its `/export` as `file`.

study-chapter = Chapter { $place }
study-named-chapter = Chapter { $place }: { $name }
study-chapter-option = In a study: a chapter to go to, or new to add one
study-rename-chapter-option = Rename this chapter, and not the study
study-delete-chapter-option = Remove only this chapter
study-chapters-button = Chapters
study-next-chapter-button = On to next chapter
study-add-chapter-button = Add a chapter
study-remove-this-chapter-button = Remove this one
study-remove-chapter-button = Remove the chapter
study-choose-chapter = Go to a chapter, { $first } to { $last }
study-chapters-heading = This is { $chapter }. The study has { COUNT($count, "chapter") }.
study-how-to-read-chapters = `/study chapter:` gives you your own copy of one too.
study-how-to-edit-chapters = `/study chapter:new` adds one from a `fen`, `pgn` or `file`. `/studies rename` and `/studies delete` take a `chapter`.
study-remove-chapter-question = Remove { $chapter }, with its { COUNT($moveCount, "move") } and everyone's comments? That cannot be undone.
study-how-to-remove-chapter = Or send `/studies delete { $naming } chapter:id-{ $id } confirm:True`.
study-delete-chapters-question = Delete { $title }, with its { COUNT($count, "chapter") } and everyone's comments? That cannot be undone.
study-news-open-chapter = { $by } went to { $chapter }
study-news-add-chapters = { $by } added { $chapter }
study-news-rename-chapter = { $by } renamed a chapter, which is now { $chapter }
study-news-remove-chapter = { $by } removed { $chapter }

study-usual-name = Analysis

study-no-comment = That move has no comment.

study-text-option = What you have to say
study-at-option = Which move, such as 12... Nf6 (the board's if left out)
study-color-option = Its colour (green if left out)
study-line-go-command = Take the board to a move. If you are no editor, only your own copy goes
study-line-go-to-option = A move such as 12... Nf6, or start, back, next or end
study-line-comment-command = Comment on a move
study-line-uncomment-command = Delete a comment of yours, or any if the study is yours
study-line-uncomment-number-option = The comment's number, to delete it without being asked
study-line-mark-command = Mark a move as good or bad, or judge the position
study-line-mark-option = Such as !, ?!, +- or none
study-line-arrow-command = Draw an arrow on the position
study-line-arrow-from-option = A square, such as g1
study-line-arrow-to-option = A square, such as f3
study-line-circle-command = Draw a circle on a square
study-line-circle-square-option = Such as d5
study-line-clear-command = Clear the position's arrows and circles
study-line-promote-command = Put a variation before the line that it branches from
study-line-promote-main-option = Make it the main line, however deep it is
study-main-line-already = That is the main line already.
study-line-delete-command = Delete a move and all that follows it
study-line-delete-confirm-option = With at: delete it without being asked
study-line-undo-command = Take back your last edit, or anyone's if the study is yours
study-line-engine-command = Ask for the engine's best lines, privately
study-line-openings-command = See what this server's games played from the position, privately
study-line-read-command = Read all of a move's comments, or all of the study's moves, privately
study-line-read-what-option = Comments if left out
study-line-read-page-option = Which page
study-line-flip-command = Turn the shared board round
study-not-a-mark = { $typed } is not a mark. Give one such as `!`, `?!`, `+-` or `$14`, or `none`, or choose a suggestion.
study-not-a-square = { $typed } is not a square. Give one from `a1` to `h8`.

study-thread-gone = That study's thread is gone, and only its owner can give it a new one.
study-is-hidden = That study was made where not everyone here can see it, so it stays there. Send this in its channel, or in one that is as private.
study-no-thread-here = A study needs a thread of its own, and I cannot make one here. Use a text channel, or a thread that has no game or study in it.
study-thread-name = Study: { $name }

study-game-is-live = That game is still being played. It can be studied once it is over.
study-game-is-hidden = That game was played where not everyone here can see it, and a study is open to all who read this channel. Open it where it was played.

study-option = Its number (this thread's if left out)
study-deleted = { $title } is deleted.
study-studies-list-command = List your studies in this server
study-studies-open-command = Find a study's thread, or give yours a new one if that is gone
study-studies-open-option = Its number
study-studies-editors-command = See or say who may edit your study
study-studies-editors-who-option = Everyone, or only you and whoever you name from now on
study-studies-editors-role-option = Let this role edit, and not everyone
study-studies-editors-add-option = Let this member edit, and not everyone
study-studies-editors-remove-option = Take a member off the list
study-editors-conflict = Either everyone may edit, or those whom you name. Give one or the other.
study-studies-rename-command = Rename your study
study-studies-rename-name-option = Its new name
study-renamed = It is now { $title }.
study-studies-export-command = Get a study as PGN, even if its thread is gone
study-studies-delete-command = Delete your study
study-studies-delete-confirm-option = Delete it without being asked

study-which-study = Name a `study`, or send this in its thread.

study-command = Open a shared analysis board in a thread, from a game, a FEN or a PGN
study-game-option = A finished game's number. With pgn or file, which of its games
study-fen-option = A position, as FEN
study-pgn-option = A game, pasted as PGN, with any variations and comments
study-file-option = A PGN file of up to 5 MB. Each of its games is a chapter
study-name-option = What to call it
study-one-source = Give just one of `game`, `fen`, `pgn`, `link` and `file`. With a PGN, `game` says which of its games.
study-game-has-variant = That game has its own variant, so leave out `variant`.
study-game-is-index = With a PGN, `game` is the game's place in it: 1, 2 and so on.

study-none-here = That works in a study's thread. Open one with `/study`, or find one with `/studies list`.
study-done = Done.
study-own-copy = Your own copy of the study

study-no-replay = A study has no replay. Use `format:pgn` for all of it, or `format:fen` for this position.

study-no-moves = There is no move to play in that position, so the engine has nothing to say.
study-unfit-for-engine = That position has more pieces than a game could give, so the engine cannot judge it.
study-exported = { $title }, as PGN with every variation and comment.
study-none-yet = There are none yet.
study-moves-heading = Moves of { $title }
study-comments-heading = Comments on { $move }
study-engine-line-in-words = **{ $score }** { $move } (first { $spoken })
study-engine-after = The engine, after { $move }
study-engine-footer = In pawns, and above zero is good for White. # is a forced win in so many moves.
study-move-after = { $played } after { $move }
study-which-position = Someone moved the board just as you sent that, so I have not played it yet. Is this what you meant?
study-how-to-go-there = Or go to the position with `/line go`, and send it again.
study-how-to-delete-line = Or send `/line delete at:#{ $at } confirm:True`.
study-delete-line-button = Delete the line
study-which-comment = Which comment shall I delete?
study-how-to-uncomment = Or send `/line uncomment at:#{ $at } number:` with its number.
study-delete-comment-button = Delete { $comment }

study-promote-button = Promote
study-delete-button = Delete
study-undo-button = Undo
study-open-board-button = Open board
study-your-own-copy = { $title } · your own copy
study-number = Study { $id }
study-drawn = Drawn: { $shapes }.
study-engine-button = Engine
study-moves-button = Moves
study-read-all-button = Read all
study-alt-text = { $description } Drawn: { $shapes }.
study-start-position = **The start position**
study-pass = a pass
study-variation-from = Variation from { $move }
study-main-line = Main line
study-line-goes-on = Goes on with this line
study-line-branches = A variation from here
study-line-instead = Instead of { $move }
study-choose-line = Choose a line

study-deleted-board = This study has been deleted.

study-news-played = { $by } played { $played }
study-news-played-variation = { $by } played { $played }, a new variation
study-news-comment = { $by } commented on { $name }
study-news-uncomment = { $by } deleted a comment on { $name }
study-news-mark = { $by } marked { $name }
study-news-unmark = { $by } cleared the marks of { $name }
study-news-draw = { $by } drew { $shapes } at { $name }
study-news-erase = { $by } cleared { $shapes } at { $name }
study-news-promote = { $by } promoted { $name }
study-news-promote-to-main = { $by } promoted { $name } to the main line
study-news-delete = { $by } deleted the line from { $name }
study-news-took-back-promotion = { $by } took back the promotion of a line

study-thread-refused = A study needs a thread of its own, and Discord would not make one: { $cause }. Try again later, or use another channel.
study-label = { $study }, by { $member }
study-not-found = There is no study { $typed } that you can see in this server. `/studies list` has yours.
study-explore-button = Explore
study-opened = { $member } opened a study.
study-opened-for-everyone = { $member } opened a study, which everyone may edit.
study-how-to-use = `/move` plays for either side, `/line` comments and draws, and `/studies editors` says who may.
study-already-open = { $title } is already open in { $channel }.
study-open = { $title } is open in { $channel }.
study-everyone-may-edit = Everyone may edit it.
study-editors = Only { $member } may edit it.
study-list-empty = You have no studies in this server. Open one with `/study`.
study-list-heading = You have { $own } of at most { $mostStudies } studies in this server:
study-no-thread = **{ $id }** no thread { $name }
study-list-footer = `/studies open` gives one a new thread, and `/studies delete` removes it.
study-delete-question = Delete { $title }, with its { COUNT($moveCount, "move") } and everyone's comments? That cannot be undone.
study-how-to-delete = `/studies export { $naming }` saves it first. Or send `/studies delete { $naming } confirm:True`.
study-delete-study-button = Delete the study

study-thread-wait = A study needs a thread of its own, and Discord lets me make no more here for { $duration }. Try again then, or send the command in a thread of yours.
