### The course's lessons. A task has two sentences at most, for somebody who has never seen a board.

lesson-read-names = Read each star's name from the edges of the board. Land on one with every move.
lesson-all-stars = Collect all the stars, in as few moves as you can.
lesson-capture-all = Capture all the black pieces.
lesson-capture-safely = Capture all the black pieces. Never stop where one of them could capture you.
lesson-mate-in-one = Give checkmate in one move.

lesson-title-squares = The squares
lesson-squares-1 = Every square has a name: the letter below it, then the number beside it. The star is on **a4**, so move your piece, which is a rook, to a4.
lesson-squares-2 = The letters name the columns, which are called files. Find the letter below the star, and move to that square.
lesson-squares-3 = The numbers name the rows, which are called ranks. Find the number beside the star, and move to that square.

lesson-title-rook = The rook
lesson-rook-1 = The rook moves as far as you like in a straight line: up, down, left or right. Land on both stars to collect them.
lesson-rook-2 = A rook cannot turn a corner within one move. Reach the star in two.
lesson-rook-4 = With two pieces, first choose the one to move, and then its square. Neither can jump over the other.

lesson-title-bishop = The bishop
lesson-bishop-1 = The bishop moves as far as you like along a diagonal. Collect both stars.
lesson-bishop-2 = A bishop cannot go straight ahead. Zigzag to the star.
lesson-bishop-5 = A bishop stays on squares of one colour all its life. Send each to the star on its own colour.

lesson-title-queen = The queen
lesson-queen-1 = The queen moves like a rook or like a bishop, so she is the strongest piece. Collect both stars.
lesson-queen-3 = Even the queen keeps to one line in each move. Reach the star in two.

lesson-title-king = The king
lesson-king-1 = The king is your most important piece, since the game is lost when he is trapped. He moves one square in any direction: collect both stars.
lesson-king-2 = The king is slow, but a diagonal step is as quick as a straight one. Walk to the star.

lesson-title-knight = The knight
lesson-knight-1 = The knight moves in an L: two squares one way, then one to the side. Hop to the star.
lesson-knight-3 = The knight is the only piece that can jump over others, like these little pawns. Choose the knight, and jump out to the star.
lesson-knight-4 = The square next door is a long way off for a knight. It takes three moves.

lesson-title-pawn = The pawn
lesson-pawn-1 = A pawn moves one square straight ahead, and never back. Walk to the star.
lesson-pawn-2 = On its first move a pawn may go two squares. Reach the star in one move.
lesson-pawn-3 = You capture a black piece by moving onto its square, and a pawn does that one square diagonally ahead. Capture the black pawn.
lesson-pawn-4 = Capture both black pawns, and then collect the star. Think before you go two squares.
lesson-pawn-5 = A pawn cannot capture what stands straight ahead, so one of yours is stuck. Capture with the other.
lesson-pawn-7 = A pawn that reaches the far side becomes a queen, rook, bishop or knight. Choose one, and collect the star: a queen is quickest.

lesson-title-capture = Capturing
lesson-capture-1 = All pieces but the pawn capture in the way that they move. Capture both black pawns.
lesson-capture-4 = From now on Black may capture you, and black pawns capture downwards. Take the pawn on e7 first, because it protects the other: it could capture you there.

lesson-title-values = What pieces are worth
lesson-values-1 = Pieces are called material, and counted in points: a pawn is worth 1, and a knight or a bishop 3. Capture the piece that is worth more.
lesson-values-2 = A rook is worth 5 points. Capture the piece that is worth most.
lesson-values-3 = The queen is worth 9 points. Capture the piece that is worth most.
lesson-values-4 = Before you capture, see whether Black could capture back. Win a piece, and lose none.
lesson-values-5 = It pays to give a small piece for a bigger one. Find the trade that wins 2 points.

lesson-title-defence = Defending
lesson-defence-1 = The black pawn attacks your knight, which means that it could capture it next. Move the knight to a safe square.
lesson-defence-2 = The rook attacks your bishop. Move the bishop away, or protect it, so that you could capture back.
lesson-defence-3 = The knight attacks your pawn on e4, which cannot run. Protect it with another piece.
lesson-defence-4 = The bishop attacks your rook. The best defence is to capture the attacker.
lesson-defence-5 = The knight attacks your queen. Find a square that no black piece attacks.
lesson-defence-6 = The rook attacks two of your pieces. Move one so that it protects the other.

lesson-title-check = Check
lesson-check-1 = To attack the king is called check. Give check with your rook.
lesson-check-2 = Give check with your bishop.
lesson-check-3 = Give check with your knight, from a square where it cannot be captured.
lesson-check-4 = Even a pawn can give check. Find out how.
lesson-check-5 = Your queen has two ways to give check. Choose the safe one.

lesson-title-escape = Getting out of check
lesson-escape-1 = Your king is in check, and you must end that at once. Move him to a square that is not attacked.
lesson-escape-2 = Your king cannot run. Block the check by putting a piece in its way.
lesson-escape-3 = The third way out of check is to capture the attacker. Do that.
lesson-escape-4 = A knight's check cannot be blocked. Get out of it without losing your rook.
lesson-escape-5 = Two of your pieces can block this check. Choose the one that loses nothing.

lesson-title-mate = Checkmate
lesson-mate-1 = A check with no way out is checkmate, and wins the game. This king is shut in by his own pawns, so check him along the last rank.
lesson-mate-2 = A king cannot capture a piece that is protected. Give checkmate with your queen, right next to him.
lesson-mate-3 = One rook keeps the king on the last rank. Give checkmate with the other.
lesson-mate-8 = Now look two moves ahead. Give a check, let Black capture, and then give checkmate.

lesson-title-stalemate = Stalemate
lesson-stalemate-1 = A side that has no move and is not in check is in stalemate, which is a draw: nobody wins. To see it once, leave the king no square, without giving check.
lesson-stalemate-2 = Give stalemate again, this time with a move of your king.
lesson-stalemate-3 = When you are ahead, stalemate throws the win away. Give checkmate instead.
lesson-stalemate-4 = Give checkmate, and not stalemate.

lesson-title-castling = Castling
lesson-castling-1 = To castle, the king goes two squares towards a rook, which hops over him. Choose your king, and castle to the right, which is called kingside.
lesson-castling-2 = You can castle to either side, as long as neither the king nor that rook has moved. Castle to the left, which is called queenside.
lesson-castling-3 = Nothing may stand between the king and the rook. Castle on the side that is clear.
lesson-castling-4 = The king may not castle out of check, into it, or across an attacked square. See what the bishop attacks, and castle the other way.
lesson-castling-5 = Castle on the side where it is allowed.

lesson-title-promotion = Promotion
lesson-promotion-1 = Turning a pawn into another piece is called promotion. Promote to the strongest piece.
lesson-promotion-2 = A pawn can capture and promote in one move. Win as much as you can.
lesson-promotion-3 = Promote, and give checkmate.
lesson-promotion-4 = Now and then a queen is not the best choice. Promote to the piece that gives checkmate.

lesson-title-en-passant = En passant
lesson-en-passant-1 = A pawn that has just gone two squares, and landed beside yours, may be captured as if it had gone one. That is called en passant: move your pawn to d6.
lesson-en-passant-2 = Capture en passant.
lesson-en-passant-3 = En passant is allowed only on the very next move. Capture the pawn that has just moved.
lesson-en-passant-4 = The pawn gives check. Capture it en passant.

lesson-title-two-rooks = Mate with two rooks
lesson-two-rooks-1 = From here on Black answers every move. The king cannot cross the rank of one rook, so check with the other on the next rank, until it is checkmate.
lesson-two-rooks-2 = Let your rooks take turns, like feet on a ladder. Drive the king to the edge, and give checkmate.
lesson-two-rooks-3 = When the king attacks a rook, slide it along its rank to the far side. Then go on to checkmate.
lesson-two-rooks-4 = Climb the whole ladder to checkmate. Mind that the king catches no rook.

lesson-title-queen-mate = Mate with the queen
lesson-queen-mate-1 = The queen cannot give checkmate alone. She has shut the king in, so bring your own king close and then give checkmate.
lesson-queen-mate-2 = Leave the queen where she is, since a step nearer may be stalemate. Walk your king up, and give checkmate.
lesson-queen-mate-3 = Keep your queen a knight's move from the king, and he must give way. Once he is at the edge, bring your king and give checkmate.
lesson-queen-mate-4 = Now do it all: drive the king to the edge, bring your own, and give checkmate.

lesson-title-rook-mate = Mate with a rook
lesson-rook-mate-1 = When the kings face each other, yours guards all three squares between them. Give checkmate with the rook.
lesson-rook-mate-2 = Make the black king face yours. Then give checkmate on the last rank.
lesson-rook-mate-3 = Your rook keeps the king on the last rank. Chase him with your king until they face each other, and give checkmate.
lesson-rook-mate-4 = Use the rook as a fence, and your king to push. Drive the king to the edge, and give checkmate.

lesson-title-king-and-pawn = King and pawn
lesson-king-and-pawn-1 = One pawn wins the game if it promotes. The black king is just too far away, so run.
lesson-king-and-pawn-2 = Your king guards every square on the pawn's way. Promote it.
lesson-king-and-pawn-3 = Your king must lead the way, and the pawn follow. Step to one side, and then promote.
lesson-king-and-pawn-4 = Stand in front of your pawn, facing the other king, and he must step aside. Go past him, and promote.
lesson-king-and-pawn-5 = Now you defend: stay in front of the pawn, and when you must go back, go straight back. Hold the draw for 6 moves.

lesson-title-forks = Forks
lesson-forks-1 = A fork attacks two pieces at once, and only one can be saved. Fork the king and the rook with your knight, and then capture.
lesson-forks-2 = A pawn can fork too. Attack two pieces, and win one.
lesson-forks-3 = Give a check that also attacks the rook. Then capture it.
lesson-forks-4 = Fork with your bishop, and win the rook.
lesson-forks-5 = Find the fork that wins the queen.

lesson-title-pins = Pins and skewers
lesson-pins-1 = A piece is pinned when it cannot step aside, because its king stands behind it. Pin the queen with your bishop, and win her.
lesson-pins-2 = Pin the queen with your rook, and win her.
lesson-pins-3 = The knight is pinned, and cannot run. Attack it with a pawn, and win it.
lesson-pins-4 = A pinned piece protects nothing. Capture the piece that only seems to be protected.
lesson-pins-5 = A skewer is a pin the other way round: the king must step aside, and the piece behind him falls. Give check, and win the queen.
lesson-pins-6 = Skewer with your bishop, and win the rook.
lesson-pins-7 = Find the skewer that wins the rook.
lesson-pins-8 = Win the rook with your queen.

lesson-title-discovered = Discovered attacks
lesson-discovered-1 = When one piece moves out of the way of another, that is a discovered attack. Give check with your bishop, and your rook will win the queen.
lesson-discovered-2 = Wherever your knight goes, your rook gives check. Choose a square from which the knight attacks the queen, and win her.
lesson-discovered-3 = Uncover a check with your pawn, and win the rook.
lesson-discovered-4 = When two pieces give check at once, only the king can answer. Give such a double check, and checkmate.

lesson-title-opening = How to open
lesson-opening-1 = This is how a game begins, and White moves first. Put a pawn on one of the four middle squares, since pieces are strongest there.
lesson-opening-2 = Next bring out your knights and bishops, towards the middle. Bring one out now.
lesson-opening-3 = Move each piece once before you move any twice. Bring out another knight or bishop.
lesson-opening-4 = The middle will soon be dangerous for your king. Castle.
lesson-opening-5 = After each of Black's moves, ask what it attacks. Make sure that you lose nothing.
lesson-opening-6 = A queen that comes out early is easily attacked. See what you can capture.
lesson-opening-7 = You have Black this time, so the board is turned round. White threatens checkmate with the queen on f7: stop that, and lose nothing.
lesson-opening-8 = Black has moved the pawns that shelter the king. Give checkmate.
