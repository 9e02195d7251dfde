### Animated replays

replay-too-long = A replay holds { $limit } plies at most. Export this game as PGN instead.
replay-subject = The end of the replay of game { $id }

replay-button = Replay
replay-heading = Replay of game { $id }: { $versus }
replay-alt-text = An animated replay of a chess game. At its end: { $ending }
