import { openDoors } from '../../sandbox/simulation/habits.js';
import { Simulation } from '../../sandbox/simulation/simulation.js';
import type { Reader } from '../../src/text/reader.js';
import { openClub } from './club.js';

export async function simulatedClub(seed: number, reader?: Reader) {
  const club = await openClub({}, reader);
  const simulation = new Simulation(club, seed);
  await openDoors(simulation);
  return simulation;
}
