### Words in pictures. One that is too long for its place is squeezed.

picture-to-move = to move
picture-side-to-move = { SIDE($color) } to move
picture-draw = draw ½
picture-won = won { $score }
picture-lost = lost { $score }
picture-pocket = Pocket
picture-checks = Checks given
picture-checks-of = { $given } of { $all }
picture-and-more = and { $unnamed } more
picture-not-played = Not played
