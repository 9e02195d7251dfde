import { type Color, opposite } from '../chess/color.js';
import { drawClaim } from '../chess/ending.js';
import { ok, refuse } from '../support/result.js';
import { type Decision, finish } from './action.js';
import { rewind } from './clock.js';
import { NO_LINES } from './conditional-lines.js';
import { bothHaveMoved, type Game, hasTeam, type Offer, type OfferKind, openOffer, turnOf } from './game.js';

/** Claims a draw if the position allows one, else accepts the opponent's offer, else offers. */
export function seekDraw(game: Game, by: Color): Decision {
  const claim = drawClaim(game.history);
  if (claim) return finish(game, { reason: claim }, { by });
  if (openOffer(game, 'draw')?.by === opposite(by)) return finish(game, { reason: 'agreement' }, { by });
  if (bothHaveMoved(game)) return makeOffer(game, by, 'draw');
  return refuse({ code: game.isMandatory ? 'too-early-to-draw-in-event' : 'too-early-to-draw' });
}

export function hasTakebacks(game: Game): boolean {
  return !game.isMandatory && !hasTeam(game);
}

/** Grants the opponent's request if there is one, else asks. A computer needs no asking. */
export function seekTakeback(game: Game, by: Color, now: number): Decision {
  if (!hasTakebacks(game)) return refuse({ code: 'no-takebacks' });
  if (openOffer(game, 'takeback')?.by === opposite(by)) return takeBack(game, opposite(by), now);
  if (pliesToUndo(game, by) > game.history.length) return refuse({ code: 'nothing-to-take-back' });
  return game.players[opposite(by)].kind === 'computer'
    ? takeBack(game, by, now)
    : makeOffer(game, by, 'takeback');
}

export function answerOffer(
  game: Game,
  by: Color,
  kind: OfferKind,
  accepted: boolean,
  now: number,
): Decision {
  const offer = openOffer(game, kind);
  if (!offer) return refuse({ code: 'no-offer', offer: kind });
  if (offer.by === by) return refuse({ code: 'own-offer', offer: kind });
  if (accepted)
    return kind === 'draw' ? finish(game, { reason: 'agreement' }, { by }) : takeBack(game, offer.by, now);
  const offers = game.offers.map((other) => (other === offer ? { ...offer, declined: true } : other));
  return ok({ game: { ...game, offers }, notice: { kind: 'declined', by, offer: kind } });
}

/** A draw offer lasts until the opponent moves. Anything else lapses with any move. */
export function offersAfterMove(game: Game, mover: Color): Offer[] {
  return game.offers.filter((offer) => offer.kind === 'draw' && offer.by === mover && !offer.declined);
}

function makeOffer(game: Game, by: Color, kind: OfferKind): Decision {
  const earlier = game.offers.find((offer) => offer.kind === kind && offer.by === by);
  if (earlier)
    return refuse({ code: earlier.declined ? 'already-declined' : 'already-offered', offer: kind });
  const offers = [...game.offers, { kind, by, declined: false }];
  return ok({ game: { ...game, offers }, notice: { kind: 'offer', by, offer: kind } });
}

/** The asker's last move, and the reply to it if there has been one. */
export function pliesToUndo(game: Game, asker: Color): number {
  return turnOf(game) === asker ? 2 : 1;
}

function takeBack(game: Game, asker: Color, now: number): Decision {
  const plies = game.history.length - pliesToUndo(game, asker);
  return ok({
    game: {
      ...game,
      history: game.history.upTo(plies),
      clock: rewind(game.clock, plies, asker, now),
      offers: [],
      lines: NO_LINES,
    },
    notice: { kind: 'taken-back', by: asker },
  });
}
