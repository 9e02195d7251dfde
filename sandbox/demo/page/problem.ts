import { byId } from './dom.js';
import type { Outcome } from './protocol.js';

export function showProblem(text = ''): void {
  byId('problem', HTMLElement).textContent = text;
}

/** Shows whatever goes wrong with an action, and resolves with whether it went well. */
export async function attempt(action: Promise<Outcome>): Promise<boolean> {
  showProblem();
  const { problem } = await action.catch((error: Error) => ({ problem: error.message }));
  if (problem) showProblem(problem);
  return !problem;
}
