import { feat, holdDraw, type LessonData, mateIn, playOut, START, win } from './lesson-data.js';

/** Endings, tactics and the opening. */
export const PLAY: readonly LessonData[] = [
  {
    number: 18,
    name: 'two-rooks',
    title: 'lesson-title-two-rooks',
    rows: [
      ['lesson-two-rooks-1', '8/5k2/R7/1R6/8/8/8/7K', playOut('mate'), 2],
      ['lesson-two-rooks-2', '8/8/6k1/R7/1R6/8/8/7K', playOut('mate'), 3],
      ['lesson-two-rooks-3', '8/2k5/1R6/R7/8/8/8/7K', playOut('mate'), 4],
      ['lesson-two-rooks-4', '8/8/8/4k3/1R6/R7/8/7K', playOut('mate'), 6],
    ],
  },
  {
    number: 19,
    name: 'queen-mate',
    title: 'lesson-title-queen-mate',
    rows: [
      ['lesson-queen-mate-1', 'k7/3Q4/8/2K5/8/8/8/8', playOut('mate'), 2],
      ['lesson-queen-mate-2', '7k/4Q3/8/8/3K4/8/8/8', playOut('mate'), 3],
      ['lesson-queen-mate-3', '8/5k2/8/8/4K3/8/8/3Q4', playOut('mate'), 5],
      ['lesson-queen-mate-4', '8/8/8/4k3/8/8/8/3QK3', playOut('mate'), 7],
    ],
  },
  {
    number: 20,
    name: 'rook-mate',
    title: 'lesson-title-rook-mate',
    rows: [
      ['lesson-rook-mate-1', '4k3/8/4K3/8/8/8/8/R7', playOut('mate'), 1],
      ['lesson-rook-mate-2', '7k/8/5K2/8/8/8/8/R7', playOut('mate'), 2],
      ['lesson-rook-mate-3', '5k2/R7/3K4/8/8/8/8/8', playOut('mate'), 4],
      ['lesson-rook-mate-4', '8/4k3/R7/3K4/8/8/8/8', playOut('mate'), 9],
    ],
  },
  {
    number: 21,
    name: 'king-and-pawn',
    title: 'lesson-title-king-and-pawn',
    rows: [
      ['lesson-king-and-pawn-1', '8/8/8/5k2/P7/8/8/7K', playOut('promote'), 4],
      ['lesson-king-and-pawn-2', '8/3K1k2/8/4P3/8/8/8/8', playOut('promote'), 3],
      ['lesson-king-and-pawn-3', '4k3/8/4K3/4P3/8/8/8/8', playOut('promote'), 5],
      ['lesson-king-and-pawn-4', '8/8/4k3/8/8/3KP3/8/8', playOut('promote'), 11],
      ['lesson-king-and-pawn-5', '8/8/8/8/4k3/4p3/8/4K3', holdDraw(6), 6],
    ],
  },
  {
    number: 22,
    name: 'forks',
    title: 'lesson-title-forks',
    rows: [
      ['lesson-forks-1', 'r3k3/6p1/8/3N4/8/8/6P1/6K1', win(5, 2), 2],
      ['lesson-forks-2', '6k1/6pp/2n1b3/8/3PP3/8/6PP/6K1', win(2, 2), 2],
      ['lesson-forks-3', '6k1/6pp/5p2/r7/8/8/6PP/3Q2K1', win(5, 2), 2],
      ['lesson-forks-4', '6k1/6pp/8/8/8/8/r5PP/5BK1', win(5, 2), 2],
      ['lesson-forks-5', '2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1', win(9, 2), 2],
    ],
  },
  {
    number: 23,
    name: 'pins',
    title: 'lesson-title-pins',
    rows: [
      ['lesson-pins-1', '4k3/6pp/2q5/8/P7/8/6PP/5BK1', win(6, 2), 2],
      ['lesson-pins-2', '4k3/6p1/4q3/8/8/8/6PP/R4K2', win(4, 2), 2],
      ['lesson-pins-3', '4k3/6p1/3p4/4n3/8/8/5PP1/4R1K1', win(2, 2), 2],
      ['lesson-pins-4', '2r4k/6pp/7n/8/8/7R/1B4P1/6K1', win(3), 1],
      ['lesson-pins-5', '3q4/8/6p1/8/3k4/6P1/6K1/R7', win(9, 2), 2],
      ['lesson-pins-6', '7r/8/8/4k1p1/8/B7/6P1/6K1', win(5, 2), 2],
      ['lesson-pins-7', 'r3k3/p7/8/8/8/6P1/6K1/7R', win(5, 2), 2],
      ['lesson-pins-8', '8/r3k3/8/4p3/8/8/2Q3P1/7K', win(5, 2), 2],
    ],
  },
  {
    number: 24,
    name: 'discovered',
    title: 'lesson-title-discovered',
    rows: [
      ['lesson-discovered-1', '6k1/5ppp/3q4/8/8/3B3P/5PP1/3R2K1', win(7, 2), 2],
      ['lesson-discovered-2', '4k3/1q4p1/8/8/4N3/8/6PP/4R1K1', win(4, 2), 2],
      ['lesson-discovered-3', '7k/7p/2r5/8/3P4/8/1B4P1/6K1', win(5, 2), 2],
      ['lesson-discovered-4', '3qkb2/2p2p2/8/8/8/8/4B3/4R1K1', mateIn(1), 1],
    ],
  },
  {
    number: 25,
    name: 'opening',
    title: 'lesson-title-opening',
    rows: [
      ['lesson-opening-1', START, feat('centre'), 1],
      ['lesson-opening-2', START, feat('develop'), 1, 'e4 e5'],
      ['lesson-opening-3', START, feat('develop'), 1, 'e4 e5 Nf3 Nc6'],
      ['lesson-opening-4', START, feat('castle'), 1, 'e4 e5 Nf3 Nc6 Bc4 Bc5'],
      ['lesson-opening-5', START, win(0), 1, 'e4 e5 Bc4 Nf6'],
      ['lesson-opening-6', START, win(8), 1, 'e4 e5 Nf3 Qh4'],
      ['lesson-opening-7', START, win(0), 1, 'e4 e5 Bc4 Nc6 Qh5'],
      ['lesson-opening-8', START, mateIn(1), 1, 'e4 f6 d4 g5'],
    ],
  },
];
