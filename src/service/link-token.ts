import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

interface Claims {
  readonly guildId: string;
  readonly memberId: string;
  readonly expiresAt: number;
  /** Random. The link holds for as long as this is the one on record. */
  readonly nonce: string;
}

/** What a link to a game's live page says. */
export interface Pass extends Claims {
  readonly gameId: number;
}

export interface StudyPass extends Claims {
  readonly studyId: number;
}

export type AnyPass = Pass | StudyPass;

const TOKEN = /^((\d{1,20})\.(s?)(\d{1,9})\.(\d{1,20})\.(\d{1,15})\.([\w-]{22}))\.([\w-]{43})$/;

/** `12` for a game, and `s12` for a study. */
export function subjectOf(pass: AnyPass): string {
  return 'studyId' in pass ? `s${pass.studyId}` : String(pass.gameId);
}

export function signPass(pass: AnyPass, key: string): string {
  const claims = [pass.guildId, subjectOf(pass), pass.memberId, pass.expiresAt, pass.nonce].join('.');
  return `${claims}.${signatureOf(claims, key)}`;
}

/** Undefined unless this key has signed it. */
export function readPass(token: string, key: string): AnyPass | undefined {
  const [, claims, guildId = '', isStudy, id, memberId = '', expiresAt, nonce = '', signature = ''] =
    TOKEN.exec(token) ?? [];
  if (!claims || !timingSafeEqual(Buffer.from(signature), Buffer.from(signatureOf(claims, key))))
    return undefined;
  const subject = isStudy ? { studyId: Number(id) } : { gameId: Number(id) };
  return { guildId, ...subject, memberId, expiresAt: Number(expiresAt), nonce };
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
