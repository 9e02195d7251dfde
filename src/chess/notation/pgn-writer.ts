import { visibleText } from '../../support/visible-text.js';
import type { History } from '../history.js';
import type { Position } from '../position.js';
import { STANDARD_START, usualStart, VARIANT_NAMES, type Variant } from '../variant.js';
import { makeFen } from './fen.js';
import { makeSan, moveNumber } from './san.js';

export type PgnResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/** What follows one move in the movetext. */
export interface Annotation {
  readonly nag?: number | undefined;
  readonly comment?: string | undefined;
  /** A line that could have been played in place of the move. */
  readonly variation?: History | undefined;
}

export interface PgnRecord {
  readonly tags: Readonly<Record<string, string | undefined>>;
  readonly variant: Variant;
  readonly history: History;
  readonly result: PgnResult;
  /** By ply. */
  readonly annotations?: readonly (Annotation | undefined)[];
}

const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?' };
const LINE_WIDTH = 79;

/** PGN's export format: the seven-tag roster, other tags in ASCII order, and lines under 80 characters. */
export function makePgn(record: PgnRecord): string {
  const { history, annotations = [] } = record;
  return pgnText(record, history.start, new Wrapped().add(movetext(history, annotations)));
}

export function pgnText(
  { tags, variant, result }: Pick<PgnRecord, 'tags' | 'variant' | 'result'>,
  start: Position,
  moves: Wrapped,
): string {
  const fen = makeFen(start);
  // Lichess gives the start of Horde and Racing Kings too, and not every reader knows them.
  const isUsual = fen === makeFen(usualStart(start.rules)) && start.board.equals(STANDARD_START.board);
  const extra: Record<string, string | undefined> = {
    ...tags,
    // A tag that came with a file may differ from the result after its moves.
    Result: result,
    ...(variant !== 'standard' && { Variant: VARIANT_NAMES[variant] }),
    ...((variant === 'chess960' || !isUsual) && { SetUp: '1', FEN: fen }),
  };
  const roster = { ...ROSTER, Result: result };
  const header = [
    ...Object.entries(roster).map(([name, fallback]) => tagLine(name, extra[name] || fallback)),
    ...Object.keys(extra)
      .sort()
      .flatMap((name) => (name in roster || extra[name] === undefined ? [] : tagLine(name, extra[name]))),
  ];
  return `${header.join('\n')}\n\n${moves.add([result]).text}\n\n`;
}

function tagLine(name: string, value: string): string {
  return `[${name} "${visibleText(value).replace(/["\\]/g, '\\$&')}"]`;
}

function movetext(history: History, annotations: readonly (Annotation | undefined)[]): string[] {
  const tokens: string[] = [];
  let needsNumber = true;
  for (const [index, { before, move }] of history.plies().entries()) {
    const { nag, comment, variation } = annotations[index] ?? {};
    if (needsNumber || before.turn === 'white') tokens.push(moveNumber(before));
    tokens.push(makeSan(before, move));
    if (nag) tokens.push(`$${nag}`);
    // A command such as [%clk 0:05:00] stays on one line.
    if (comment) tokens.push('{', ...(comment.replace(/[{}]/g, '').match(/\[%[^\]]*\]|\S+/g) ?? []), '}');
    if (variation) tokens.push('(', ...movetext(variation, []), ')');
    needsNumber = Boolean(comment || variation);
  }
  return tokens;
}

/** Movetext that is broken into lines as it is written, between any two tokens. */
export class Wrapped {
  private readonly lines: string[] = [];
  private line: string[] = [];
  private width = -1;

  get text(): string {
    return [...this.lines, this.line.join(' ')].join('\n');
  }

  add(tokens: readonly string[]): this {
    for (const token of tokens) {
      if (this.line.length > 0 && this.width + 1 + token.length > LINE_WIDTH) {
        this.lines.push(this.line.join(' '));
        this.line = [];
        this.width = -1;
      }
      this.line.push(token);
      this.width += 1 + token.length;
    }
    return this;
  }
}
