### A study's moves, marks and drawings

## What a mark means, by its number in PGN

tree-mark-1 = good move
tree-mark-2 = mistake
tree-mark-3 = brilliant move
tree-mark-4 = blunder
tree-mark-5 = interesting move
tree-mark-6 = dubious move
tree-mark-7 = only move
tree-mark-10 = equal position
tree-mark-13 = unclear position
tree-mark-14 = White is slightly better
tree-mark-15 = Black is slightly better
tree-mark-16 = White is better
tree-mark-17 = Black is better
tree-mark-18 = White is winning
tree-mark-19 = Black is winning
tree-mark-22 = zugzwang
tree-mark-32 = lead in development
tree-mark-36 = initiative
tree-mark-40 = attack
tree-mark-44 = compensation
tree-mark-132 = counterplay
tree-mark-138 = time trouble
tree-mark-140 = with the idea
tree-mark-142 = better is
tree-mark-143 = worse is
tree-mark-146 = novelty

##

tree-start = the start
tree-mark = mark ${ $nag }
tree-more = { $children } more
tree-next = Next: { $names }
tree-delete = Delete { $name }{ $hasFollowers ->
    [true] {" "}and the { COUNT($followers, "move") } after it
   *[false] {""}
}{ $hasComments ->
    [true] , with { COUNT($comments, "comment") }
   *[false] {""}
}?

tree-circle = a { NOUN($color) } circle on { $from }
tree-arrow = a { NOUN($color) } arrow from { $from } to { $to }
