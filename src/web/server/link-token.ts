import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

/** What stands before the target's number in a token. */
const PREFIXES = { game: '', study: 's', rush: 'r', exercise: 'x' } as const;

export type LinkKind = keyof typeof PREFIXES;

/** What a link to a live page says. */
export interface Link {
  readonly guildId: string;
  readonly kind: LinkKind;
  readonly targetId: number;
  readonly memberId: string;
  readonly expiresAt: number;
  /** Random. The link holds for as long as this is the one on record. */
  readonly nonce: string;
}

const TOKEN = /^((\d{1,20})\.([a-z]?)(\d{1,9})\.(\d{1,20})\.(\d{1,15})\.([\w-]{22}))\.([\w-]{43})$/;

export function makeToken(
  { guildId, kind, targetId, memberId, expiresAt, nonce }: Link,
  key: string,
): string {
  const claims = [guildId, PREFIXES[kind] + targetId, memberId, expiresAt, nonce].join('.');
  return `${claims}.${signatureOf(claims, key)}`;
}

/** Undefined unless this key has signed it. */
export function parseToken(token: string, key: string): Link | undefined {
  const [, claims, guildId = '', prefix, id, memberId = '', expiresAt, nonce = '', signature = ''] =
    TOKEN.exec(token) ?? [];
  if (!claims || !timingSafeEqual(Buffer.from(signature), Buffer.from(signatureOf(claims, key))))
    return undefined;
  const kind = (Object.keys(PREFIXES) as LinkKind[]).find((one) => PREFIXES[one] === prefix);
  return kind && { guildId, kind, targetId: Number(id), memberId, expiresAt: Number(expiresAt), nonce };
}

export function newNonce(): string {
  return randomBytes(16).toString('base64url');
}

/** What is stored of a nonce. */
export function hashOf(nonce: string): string {
  return createHash('sha256').update(nonce).digest('base64url');
}

function signatureOf(claims: string, key: string): string {
  return createHmac('sha256', key).update(claims).digest('base64url');
}
