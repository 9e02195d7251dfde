import { recent } from '../../support/recent.js';
import type { Challenge } from './challenge.js';

export interface EndedOffer {
  readonly id: string;
  readonly by: string;
  readonly answer: 'decline' | 'cancel';
}

/** Who has declined or cancelled a game's last offer of a rematch. Its row is gone by then, and a page has to say why. */
export class EndedOffers {
  private readonly byGame = recent<number, EndedOffer>(10_000);

  note({ id, rematchOf }: Challenge, by: string, answer: EndedOffer['answer']): void {
    if (rematchOf !== null) this.byGame.set(rematchOf, { id, by, answer });
  }

  /** An offer that has been made since may end in some other way. */
  noteOpen({ id, rematchOf }: Challenge): void {
    if (rematchOf !== null && this.byGame.get(rematchOf)?.id !== id) this.byGame.delete(rematchOf);
  }

  of(gameId: number): EndedOffer | undefined {
    return this.byGame.get(gameId);
  }
}
