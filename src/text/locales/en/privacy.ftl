### `/privacy`

privacy-deleted = Your data is deleted. If you play again, you start afresh.
privacy-command = Export or delete what is stored about you
privacy-action-option = What to do
privacy-confirm-option = Delete at once, without being asked

privacy-overview = I store your Discord id, the display name that you had in each game, your games, challenges, events, studies, homework and settings, the games that you upload, any account that you link with its latest games, and what comes of them. I read a message only when somebody opens it with **View chess**.
privacy-sites = Lichess and Chess.com get only the name of an account that you name, or the id of a game or study that you open. I ask about a linked account twice a day, when its games are wanted, and when you use the engine. They never get your Discord id or a game from here.
privacy-export-data-button = Export my data
privacy-delete-data-button = Delete my data
privacy-question-stale = That question was out of date, so nothing was deleted.
privacy-question = Delete all that I store about you, in every server? Your live games are resigned. Your opponents keep their games, with your seat anonymous. Your studies go, and so does the homework that you set, with your pupils’ answers. Reports by you or about you go. Your accounts are unlinked, and I take back the roles that I gave you. Messages already posted stay in Discord, and a ban stays, with its reason, until it ends. This cannot be undone.
privacy-confirm-button = Yes, delete everything
privacy-export-last-part = This is part { $part }, the last, of all that I store about you.
privacy-export-part = This is part { $part } of all that I store about you. More follows.
privacy-export-whole = This is all that I store about you.
