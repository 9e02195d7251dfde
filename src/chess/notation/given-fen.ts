import { ok, type Result, refuse } from '../../support/result.js';
import type { Position } from '../position.js';
import { rulesOf, type Variant } from '../variant.js';
import { type CastlingNote, mendCastling } from './castling-rights.js';
import { type FenFault, isCastlingField, parseFen } from './fen.js';
import { isChecksField } from './fen-extras.js';
import { plainText } from './plain-text.js';
import { variantNamed } from './variant-name.js';

export interface GivenPosition {
  readonly position: Position;
  readonly castlingNote?: CastlingNote | undefined;
}

/** EPD operations may hold whole lines of analysis. Discord's options are no longer than this. */
const TEXT_LIMIT = 6000;
const TAG = /\[\s*FEN\s+["“”„']?((?:\[[a-z-]*\]|[^\]])*)/i;
/** As in the address of an analysis board. */
const IN_LINK = /^\W{0,5}https?:\S{0,200}?[/=]((?:[1-8pnbrqk~]{1,16}\/){7}[^?&#>\s]*)/i;
const OPENING = /^[\s`'"“”„‘’«*_~|>]*(?:(?:position\s+)?(?:FEN|EPD)(?![a-z\d])[\s`'"“”„‘’«*_~|:=]*)?/i;
const CLOSING = /[\s`'"“”‘’»*_~|.,]/;
const OPCODE = /^(?:ac[dns]|[abps]m|c\d|ce|dm|eco|fmvn|hmvc|id|pv)$/;

/** Reads a FEN as people find it: labelled, as a PGN tag, in a link, as EPD, or with castling rights that are out of date. */
export function readGivenFen(text: string, asked?: Variant): Result<GivenPosition, FenFault> {
  if (text.length > TEXT_LIMIT) return refuse({ code: 'fen-too-long' });
  const linked = variantOfLink(text);
  if (linked && asked && linked !== asked) return refuse({ code: 'link-of-other-variant', linked, asked });
  const variant = asked ?? linked;
  const fields = fieldsOf(unwrapped(plainText(text)));
  const castling = fields.filter((field) => !isChecksField(field))[2] ?? '-';
  const parseWith = (field: string): Result<Position, FenFault> =>
    parseFen(
      fields.map((given, index) => (index === 2 && given === castling ? field : given)).join(' '),
      rulesOf(variant ?? 'standard'),
    );

  const bare = parseWith(isCastlingField(castling) ? '-' : castling);
  if (!bare.ok) return bare;
  const { field, note } = mendCastling(bare.value, castling, variant);
  const mended = parseWith(field);
  return mended.ok ? ok({ position: mended.value, castlingNote: note }) : mended;
}

/** Lichess's address names its variant. Its `standard` is only a default, and says nothing. */
function variantOfLink(text: string): Variant | undefined {
  const names = /https?:\S*/i
    .exec(text)?.[0]
    .match(/(?<=\/(?:analysis|editor)\/)\w+(?=\/)|(?<=[?&]variant=)\w+/gi);
  return names?.map(variantNamed).find((variant) => variant && variant !== 'standard');
}

function unwrapped(text: string): string {
  const address = IN_LINK.exec(text.replace(/%2F/gi, '/'))?.[1];
  // A plus is a space in a query, but a count of checks where the spaces are written otherwise.
  const linked = address
    ?.replace(/%20|_/.test(address) ? /%20/g : /\+/g, ' ')
    .replace(/%(2B|5B|5D|7E)/gi, decodeURIComponent);
  const inner = (linked ?? TAG.exec(text)?.[1] ?? text).replace(OPENING, '');
  let end = inner.length;
  while (CLOSING.test(inner.charAt(end - 1))) end--;
  // One tilde is no markup, which takes two: it marks a promoted piece.
  return inner.slice(0, /^[a-z]~(?!~)/i.test(inner.slice(end - 1)) ? end + 1 : end);
}

/** The FEN's own fields. Of EPD's operations only the two counters bear on the position. */
function fieldsOf(text: string): string[] {
  const [head = '', ...rest] = text.replace(/"[^"]*"/g, '""').split(';');
  const all = head.trim().split(/[\s_]+/);
  const [checks, words] = [all.filter(isChecksField), all.filter((word) => !isChecksField(word))];
  const firstOperation = words.findIndex(
    (word, index) => index >= 4 && (rest.length > 0 ? /^[a-z]/i : OPCODE).test(word),
  );
  const fields = firstOperation < 0 ? words : words.slice(0, firstOperation);
  if (fields.length < 4) return [...fields, ...checks];

  const operations = [words.slice(fields.length).join(' '), ...rest];
  const operand = (opcode: string): string | undefined =>
    operations.map((operation) => operation.trim().split(/\s+/)).find(([name]) => name === opcode)?.[1];
  return [
    ...fields.slice(0, 4),
    operand('hmvc') ?? fields[4] ?? '0',
    operand('fmvn') ?? fields[5] ?? '1',
    ...fields.slice(6),
    ...checks,
  ];
}
