import { SECOND } from '../../support/time.js';

/** What one process takes from the open internet. */
export const LIMITS = {
  messageBytes: 1024,
  /** The most that a topic may allow in place of that. */
  frameBytes: 8192,
  /** From one socket, answers to pings included. */
  messages: { most: 100, seconds: 5 },
  /** Sent to a socket and not yet taken. */
  backlogBytes: 512 * 1024,
  /** For a socket to show its link. */
  helloWithin: 5 * SECOND,
  /** Sockets that have shown no link yet. One more displaces the oldest, so that a flood shuts nobody out. */
  strangers: 256,
  /** One more displaces the oldest. */
  socketsOfALink: 4,
  socketsOfAMember: 20,
  joinsOfAMemberAMinute: 120,
  /** Of one game or study. */
  spectators: 500,
  /** The last thousand are kept for players. */
  sockets: 5000,
  socketsForSpectators: 4000,
  /** Plain HTTP included. */
  connections: 10_000,
} as const;
