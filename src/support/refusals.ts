// Refusals that any request can meet.

export interface Rate {
  readonly limit: number;
  readonly what:
    | 'connections'
    | 'steps'
    | 'edits'
    | 'heavy-requests'
    | 'browsing'
    | 'suggestions'
    | 'vote-games'
    | 'events'
    | 'entry-changes'
    | 'computer-games'
    | 'links'
    | 'hints'
    | 'deletions'
    | 'challenges-to-one'
    | 'challenges'
    | 'engine-questions'
    | 'away-changes'
    | 'gifts';
  readonly period: 'minute' | 'ten-minutes' | 'hour';
}

export type RateRefusal = Rate & { readonly code: 'too-many-requests'; readonly retryAt: number };

export type LoadRefusal =
  RateRefusal | { readonly code: 'queue-full' } | { readonly code: 'own-queue-full'; readonly limit: number };

export interface EndedRequest {
  readonly code: 'being-erased' | 'erased-since' | 'other-being-erased' | 'link-withdrawn';
}

/** Ends a member's request from deep within it. They are told why, and it is no fault to be logged. */
export class RequestEnded extends Error implements EndedRequest {
  override name = 'RequestEnded';

  constructor(readonly code: EndedRequest['code']) {
    super(code);
  }
}
