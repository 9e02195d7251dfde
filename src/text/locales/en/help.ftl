### `/help`. Each topic has its own lines for it.

help-topic-arbiters = Arbiters
help-topic-events = Events
help-topic-games = Games
help-topic-homework = Homework
help-topic-live = Live
help-topic-playing = Playing
help-topic-puzzles = Puzzles
help-topic-ratings = Ratings
help-topic-settings = Settings
help-topic-slow-games = Slow games
help-topic-starting = Starting
help-topic-study = Study
help-topic-variants = Variants
help-topic-vote = Vote
help-topic-without-sight = Without sight

help-command = How to play here
help-topic-option = A topic, such as slow-games, or a command

help-note-1 = Choose one as `variant` in `/challenge`, `/computer`, `/event create`, `/vote start` or `/study`.
help-note-2 = **Chess960:** the back rank is shuffled.

help-heading = **Rookery: chess in this server**
help-how-to-go-on = `/help` `topic:` any command, or { $topics }.
help-no-such-topic = There is no help on { $typed }. Name a command, or one of { $topics }.
