import { SECOND } from '../../support/time.js';

/** What one process takes from the open internet. */
export const LIMITS = {
  messageBytes: 1024,
  /** An edit of a study, which may hold a comment of six bytes to the character. */
  editBytes: 8192,
  /** From one socket, answers to pings included. */
  messages: { most: 100, seconds: 5 },
  /** Sent to a socket and not yet taken. */
  backlogBytes: 512 * 1024,
  /** Room for the largest study, and what follows it. */
  studyBacklogBytes: 1536 * 1024,
  /** For a socket to show its link. */
  helloWithin: 5 * SECOND,
  /** Sockets that have shown no link yet. One more displaces the oldest, so that a flood shuts nobody out. */
  strangers: 256,
  /** One more displaces the oldest. */
  socketsOfALink: 4,
  socketsOfAMember: 20,
  joinsOfAMemberAMinute: 120,
  spectatorsOfAGame: 500,
  pagesOfAStudy: 500,
  /** By one member, in all studies. */
  stepsAMinute: 900,
  editsAMinute: 120,
  /** The last thousand are kept for players. */
  sockets: 5000,
  socketsForSpectators: 4000,
  /** Plain HTTP included. */
  connections: 10_000,
} as const;
