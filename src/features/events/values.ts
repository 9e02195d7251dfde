// What the page is told of an event, as plain JSON.

export interface EventShape {
  readonly terms: {
    readonly format: 'swiss' | 'round-robin' | 'knockout' | 'arena' | 'match' | 'league' | 'simul';
  };
  readonly rounds: number | undefined;
}

/** Where a started event has got to. */
export interface EventStage extends EventShape {
  readonly name: string;
  readonly isOver: boolean;
  readonly isCancelled: boolean;
  readonly ending:
    | 'too-few'
    | 'too-few-teams'
    | 'no-legal-pairing'
    | 'by-organiser'
    | 'place-gone'
    | undefined;
  readonly round: number;
  /** Or teams, where those are ranked. */
  readonly players: number;
  readonly unfinishedGames: number;
}

export interface EntrantScore {
  readonly points: number;
  readonly isOut?: boolean | undefined;
  readonly entrant: { readonly name: string; readonly status: string; readonly ruler: string | undefined };
}

export interface Placing extends EntrantScore {
  readonly rank: number | undefined;
  readonly mayBePaired: boolean;
  /** Why they have no game in this round. */
  readonly sitsOut: 'bye' | 'forfeit-win' | undefined;
}
