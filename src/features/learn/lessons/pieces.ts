import { collect, type LessonData } from './lesson-data.js';

/** The board, and how each piece moves. */
export const PIECES: readonly LessonData[] = [
  {
    number: 1,
    name: 'squares',
    title: 'lesson-title-squares',
    rows: [
      ['lesson-squares-1', '8/8/8/8/*7/8/8/R7', collect('direct'), 1],
      ['lesson-squares-2', '8/8/8/8/8/8/8/R4*2', collect('direct'), 1],
      ['lesson-squares-3', '8/3*4/8/8/3R4/8/8/8', collect('direct'), 1],
      ['lesson-read-names', '8/8/8/1*2R3/8/8/1*6/8', collect('direct'), 2],
      ['lesson-read-names', '8/8/2*4*/8/8/2*5/8/7R', collect('direct'), 3],
      ['lesson-read-names', '4*1*1/8/8/8/8/*3*3/6R1/8', collect('direct'), 4],
    ],
  },
  {
    number: 2,
    name: 'rook',
    title: 'lesson-title-rook',
    rows: [
      ['lesson-rook-1', '8/2*3*1/8/8/8/8/2R5/8', collect(), 2],
      ['lesson-rook-2', '8/8/6*1/8/8/8/1R6/8', collect(), 2],
      ['lesson-all-stars', '7R/8/*2*4/8/8/3*3*/8/8', collect(), 4],
      ['lesson-rook-4', '8/3*4/8/8/3R4/8/8/3R3*', collect(), 2],
      ['lesson-all-stars', '8/1*2*3/8/8/4R1*1/8/1*4*1/8', collect(), 5],
      ['lesson-all-stars', 'R7/8/7*/8/8/8/*1*5/7R', collect(), 3],
    ],
  },
  {
    number: 3,
    name: 'bishop',
    title: 'lesson-title-bishop',
    rows: [
      ['lesson-bishop-1', '3*4/8/8/6*1/8/8/8/2B5', collect(), 2],
      ['lesson-bishop-2', '8/8/8/5*2/8/8/8/5B2', collect(), 2],
      ['lesson-all-stars', '8/2*5/8/4*3/8/8/1B5*/8', collect(), 3],
      ['lesson-all-stars', '2*5/8/*7/8/8/3B3*/8/5*2', collect(), 4],
      ['lesson-bishop-5', '8/8/8/8/2*5/4*3/8/2B2B2', collect(), 2],
      ['lesson-all-stars', '4**2/8/7*/1*6/8/8/8/2B2B2', collect(), 4],
    ],
  },
  {
    number: 4,
    name: 'queen',
    title: 'lesson-title-queen',
    rows: [
      ['lesson-queen-1', '8/8/3*4/8/8/8/7*/3Q4', collect(), 2],
      ['lesson-all-stars', '8/1*4*1/8/8/8/8/6*1/Q7', collect(), 3],
      ['lesson-queen-3', '8/8/5*2/8/4Q3/8/8/8', collect(), 2],
      ['lesson-all-stars', '5*2/1*6/8/8/8/1*3*2/8/7Q', collect(), 4],
      ['lesson-all-stars', '2*5/*7/8/8/3Q4/7*/8/4*3', collect(), 6],
    ],
  },
  {
    number: 5,
    name: 'king',
    title: 'lesson-title-king',
    rows: [
      ['lesson-king-1', '8/8/8/8/8/5*2/4*3/4K3', collect(), 2],
      ['lesson-king-2', '8/6*1/8/8/3K4/8/8/8', collect(), 3],
      ['lesson-all-stars', '8/8/8/8/8/2**4/1K2*3/3*4', collect(), 4],
      ['lesson-all-stars', '8/5*2/3*4/4K1*1/8/8/8/8', collect(), 5],
    ],
  },
  {
    number: 6,
    name: 'knight',
    title: 'lesson-title-knight',
    rows: [
      ['lesson-knight-1', '8/8/4*3/8/3N4/8/8/8', collect(), 1],
      ['lesson-all-stars', '8/8/5*2/8/4*3/2*5/8/1N6', collect(), 3],
      ['lesson-knight-3', '8/8/8/2*PPP2/3PNP2/8/8/8', collect(), 1],
      ['lesson-knight-4', '8/8/8/3*4/3N4/8/8/8', collect(), 3],
      ['lesson-all-stars', '6*1/8/7*/5*2/3*4/1*6/8/N7', collect(), 5],
      ['lesson-all-stars', '8/3*4/5*2/2*4*/4N3/8/8/8', collect(), 4],
    ],
  },
  {
    number: 7,
    name: 'pawn',
    title: 'lesson-title-pawn',
    rows: [
      ['lesson-pawn-1', '8/8/8/4*3/8/4P3/8/8', collect('pawns'), 2],
      ['lesson-pawn-2', '8/8/8/8/3*4/8/3P4/8', collect('direct'), 1],
      ['lesson-pawn-3', '8/8/8/3p4/2P5/8/8/8', collect('pawns'), 1],
      ['lesson-pawn-4', '8/8/3*4/3p4/2p5/8/1P6/8', collect('pawns'), 4],
      ['lesson-pawn-5', '8/8/8/4p3/4P3/8/3P4/8', collect('pawns'), 2],
      ['lesson-capture-all', '8/4p3/3p4/4p3/5p2/8/6P1/8', collect('pawns'), 5],
      ['lesson-pawn-7', '8/8/P7/8/8/8/8/7*', collect(), 3],
    ],
  },
];
