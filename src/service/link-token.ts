import { createHmac, timingSafeEqual } from 'node:crypto';

/** What a link to a live page says. */
export interface Pass {
  readonly guildId: string;
  readonly gameId: number;
  readonly memberId: string;
  readonly expiresAt: number;
  /** Random. The link holds for as long as this is the one on record. */
  readonly nonce: string;
}

const TOKEN = /^((\d{1,20})\.(\d{1,9})\.(\d{1,20})\.(\d{1,15})\.([\w-]{22}))\.([\w-]{43})$/;

export function signPass({ guildId, gameId, memberId, expiresAt, nonce }: Pass, key: string): string {
  const claims = [guildId, gameId, memberId, expiresAt, nonce].join('.');
  return `${claims}.${signatureOf(claims, key)}`;
}

/** Undefined unless this key has signed it. */
export function readPass(token: string, key: string): Pass | undefined {
  const [, claims, guildId = '', gameId, memberId = '', expiresAt, nonce = '', signature = ''] =
    TOKEN.exec(token) ?? [];
  if (!claims || !timingSafeEqual(Buffer.from(signature), Buffer.from(signatureOf(claims, key))))
    return undefined;
  return { guildId, gameId: Number(gameId), memberId, expiresAt: Number(expiresAt), nonce };
}

function signatureOf(claims: string, key: string): string {
  return createHmac('sha256', key).update(claims).digest('base64url');
}
