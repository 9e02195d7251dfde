### Why a FEN cannot be used

fen-field-side-to-move = side to move
fen-field-castling = castling
fen-field-en-passant = en passant
fen-field-halfmove-clock = halfmove clock
fen-field-move-number = move number
fen-field-extra = extra

fen-rights-dropped = The FEN's castling rights were dropped where the king or rook is out of place: { $rights }.
fen-no-castling = The FEN's castling rights were dropped, since this variant has no castling.
fen-taken-for-chess960 = The FEN's castling rights fit only Chess960, so it is read as that. Write `-` for no castling.
fen-both-sides = { SIDE($color) } on both sides

fen-too-long = That is too long for a FEN: the limit is { $limit } characters.
fen-rank-count = A FEN has 8 ranks separated by slashes, and this has { $count }. It looks like `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`.
fen-rank-width = Rank { $rank } of the FEN has { COUNT($count, "square") }, and needs 8.
fen-letter = { $text } in the FEN is not a piece. The letters are K, Q, R, B, N and P.
fen-field = The FEN's { $field } field cannot be read: { $text }. A FEN looks like `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`.
fen-link-of-other-variant = That link is to a position of { NOUN($linked) }, and the variant given is { NOUN($asked) }. Leave out the variant, or give the FEN alone.
fen-has-pockets = The FEN has a ninth rank, pockets or promotion marks, which only Crazyhouse has. Choose that variant, or give 8 plain ranks.
fen-has-checks = The FEN counts checks, which only Three-check does. Choose that variant, or leave the count out.
fen-pocket = { $text } cannot be in a pocket. The letters there are P, N, B, R and Q.
fen-checks = The FEN's checks cannot be { $text }. Give them once, from 0 to { $all } a side: `+2+0` is two checks by White.
fen-overfull-pockets = The FEN has more than 64 pieces, with those in the pockets.
fen-never-promoted = The FEN marks the piece on { $square } as promoted, which a king, a pawn or a rook that may castle cannot be.
fen-king-in-horde = The FEN gives White a king, and in Horde White has none.
fen-pawn-in-race = The FEN has a pawn on { $square }, and Racing Kings has no pawns.
fen-check-in-race = In the FEN { SIDE($color) } is in check, and in Racing Kings no move may give check.
fen-ended-earlier = In the FEN { SIDE($winner) } had already won before the last move. It may name the wrong side to move.
fen-king-count = { SIDE($color) } has { COUNT($count, "king") } in the FEN, and needs exactly one.
fen-kingless-variants = For Horde or Antichess, choose that variant.
fen-pawn-on-edge = The FEN has a pawn on { $square }: no pawn can stand on the first or last rank, but for White's first in Horde.
fen-false-castling = The FEN gives { SIDE($color) } a castling right without the king and rook in place. Write `-` for no castling.
fen-false-en-passant = The FEN names { $square } for en passant, but no pawn has just passed that square.
fen-waiting-side-in-check = In the FEN { SIDE($color) } is in check, but it is not { SIDE($color) }'s turn.
fen-impossible-check = In the FEN { SIDE($color) } is in a check that no single move could give.
