import type { Color } from '../../../chess/color.js';
import { makeFen } from '../../../chess/notation/fen.js';
import type { Variant } from '../../../chess/variant.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { loadRefusalText } from '../../../discord/kit/load-refusal.js';
import { type ChessLink, isChessLink, linksIn, type Viewpoint } from '../../../sites/links.js';
import type { Site } from '../../../sites/site.js';
import { RateLimit } from '../../../support/rate-limit.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { pgnFaultText } from '../../../text/pgn-fault.js';
import type { Reader } from '../../../text/reader.js';
import { refusalText } from '../../../text/refusal.js';
import { readFetched } from '../fetched-game.js';
import type { Fetched, LinkedGames, LinkFault } from '../linked-games.js';
import { isWrittenOut } from '../written-chess.js';
import { linkFaultText, notAGameText } from './views.js';

/** The options in which a link may be put. */
const HOLDERS = ['link', 'pgn', 'fen', 'study', 'game'] as const;

/** Only `/view` has a `game` that is a number. */
type Sources = { readonly [Name in Exclude<(typeof HOLDERS)[number], 'game'>]?: string | undefined } & {
  readonly game?: string | number | undefined;
  readonly file?: object | undefined;
  readonly variant?: Variant | undefined;
};

/** What a link leads to, as if it had been pasted. One of `pgn` and `fen` is set. */
export interface Followed extends Viewpoint {
  readonly pgn: string | undefined;
  readonly fen: string | undefined;
  /** Where it is still being played. */
  readonly inPlayOn?: Site | undefined;
}

/** A command's options, in which `pgn` or `fen` has taken the place of a link. */
export type WithoutLink<Given> = Given & { readonly followed?: Followed };

/**
 * Turns a link into the PGN or FEN that a command could have been given. It waits for a site, so it is called before
 * any queue is entered.
 */
export class GameLinks {
  private readonly fetches = new RateLimit({ limit: 20, what: 'links', period: 'minute' });

  constructor(private readonly linkedGames: LinkedGames) {}

  /** Options with no link are as they were. If there is nothing to give, here and below, the member has been told. */
  async inOptions<Given extends Sources>(
    context: Context,
    given: Given,
  ): Promise<WithoutLink<Given> | undefined> {
    const found = await told(context, linkAmong(context.reader, given));
    if (!found?.link) return found?.rest;
    const followed = await this.follow(context, found.link);
    return followed && { ...found.rest, pgn: followed.pgn, fen: followed.fen, followed };
  }

  /** For a command that has no use for a bare position. */
  async asMoves<Given extends Sources>(
    context: Context,
    given: Given,
  ): Promise<WithoutLink<Given> | undefined> {
    const found = await this.inOptions(context, given);
    return found?.followed?.fen
      ? told(context, refuse(context.reader.say('links-position-has-no-moves')))
      : found;
  }

  /** For a command that wants a position: a game's is the one at the link's move, or else its last. */
  async asPosition<Given extends Sources>(context: Context, given: Given): Promise<Given | undefined> {
    const found = await this.inOptions(context, given);
    if (found?.followed?.pgn === undefined) return found;
    const start = await told(
      context,
      await positionIn(context.reader, found.followed.pgn, found.followed.ply, given.variant),
    );
    return start && { ...found, pgn: undefined, ...start };
  }

  /** `posterId` is whoever wrote the link, if that was another member. */
  async follow(context: Context, link: ChessLink, posterId?: string): Promise<Followed | undefined> {
    if (link.kind === 'position') return { pgn: undefined, fen: link.address, side: link.side };
    const fetched: Fetched | undefined =
      link.kind === 'moves'
        ? link
        : await this.limited(context, () => this.linkedGames.fetch(context, link, posterId));
    return fetched && followedOf(link.site, fetched, link);
  }

  /** The last finished game of the member's own account. */
  async latest(context: Context, site: Site): Promise<Followed | undefined> {
    const fetched = await this.limited(context, () => this.linkedGames.latest(context, site));
    return fetched && followedOf(site, fetched, {});
  }

  private async limited(
    context: Context,
    fetch: () => Promise<Result<Fetched, LinkFault>>,
  ): Promise<Fetched | undefined> {
    const { member, reader } = context;
    const tooOften = await this.fetches.take(member.id);
    if (tooOften) return told(context, refuse(loadRefusalText(reader, tooOften)));
    const fetched = await fetch();
    return told(context, fetched.ok ? fetched : refuse(linkFaultText(reader, fetched.refusal)));
  }
}

async function told<Value>({ reply }: Context, result: Result<Value, string>): Promise<Value | undefined> {
  if (result.ok) return result.value;
  await reply.tell(result.refusal);
  return undefined;
}

/** The one link in a command's options, if any, and the options without it. */
function linkAmong<Given extends Sources>(
  reader: Reader,
  given: Given,
): Result<{ link?: ChessLink; rest: Given }, string> {
  const holders = HOLDERS.filter((name) => {
    const value = given[name];
    return (
      typeof value === 'string' && (name === 'link' || (linksIn(value).length > 0 && !isWrittenOut(value)))
    );
  });
  if (holders.length === 0) return ok({ rest: given });
  const rest = { ...given, ...Object.fromEntries(holders.map((name) => [name, undefined])) };
  if ((rest.pgn ?? rest.fen ?? rest.file ?? rest.study) !== undefined)
    return refuse(reader.say('links-one-source'));
  const links = linksIn(holders.map((name) => given[name]).join(' '));
  const [link, other] = links.filter(isChessLink);
  if (other) return refuse(reader.say('links-several'));
  if (link) return ok({ link, rest });
  return refuse(links[0] ? notAGameText(reader, links[0].site) : reader.say('links-not-a-link'));
}

function followedOf(
  site: Site,
  { pgn, color, isInPlay }: Fetched,
  { side = color, ply }: Viewpoint,
): Followed {
  const played = ply && site === 'lichess' ? Math.max(0, ply - pliesBefore(pgn)) : ply;
  return {
    pgn: seenFrom(side, pgn),
    fen: undefined,
    side,
    ply: played,
    inPlayOn: isInPlay ? site : undefined,
  };
}

/** In a game or a chapter from a set position, Lichess counts on from that position's move number. */
function pliesBefore(pgn: string): number {
  const [tags = ''] = pgn.split(/\n\s*\n/, 1);
  const [, turn, move = 1] = /^\[FEN "\S+ ([wb]) \S+ \S+ (?:\d\+\d )?\d+ (\d+)/m.exec(tags) ?? [];
  return 2 * (Number(move) - 1) + Number(turn === 'b');
}

/** The tag by which a PGN says which side is at the bottom. */
function seenFrom(side: Color | undefined, pgn: string): string {
  if (!side || pgn.includes('[Orientation "')) return pgn;
  return pgn.replace(/^(?:\[Event .*\n)?/, (first) => `${first}[Orientation "${side}"]\n`);
}

async function positionIn(
  reader: Reader,
  pgn: string,
  ply: number | undefined,
  asked: Variant | undefined,
): Promise<Result<{ fen: string; variant: Variant | undefined }, string>> {
  const game = await readFetched(pgn);
  if (!game.ok) {
    const { refusal } = game;
    return refuse(
      refusal.code === 'not-one-game' ? reader.say('links-choose-chapter') : pgnFaultText(reader, 0, refusal),
    );
  }
  const { history, variant } = game.value;
  const linked = variant === 'standard' ? undefined : variant;
  if (linked && asked && asked !== linked)
    return refuse(refusalText(reader, { code: 'link-of-other-variant', linked, asked }));
  const { position } = history.upTo(Math.min(ply ?? Infinity, history.length));
  return ok({ fen: makeFen(position), variant: asked ?? linked });
}
