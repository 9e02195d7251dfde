import { opposite } from '../../chess/color.js';
import { colorOf, hasTeam } from '../../game/game.js';
import { isFollowing, isMember } from '../../game/seat.js';
import type { Actor } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import type { StartRefusal } from '../../service/game-service.js';
import type { Host } from '../../service/host.js';
import type { Outlet, Venue } from '../../service/outlets.js';
import { areApart } from '../../service/outlets.js';
import type { LoadRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { ComputerGames, type ComputerRefusal } from '../computer/computer-games.js';
import type { AskedTerms, Challenge, ChallengeRefusal } from './challenge.js';
import { Challenges } from './challenges.js';

export type RematchRefusal =
  | ChallengeRefusal
  | ComputerRefusal
  | StartRefusal
  | LoadRefusal
  | { readonly code: 'not-a-player' | 'vote-game' | 'still-playing' | 'opponent-gone' }
  | { readonly code: 'played-elsewhere'; readonly own: Outlet };

/** What only the front end that was asked can do. */
export interface RematchFront<Fault> {
  readonly venue: Venue;
  readonly host: Host<Fault>;
  /** Why no offer should be made from here, as it could not be accepted. */
  whyNoOffer?(terms: AskedTerms): Promise<Fault | undefined>;
  /** Where its card belongs, which is the opponent's outlet if the players are apart. */
  post(offer: Challenge): Promise<void>;
}

/** With no game, an offer has been made. A game against the computer comes of no offer. */
export interface Rematch {
  readonly game?: GameRecord;
  readonly accepted?: Challenge;
  readonly offered?: Challenge;
}

/** The same terms and start, with colours swapped. Between members it is an ordinary challenge. */
export class Rematches {
  constructor(
    private readonly challenges: Challenges,
    private readonly computerGames: ComputerGames,
  ) {}

  /** When both players have asked, the game begins. One who only accepts makes no offer of their own. */
  async ask<Fault>(
    actor: Actor,
    record: GameRecord,
    front: RematchFront<Fault>,
    onlyAccepts = false,
  ): Promise<Result<Rematch, RematchRefusal | Fault>> {
    const { challenges, computerGames } = this;
    const { id, game, isRated, facing } = record;
    const playedAs = colorOf(game, actor.memberId);
    if (hasTeam(game)) return refuse({ code: 'vote-game' });
    if (!playedAs) return refuse({ code: 'not-a-player' });
    if (!game.outcome) return refuse({ code: 'still-playing' });
    const color = opposite(playedAs);
    const opponent = game.players[color];
    const same = {
      color,
      variant: game.variant,
      start: game.history.start,
      timeControl: game.clock.control,
      rematchOf: id,
    };

    if (opponent.kind === 'computer' && !onlyAccepts) {
      const strength = isFollowing(opponent) ? { follows: true } : opponent;
      const started = await computerGames.start(actor, { ...same, strength }, front.host);
      return started.ok ? ok({ game: started.value }) : started;
    }
    if (!isMember(opponent)) return refuse({ code: 'opponent-gone' });

    if (record.channelId !== front.venue.channelId && areApart(record, front.venue))
      return refuse({ code: 'played-elsewhere', own: record });
    const acceptTheirs = async (): Promise<Result<Rematch, RematchRefusal | Fault> | undefined> => {
      const [offer] = await challenges.open({ rematchOf: id });
      if (offer?.challenger.id !== opponent.id) return undefined;
      const messageId = offer.channelId === front.venue.channelId ? offer.messageId : null;
      const started = await challenges.accept(actor, offer, front.host, messageId);
      return started.ok ? ok({ game: started.value, accepted: offer }) : started;
    };
    const accepted = await acceptTheirs();
    if (accepted || onlyAccepts) return accepted ?? refuse({ code: 'no-rematch-offer' });

    const terms = { ...same, opponentId: opponent.id, isRated };
    const obstacle = await front.whyNoOffer?.(terms);
    if (obstacle) return refuse(obstacle);
    const issued = await challenges.issue(actor, facing ?? front.venue, terms, (offer) => front.post(offer));
    if (issued.ok) return ok({ offered: issued.value });
    // Both may have asked at once.
    return (issued.refusal.code === 'rematch-exists' && (await acceptTheirs())) || issued;
  }
}
