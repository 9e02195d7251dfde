replay-holds-plies-most = A replay holds { $limit } plies at most. Export this game as PGN instead.
replay-end-game = The end of the replay of game { $id }

replay-button = Replay
replay-game = Replay of game { $id }: { $versus }
replay-animated-chess-game = An animated replay of a chess game. At its end: { $ending }
