### Why a move cannot be played

move-castling-right-lost = { $loss ->
    [king-moved] You have no right to castle { NOUN($side) }: your king has moved.
    [rook-moved] You have no right to castle { NOUN($side) }: that rook has moved.
    [rook-taken] You have no right to castle { NOUN($side) }: that rook has been taken.
    [not-given] You have no right to castle { NOUN($side) }: play began from a set position, whose FEN does not give that right.
   *[unknown] You have no right to castle { NOUN($side) }: the position does not have that right.
}
move-others = others
move-another = another

move-how-king = A king moves one square in any direction.
move-how-queen = A queen moves along a rank, a file or a diagonal.
move-how-rook = A rook moves along a rank or a file.
move-how-bishop = A bishop moves along a diagonal.
move-how-knight = A knight moves two squares one way and one to the side.
move-how-pawn = A pawn moves straight ahead, and captures one square diagonally ahead.

move-did-you-mean = Did you mean { $spellings }?

move-unknown-word = I do not know the word { $unknownWord }.
move-unreadable = That is not a move that I can read.
move-examples = Try `e4`, `Nf3`, `e2e4`, `knight to f3`, `O-O`, or `6 4 4 4` (from row, from column, to row, to column).
move-drop-examples = A drop is `N@f3`, or `drop a knight on f3`.
move-too-long = That is too long to read: the limit is { $limit } characters.
move-other-language = That looks like { $languages } notation. In English the pieces are K, Q, R, B and N, and a pawn has no letter.
move-off-the-board = That square is off the board. Rows and columns run from 0 to 7, files from a to h, and ranks from 1 to 8.
move-not-a-line = I cannot read the line from { $rest } on. Give one line, with only its moves, in turn, and no alternatives.
move-either-move = { $word } could belong to that move or to the next. Put a comma between the two moves.
move-ambiguous = That could be { $shown }. Say which, in words if need be.
move-empty-square = There is no piece on { $square }: the square is empty.
move-not-your-piece = The { NOUN($role) } on { $square } is not your piece: it is your opponent's.
move-other-piece-there = The piece on { $square } is a { NOUN($role) }.
move-only-in-pocket = You have no { NOUN($role) } on the board. One from your pocket needs an `@` before its square.
move-none-on-file = You have no { NOUN($role) } on the { $file }-file.
move-no-such-piece = You have no { NOUN($role) }.
move-none-on-rank = You have no { NOUN($role) } on rank { $rank }.
move-none-can-reach = No { NOUN($role) } of yours can move to { $to }. { $rule }
move-nothing-there = That move is not a capture: there is nothing to take on { $square }.
move-wrong-color = That names the wrong colour: you are playing { SIDE($color) }.
move-wrong-number = That is not this move's number: it is { SIDE($color) }'s move { $number }.
move-not-en-passant = That move is not en passant: a pawn can be taken en passant only straight after it has moved two squares.
move-no-such-promotion = You have no pawn that can promote just now.
move-no-such-capture = You have no such capture here.
move-pinned = Your { NOUN($role) } on { $square } is pinned: that move would put your king in check from the { NOUN($attackerRole) } on { $attackerSquare }.
move-still-in-check = Your king would still be in check from the { NOUN($role) } on { $square }. Move the king, capture the attacker or block it.
move-into-check = Your king would be in check there, attacked by the { NOUN($role) } on { $square }.
move-nothing-to-play = The game is decided in this position, so no move can be made.
move-must-capture = You must capture: { $shown }.
move-king-cannot-capture = Your king cannot capture: it would blow itself up.
move-blows-up-own-king = That capture would blow up your own king on { $square }.
move-gives-check = That move would give check, and in this game no move may.
move-no-castling = You cannot castle in this variant.
move-no-drops = Pieces are dropped only in Crazyhouse, and this game has no pockets.
move-empty-pocket = You have nothing to drop: your pocket is empty.
move-not-in-pocket-empty = You have no { NOUN($role) } in your pocket: it is empty.
move-not-in-pocket-holds = You have no { NOUN($role) } in your pocket: it holds { $roles }.
move-drop-on-piece = A piece is dropped on an empty square, and there is a { NOUN($role) } on { $square }.
move-pawn-dropped-on-edge = A pawn cannot be dropped on the first or last rank.
move-drop-in-check = That drop does not block the check from the { NOUN($role) } on { $square }.
move-bad-promotion = A pawn promotes to a { NOUN($best) }, or underpromotes to { $others }.
move-not-a-promotion = That move is not a promotion: only a pawn that reaches the last rank promotes.
move-castling-out-of-check = You cannot castle while your king is in check.
move-castling-blocked = You cannot castle yet: the way is blocked on { $square }.
move-castling-through-attack = You cannot castle through or into check: { $square } is attacked.
move-square-with-indices = { $square } (row { $row }, column { $column })
move-wrong-shape = Your { NOUN($role) } on { $square } cannot move to { $to }. { $rule }
move-blocked = Your { NOUN($role) } on { $square } cannot move to { $to }: the way is blocked by the { NOUN($obstacleRole) } on { $obstacleSquare }.
move-own-piece = Your { NOUN($role) } on { $square } cannot move to { $to }: your own { NOUN($obstacleRole) } stands there.
move-nothing-to-capture = Your { NOUN($role) } on { $square } cannot move to { $to }: a pawn moves diagonally only to capture, and there is nothing to take.
move-late-en-passant = Your { NOUN($role) } on { $square } cannot move to { $to }: a pawn can be taken en passant only straight after it has moved two squares.
move-too-far = Your { NOUN($role) } on { $square } cannot move to { $to }: a pawn moves one square ahead, or two from its starting rank.
move-late-double-step = Your { NOUN($role) } on { $square } cannot move to { $to }: a pawn moves two squares only from its starting rank.
