// Reads links to the chess sites as people paste them. No address that is read here is ever requested.
import { COLORS, type Color } from '../chess/color.js';
import { isAccountName, type Site } from './site.js';

/** How a link shows its game. */
export interface Viewpoint {
  readonly side?: Color | undefined;
  readonly ply?: number | undefined;
}

/** `name` is a player's, in whose months a Chess.com game can be looked for. */
export type GameLink = {
  readonly kind: 'game';
  readonly site: Site;
  readonly id: string;
  readonly name?: string | undefined;
};
type StudyLink = {
  readonly kind: 'study';
  readonly site: 'lichess';
  readonly id: string;
  readonly chapter?: string | undefined;
};

/** It must be fetched. */
export type RemoteLink = (GameLink | StudyLink) & Viewpoint;

export type ChessLink =
  | RemoteLink
  /** These two hold their chess themselves. `address` is for `readGivenFen`. */
  | ({ readonly kind: 'position'; readonly site: Site; readonly address: string } & Viewpoint)
  | ({ readonly kind: 'moves'; readonly site: Site; readonly pgn: string } & Viewpoint);

/** Any other page of a site. */
export type SiteLink = ChessLink | { readonly kind: 'page'; readonly site: Site };

/** What ends an address in a message: space, quotes, brackets and Discord's markup. */
const BREAK = /[\s<>"'`|(){}*,;“”„‘’«»、。，\u200b-\u200f\u2060]+|\](?=\()/;
/** The host must come straight after the scheme, or else begin the address. */
const ADDRESS =
  /^(?:[^/]*?https?:\/\/|[^/@?]*?(?<![\p{L}\p{N}-]))((?:[a-z]{1,3}\.)?(?:lichess1?\.org|chess\.com))([/?#].*)?$/iu;
const CLOSING = '.:!?…]_~\\';
const FEN_ROWS = /(?:[1-8pnbrqk~]{1,16}(?:\/|%2F)){7}/i;

const ID = '([a-zA-Z\\d]{8})';
const LICHESS_GAME = new RegExp(
  String.raw`^/(?:embed/(?:game/)?|game/export/(?:gif/(?:thumbnail/|(white|black)/)?)?)?${ID}(?:[\w-]{4})?(?:\.(?:pgn|gif))?(?:/(white|black))?(?:/analysis)?$`,
);
const LICHESS_STUDY = new RegExp(String.raw`^/(?:api/)?study/(?:embed/)?${ID}(?:/${ID})?(?:\.(?:pgn|gif))?$`);
/** Pages whose names have the shape of an id. */
const LICHESS_PAGE =
  /^\/(?:analysis|training|practice|streamer|timeline|features|insights|variants|openings|password|calendar|download|settings|register|leaderboards?|tournaments?|verification|study\/(?:favorite|staffpicks))(?:\/|$)/i;

const CHESSCOM_GAME =
  /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?(?:\/analysis)?\/(?:game(?:\/(live|daily))?|(live|daily)\/game)\/(\d{1,15})(?:\/(?:review|analysis))?$/i;

/** Every link to a site, in order. Two to the same thing are one, with whatever each says of how to show it. */
export function linksIn(text: string): SiteLink[] {
  const found = new Map<string, SiteLink>();
  for (const word of text.split(BREAK)) {
    const link = linkOf(word);
    if (!link) continue;
    const stated = Object.entries(link).filter(([, value]) => value !== undefined);
    found.set(identityOf(link), {
      ...(Object.fromEntries(stated) as SiteLink),
      ...found.get(identityOf(link)),
    });
  }
  return [...found.values()];
}

export function isChessLink(link: SiteLink): link is ChessLink {
  return link.kind !== 'page';
}

export function withoutLinks(text: string): string {
  return text
    .split(new RegExp(`(${BREAK.source})`))
    .filter((word) => !linkOf(word))
    .join('');
}

/** A short address that reads as the same link. */
export function addressOf(link: ChessLink): string {
  if (link.kind === 'position') return link.address.replace('https://', '');
  const at = link.ply === undefined ? '' : `#${link.ply}`;
  if (link.kind === 'moves') return `lichess.org/analysis?pgn=${encodeURIComponent(link.pgn)}${at}`;
  const { id, side, ply } = link;
  if (link.kind === 'study') return `lichess.org/study/${id}${link.chapter ? `/${link.chapter}` : ''}${at}`;
  if (link.site === 'lichess') return `lichess.org/${id}${side ? `/${side}` : ''}${at}`;
  const query = [
    link.name && `username=${link.name}`,
    side === 'black' && 'flip=true',
    ply && `move=${ply - 1}`,
  ];
  return [`chess.com/game/${id}`, query.filter(Boolean).join('&')].filter(Boolean).join('?');
}

function identityOf(link: SiteLink): string {
  if (link.kind === 'position') return link.address;
  if (link.kind === 'moves') return link.pgn;
  return link.kind === 'page'
    ? link.site
    : `${link.kind} ${link.id} ${link.kind === 'study' && link.chapter}`;
}

function linkOf(word: string): SiteLink | undefined {
  let end = word.length;
  while (end > 0 && CLOSING.includes(word.charAt(end - 1))) end--;
  const [, host, rest = ''] = ADDRESS.exec(word.slice(0, end)) ?? [];
  if (!host) return undefined;
  const url = new URL(`https://${host}${rest}`);
  const site = url.host.endsWith('.org') ? 'lichess' : 'chesscom';
  const path = url.pathname.replace(/\/$/, '');
  const { searchParams: query } = url;
  const side = sideNamed(query.get('color')) ?? (query.get('flip') === 'true' ? 'black' : undefined);
  // Lichess counts plies from 1, and Chess.com from 0.
  const ply = site === 'lichess' ? plyIn(url.hash.slice(1)) : plyIn(query.get('move') ?? '', 1);
  const pgn =
    query.get('pgn') ??
    /^\/analysis\/pgn\/(.+)/
      .exec(path)?.[1]
      ?.replace(/[_+]|%20/g, ' ')
      .replace(/%2[3B]/gi, '')
      .replace(/%3D/gi, '=');
  if (pgn) return { kind: 'moves', site, pgn, side, ply };
  if (FEN_ROWS.test(rest)) return { kind: 'position', site, address: `https://${host}${rest}`, side };
  const link = site === 'lichess' ? onLichess(path) : onChesscom(path, url);
  return link ? { ply, ...link, side: link.side ?? side } : { kind: 'page', site };
}

function onLichess(path: string): RemoteLink | undefined {
  const site = 'lichess';
  if (LICHESS_PAGE.test(path)) return undefined;
  const [, study, chapter] = LICHESS_STUDY.exec(path) ?? [];
  if (study) return { kind: 'study', site, id: study, chapter };
  // The four signs after the id in a player's own link let anyone move for them, so they are dropped.
  const [, sideOfPicture, id, side] = LICHESS_GAME.exec(path) ?? [];
  return id ? { kind: 'game', site, id, side: sideNamed(side ?? sideOfPicture) } : undefined;
}

function onChesscom(path: string, { searchParams: query, hash }: URL): RemoteLink | undefined {
  const [, after, before, inPath] = CHESSCOM_GAME.exec(path) ?? [];
  const [, older] = /^\/(livechess|echess)\/game(?:\.html)?$/.exec(path) ?? [];
  const number = inPath ?? (older ? query.get('id') : /^#g=(\d+)$/.exec(hash)?.[1]);
  if (!number || !/^\d{1,15}$/.test(number)) return undefined;
  const pace = (after ?? before ?? (older === 'echess' ? 'daily' : 'live')).toLowerCase();
  const name = query.get('username') ?? '';
  return {
    kind: 'game',
    site: 'chesscom',
    id: `${pace}/${number}`,
    name: isAccountName(name) ? name : undefined,
  };
}

function sideNamed(text: string | null | undefined): Color | undefined {
  return COLORS.find((color) => color === text);
}

function plyIn(text: string, offset = 0): number | undefined {
  if (text === 'last') return 99_999;
  return /^\d{1,5}$/.test(text) ? Number(text) + offset : undefined;
}
