import { collect, feat, type LessonData, mateIn, win } from './lesson-data.js';

/** Captures, check and the special moves. */
export const RULES: readonly LessonData[] = [
  {
    number: 8,
    name: 'capture',
    title: 'lesson-title-capture',
    rows: [
      ['lesson-capture-1', '8/8/p4p2/8/8/8/8/R7', collect(), 2],
      ['lesson-capture-all', '3r4/8/8/6n1/8/8/8/2B5', collect(), 2],
      ['lesson-capture-all', '8/8/5b2/8/4p3/2p5/8/1N6', collect(), 3],
      ['lesson-capture-4', '8/4p3/3p4/8/8/8/8/3Q4', collect('guarded'), 3],
      ['lesson-capture-safely', '8/8/3p3b/2p5/8/8/8/7R', collect('guarded'), 4],
      ['lesson-capture-safely', '4r3/8/8/1p6/2p5/8/3N4/8', collect('guarded'), 7],
    ],
  },
  {
    number: 9,
    name: 'values',
    title: 'lesson-title-values',
    rows: [
      ['lesson-values-1', '6k1/6pp/8/3n1p2/4P3/8/6PP/6K1', win(3), 1],
      ['lesson-values-2', '6k1/6pp/2r5/5b2/3N4/8/6PP/6K1', win(5), 1],
      ['lesson-values-3', '7k/6pp/q7/5r2/8/3B4/6PP/6K1', win(9), 1],
      ['lesson-values-4', '8/7k/4p1pp/3r4/n7/8/6PP/3Q2K1', win(3), 1],
      ['lesson-values-5', '6k1/1p4pp/2r5/5p2/3N4/8/6PP/6K1', win(2), 1],
    ],
  },
  {
    number: 10,
    name: 'defence',
    title: 'lesson-title-defence',
    rows: [
      ['lesson-defence-1', '6k1/5ppp/8/4p3/3N4/8/6PP/6K1', win(0), 1],
      ['lesson-defence-2', '2r4k/6pp/8/8/2B5/8/1P4PP/6K1', win(0), 1],
      ['lesson-defence-3', '6k1/6pp/5n2/4p3/4P3/8/3P2PP/1N4K1', win(0), 1],
      ['lesson-defence-4', '8/7k/6pp/4b3/8/5N2/6PP/R5K1', win(3), 1],
      ['lesson-defence-5', '4r1k1/5pp1/2n4p/8/3Q4/8/6PP/6K1', win(0), 1],
      ['lesson-defence-6', '7k/3N2p1/7p/8/3rB3/8/6PP/6K1', win(0), 1],
    ],
  },
  {
    number: 11,
    name: 'check',
    title: 'lesson-title-check',
    rows: [
      ['lesson-check-1', '8/7p/4k3/8/8/8/7P/R6K', feat('check'), 1],
      ['lesson-check-2', '6k1/6pp/8/8/8/8/P7/5B1K', feat('check'), 1],
      ['lesson-check-3', '4k3/6p1/8/8/4N3/8/P7/7K', feat('check'), 1],
      ['lesson-check-4', '8/7p/4k3/8/3PP3/8/8/7K', feat('check'), 1],
      ['lesson-check-5', '5rk1/6pp/5n2/8/8/8/6PP/3Q3K', feat('check'), 1],
    ],
  },
  {
    number: 12,
    name: 'escape',
    title: 'lesson-title-escape',
    rows: [
      ['lesson-escape-1', '4r1k1/p7/8/8/8/8/P7/4K3', win(0), 1],
      ['lesson-escape-2', '6k1/6pp/8/8/8/3B4/3N2PP/4r2K', win(0), 1],
      ['lesson-escape-3', '6k1/6pp/8/8/1B6/8/5PPP/4r1K1', win(5), 1],
      ['lesson-escape-4', '6k1/6p1/8/8/8/3B4/2n3P1/R3K3', win(0), 1],
      ['lesson-escape-5', '6k1/6pp/8/8/1b6/8/1PP1PP2/3QKB2', win(0), 1],
    ],
  },
  {
    number: 13,
    name: 'mate',
    title: 'lesson-title-mate',
    rows: [
      ['lesson-mate-1', '6k1/5ppp/8/8/8/8/8/R5K1', mateIn(1), 1],
      ['lesson-mate-2', '7k/8/5K2/8/8/8/8/6Q1', mateIn(1), 1],
      ['lesson-mate-3', '4k3/R7/8/8/8/8/8/1R4K1', mateIn(1), 1],
      ['lesson-mate-in-one', '6rk/6pp/8/6N1/8/8/8/6K1', mateIn(1), 1],
      ['lesson-mate-in-one', '5rk1/5ppp/8/7Q/8/3B4/8/6K1', mateIn(1), 1],
      ['lesson-mate-in-one', '7k/5K1p/8/8/8/8/8/2B5', mateIn(1), 1],
      ['lesson-mate-in-one', '7k/1R6/5N2/p7/8/8/8/6K1', mateIn(1), 1],
      ['lesson-mate-8', 'r5k1/5ppp/8/8/8/8/4RPPP/4R1K1', mateIn(2), 2],
    ],
  },
  {
    number: 14,
    name: 'stalemate',
    title: 'lesson-title-stalemate',
    rows: [
      ['lesson-stalemate-1', '7k/8/8/8/8/8/8/1QK5', feat('stalemate'), 1],
      ['lesson-stalemate-2', '4k3/4P3/3K4/8/8/8/8/8', feat('stalemate'), 1],
      ['lesson-stalemate-3', '7k/5K2/8/8/8/8/8/6Q1', mateIn(1), 1],
      ['lesson-stalemate-4', 'k7/8/1K6/8/8/8/2Q5/8', mateIn(1), 1],
    ],
  },
  {
    number: 15,
    name: 'castling',
    title: 'lesson-title-castling',
    rows: [
      ['lesson-castling-1', '6k1/5ppp/8/8/8/8/5PPP/4K2R w K', feat('castle'), 1],
      ['lesson-castling-2', '6k1/5ppp/8/8/8/8/PPP5/R3K3 w Q', feat('castle'), 1],
      ['lesson-castling-3', '6k1/5ppp/8/8/8/8/1PP3PP/R3KB1R w KQ', feat('castle'), 1],
      ['lesson-castling-4', '6k1/1p3ppp/b7/8/8/8/PPP2PPP/R3K2R w KQ', feat('castle'), 1],
      ['lesson-castling-5', '3r2k1/5ppp/8/8/8/8/PPP2PPP/R3K2R w KQ', feat('castle'), 1],
    ],
  },
  {
    number: 16,
    name: 'promotion',
    title: 'lesson-title-promotion',
    rows: [
      ['lesson-promotion-1', '8/1P4k1/7p/8/8/8/8/6K1', feat('promote', 8), 1],
      ['lesson-promotion-2', '2rn4/3P2k1/8/8/8/8/8/6K1', feat('promote', 13), 1],
      ['lesson-promotion-3', '6k1/2P2ppp/8/8/8/8/8/6K1', mateIn(1), 1],
      ['lesson-promotion-4', '6br/5Ppk/7p/8/8/8/8/6K1', mateIn(1), 1],
    ],
  },
  {
    number: 17,
    name: 'en-passant',
    title: 'lesson-title-en-passant',
    rows: [
      ['lesson-en-passant-1', '6k1/3p4/8/4P3/8/8/8/6K1 b -', feat('en-passant', 1), 1, 'd5'],
      ['lesson-en-passant-2', '6k1/2p5/8/1P6/8/8/8/6K1 b -', feat('en-passant', 1), 1, 'c5'],
      ['lesson-en-passant-3', '1k6/5p2/8/3pP3/8/8/8/6K1 b -', feat('en-passant', 1), 1, 'f5'],
      ['lesson-en-passant-4', '1k6/3p4/8/4P3/4K3/8/8/8 b -', feat('en-passant', 1), 1, 'd5+'],
    ],
  },
];
