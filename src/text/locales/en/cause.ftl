### Why a move was bad, and the idea behind a hint

cause-allowsMate = { $moves ->
    [1] This allows mate in 1: { $first }.
   *[other] This allows mate in { $moves }, starting with { $first }.
}
cause-backRankMate = { $moves ->
    [1] This allows a back-rank mate in 1: { $first }.
   *[other] This allows a back-rank mate in { $moves }, starting with { $first }.
}
cause-missedMate = { $moves ->
    [1] This misses mate in 1: { $first }.
   *[other] This misses mate in { $moves }, starting with { $first }.
}
cause-recapture = This misses the chance to take back with { $first }.
cause-missed-hanging = This misses { $first }, which takes an undefended { NOUN($role) }.
cause-left-hanging = This leaves { $target } undefended: { $first } wins it.
cause-missed-material = { $isLong ->
    [true] This misses a chance to win { $material }, starting with { $first }.
   *[false] This misses a chance to win { $material }, with { $first }.
}
cause-lost-material = { $isLong ->
    [true] This loses { $material }, starting with { $first }.
   *[false] This loses { $material } after { $first }.
}
cause-fork = This { $missed ->
    [true] misses
   *[false] allows
} a fork: { $hasLead ->
    [true] after { $lead }, { $move }
   *[false] { $move }
} attacks { $targets }.
cause-skewer = This { $missed ->
    [true] misses
   *[false] allows
} a skewer: { $hasLead ->
    [true] after { $lead }, { $move }
   *[false] { $move }
} attacks { $front }, with { $target } behind it.
cause-discovery = This { $missed ->
    [true] misses
   *[false] allows
} a discovered attack: { $hasLead ->
    [true] after { $lead }, { $move }
   *[false] { $move }
} uncovers { $attacker } against { $target }.
cause-pinned-defender = This { $missed ->
    [true] misses
   *[false] allows
} { $hasLead ->
    [true] { $move } after { $lead }
   *[false] { $move }
}: { $pinned } is pinned to its king, and cannot take back.
cause-pin = This { $missed ->
    [true] misses
   *[false] allows
} a pin: after { $moves }, { $pinned } is attacked and pinned to its king.
cause-trap = This { $missed ->
    [true] misses
   *[false] allows
} a trap: after { $moves }, { $target } is attacked and has no safe square.
cause-promotion = This { $missed ->
    [true] misses
   *[false] allows
} a promotion: { $hasLead ->
    [true] { $first } leads to { $move }
   *[false] { $move }
}.
cause-piece = the { NOUN($role) } on { $square }
cause-pieces = { $count ->
    [1] a { NOUN($role) }
   *[other] { COUNT($count, $role) }
}
cause-trade = { $won } for { $given }
cause-material = material

## For a list of what costs a player most

cause-kind-hangingPiece = hanging pieces
cause-kind-fork = forks
cause-kind-pin = pins
cause-kind-skewer = skewers
cause-kind-discoveredAttack = discovered attacks
cause-kind-trappedPiece = trapped pieces
cause-kind-promotion = promotions
cause-kind-backRankMate = back-rank mates
cause-kind-allowsMate = mating attacks
cause-kind-losesMaterial = lost material
cause-kind-missedMate = missed mates
cause-kind-missedWin = missed wins of material

cause-idea-hangingPiece = One of the enemy pieces is undefended.
cause-idea-fork = Look for a fork: one piece can attack two at once.
cause-idea-pin = Use a pin: a piece that shields its king cannot leave that line.
cause-idea-skewer = Look for a skewer: attack one piece, and take what stands behind it.
cause-idea-discoveredAttack = Look for a discovered attack: one piece moves, and opens a line for another.
cause-idea-trappedPiece = An enemy piece can be left with no safe square.
cause-idea-backRankMate = Look for mate on the back rank, where the king is shut in by its own pieces.
cause-idea-promotion = A pawn can get through to promote.
cause-idea-mate = Look for a forced mate.
