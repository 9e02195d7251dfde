import { MINUTE, SECOND } from '../../../support/time.js';

const EAGER = 400;
const PATIENT = 4 * SECOND;

/** How long to wait before trying the server again. `failedSockets` counts those in a row that brought no game. */
export function retryDelay(lostFor: number, failedSockets: number): number {
  if (lostFor > MINUTE) return PATIENT;
  return Math.min(PATIENT, EAGER * 2 ** Math.max(0, failedSockets - 1));
}
