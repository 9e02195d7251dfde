### Why a PGN cannot be read

pgn-no-game-found = No chess game was found. PGN looks like `1. e4 e5 2. Nf3`, with or without tags above it.

pgn-other-variant = The variant { $name } is not supported: only { $variants } are.
pgn-bad-fen = Its FEN tag is wrong. { $refusal }
pgn-not-a-move = Move { $at } { $text } is not a move. Remarks belong in {"{"}braces{"}"}.
pgn-bad-move = Move { $at } { $text } cannot be played. { $refusal }
pgn-misnumbered = Move { $at } is due, but { $text } comes next. A move is missing or repeated, or the number is wrong.
pgn-doubtful-sign = Move { $at } has { $sign } before { $text }, which may be a piece or a remark. Join a piece's letter to its square, and put remarks in {"{"}braces{"}"}.
pgn-struck-out = Move { $at } { $text } is struck out, and the next move could be meant in its place. Remove the move or the marks.
pgn-castling-or-result = At move { $at } `0-0` may be castling or the result. Write `O-O` for castling, or `*` for no result.
pgn-null-move = Move { $at } is a null move (a pass), which the rules do not allow.
pgn-pass-in-check = Move { $at } is a null move (a pass), which a side in check cannot make.
pgn-variation-first = A variation comes before the first move. Put it after the move that it replaces.
pgn-too-large = It has more than the limit of { $limit } moves and remarks, or of { $characters } characters of comments.
pgn-too-deep = Before move { $at } variations are nested deeper than the limit of { $limit } levels.
pgn-too-long = It is longer than the limit of { $limit } plies.
pgn-unclosed-comment = Before move { $at } a comment opens with {"{"} and never closes.
pgn-unclosed-variation = Before move { $at } a variation opens with ( and never closes.
pgn-folded-comment = Before move { $at } a ; comment runs to the end of the text, over other moves. Put the comment in {"{"}braces{"}"}, or upload the game as a file.
pgn-unclosed-bracket = Before move { $at } a remark opens with [ and never closes.
pgn-unopened-variation = Before move { $at } a ) closes a variation that was never opened.
pgn-in-game = Game { $game }:
pgn-in-variation = Game { $game }, in the variation to { $innermost }:
pgn-in-nested-variation = Game { $game }, in the variation to { $innermost }, within the one to { $outermost }:
