### The page on which puzzles and exercises are solved

solvepage-needs-script = The live board needs JavaScript. You can solve puzzles with /puzzle in Discord.
solvepage-time-left = Time left
solvepage-players = Players
solvepage-to-move = Find the best move for { SIDE($side) }.
solvepage-played = { SIDE($color) } played { $move }.
solvepage-no-position = There is no position on the board just now.
solvepage-wait = Wait for the answer to your last move.
solvepage-not-answering-advice = This page keeps trying, and no clock runs while Rookery is down.
solvepage-new-link-advice = Use `/puzzle` in Discord to get a new link.
solvepage-link-withdrawn-advice = A newer link replaces an older one. Open that, or use `/puzzle` in Discord.
solvepage-too-many-tabs-advice = Reload to go on here.
solvepage-closed = You are no longer in this

solvepage-title = Your exercise
solvepage-none-open = You have no exercise open. Get one in Discord, as with `/puzzle`, and it appears here.
solvepage-finished = This one is finished.

## The way there from chat

solvepage-is-off = This bot has no live board. You can answer here: tap a piece, or type `/solve`.
solvepage-open-button = Open board
solvepage-link = Your exercise is on the live board, where you drag the pieces. `/solve` still answers it here.
solvepage-link-private = Keep this link to yourself: whoever has it can answer as you.
solvepage-back-to-chat-button = Continue here
