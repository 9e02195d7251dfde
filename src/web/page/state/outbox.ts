import type { PageAction, Request } from '../../../features/playing/live/protocol.js';

export type RequestBody =
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'action'; readonly action: PageAction };

export interface Posted {
  readonly request: Request;
  /** How many moves the game had then. */
  readonly ply: number;
}

/** Requests that have had no answer. */
export class Outbox {
  private lastId = 0;
  private readonly waiting = new Map<number, Posted>();

  /** `send` may lose a request, while there is no connection. */
  constructor(private readonly send: (request: Request) => void) {}

  post(body: RequestBody, seen: number, ply: number): number {
    const request: Request = { ...body, id: ++this.lastId, seen };
    this.waiting.set(request.id, { request, ply });
    this.send(request);
    return request.id;
  }

  holds(matches: (request: Request) => boolean): boolean {
    return [...this.waiting.values()].some(({ request }) => matches(request));
  }

  take(id: number): Request | undefined {
    const posted = this.waiting.get(id);
    this.waiting.delete(id);
    return posted?.request;
  }

  /** On a new connection: sends again the moves meant for this very position, and gives up and returns the rest. */
  resume(seen: number): Posted[] {
    const lapsed: Posted[] = [];
    for (const posted of this.waiting.values()) {
      const { request } = posted;
      // An offer can be withdrawn and made anew in one position, so a action is never repeated.
      if (request.seen === seen && request.type !== 'action') this.send(request);
      else lapsed.push(posted);
    }
    for (const { request } of lapsed) this.waiting.delete(request.id);
    return lapsed;
  }
}
