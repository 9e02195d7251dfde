import { ok, type Result, refuse } from '../../support/result.js';
import type { Position } from '../position.js';
import { type MoveTree, type NodeId, nodeAt, ROOT } from '../tree/move-tree.js';
import { nagsIn } from '../tree/nags.js';
import { afterStep, type Step, stepSan } from '../tree/step.js';
import { TreeBuilder } from '../tree/tree-builder.js';
import type { Variant } from '../variant.js';
import type { CastlingNote } from './castling-rights.js';
import type { Notation } from './language.js';
import { readNotes } from './pgn-comment.js';
import { type PgnFault, type ReadGame, readStep } from './pgn-game.js';
import { inItsLanguage } from './pgn-language.js';
import { type LineFault, numbered, type PlayedLine, playMainLine } from './pgn-main-line.js';
import type { Movetext, Written } from './pgn-movetext.js';
import type { Word } from './pgn-words.js';
import type { PgnResult } from './pgn-writer.js';
import { moveNumber } from './san.js';

/** A game with all its variations and remarks. */
export interface TreeGame {
  readonly tags: Readonly<Record<string, string>>;
  readonly variant: Variant;
  readonly result: PgnResult;
  readonly tree: MoveTree;
  readonly castlingNote?: CastlingNote | undefined;
}

/** Where a line starts. */
interface Fork {
  readonly node: NodeId;
  readonly position: Position;
}

/** A move that has been put in the tree, and that a variation may stand in for. */
interface Placed {
  readonly node: NodeId;
  readonly fork: Fork;
  readonly word: Word;
  readonly name: string;
}

interface Variation {
  readonly line: readonly Written[];
  readonly replaced: Placed | undefined;
  /** The moves that it and the variations around it stand in for, outermost first. */
  readonly within: readonly string[];
}

/** Checks every variation of a game whose main line has been read, and puts all of it in a tree. */
export function resolveTree(game: ReadGame, movetext: Movetext): Result<TreeGame, PgnFault> {
  if (movetext.isTooLarge) return refuse({ code: 'too-large' });
  const { tags, variant, result, history, mainLine, castlingNote } = game;
  const tree = inItsLanguage([...mainLine.words, ...variationWords(movetext.main)], (notation) =>
    new TreeReading(history.start, mainLine, notation).of(movetext.main),
  );
  return tree.ok ? ok({ tags, variant, result, tree: tree.value, castlingNote }) : tree;
}

class TreeReading {
  private readonly builder: TreeBuilder;
  /** The next to be read is last. */
  private readonly waiting: Variation[] = [];
  /** A game from a set position may count its moves from anywhere. */
  private readonly numberShift: number;

  constructor(
    private readonly start: Position,
    private readonly mainLine: PlayedLine,
    private readonly notation: Notation,
  ) {
    this.builder = TreeBuilder.from(start);
    const ply = mainLine.words.findIndex(({ number }) => number);
    const due = start.fullmoves + ((ply + (start.turn === 'black' ? 1 : 0)) >> 1);
    this.numberShift = (mainLine.words[ply]?.number?.value ?? due) - due;
  }

  of(main: readonly Written[]): Result<MoveTree, PgnFault> {
    this.place(main, this.mainLine, { node: ROOT, position: this.start }, []);
    for (let next = this.waiting.pop(); next; next = this.waiting.pop()) {
      const { line, replaced, within } = next;
      if (!replaced) return refuse({ code: 'variation-first' });
      const words = line.flatMap((written) => (written.kind === 'word' ? written.word : []));
      const steps = this.play(words, replaced);
      if (!steps.ok) return refuse({ ...steps.refusal, within });
      this.place(line, { words, steps: steps.value }, replaced.fork, within);
    }
    return ok(this.builder.build());
  }

  private play(words: readonly Word[], { fork, word }: Placed): Result<Step[], LineFault> {
    const { position } = fork;
    const [first] = words;
    // `1. e4 e5 (2. O-O)` was not meant as Black's move, even where Black could play it.
    if (first?.number) {
      const due = [position.fullmoves, position.fullmoves + this.numberShift, word.number?.value];
      if (!due.includes(first.number.value) || (first.number.dots > 1 && position.turn === 'white'))
        return refuse({ code: 'misnumbered', at: moveNumber(position), text: numbered(first) });
    }
    const setting = { start: position, isSetUp: true, hasResult: true, resultTag: undefined };
    const steps = playMainLine({ moves: words, afterword: [] }, setting, (before, text) =>
      readStep(before, text, this.notation),
    );
    // A line that stops at prose after a mate must not lose what follows it.
    const unread = steps.ok ? words[steps.value.length] : undefined;
    if (!steps.ok || !unread) return steps;
    const at = moveNumber(steps.value.reduce(afterStep, position));
    return refuse({ code: 'bad-move', at, text: unread.text, refusal: { code: 'not-a-move' } });
  }

  /** Adds a line's moves, gives each what is written after it, and queues its variations. */
  private place(
    line: readonly Written[],
    { words, steps }: PlayedLine,
    from: Fork,
    within: readonly string[],
  ): void {
    const opening: Remarks = { texts: [], nags: [] };
    const placed: (Placed & Remarks)[] = [];
    const variations: Variation[] = [];
    let fork = from;
    for (const written of line) {
      const last = placed.at(-1);
      const remarks = last ?? opening;
      const step = steps[placed.length];
      if (written.kind === 'comment') remarks.texts.push(written.text);
      else if (written.kind === 'nag') remarks.nags.push(written.nag);
      else if (written.kind === 'signs') remarks.nags.push(...nagsIn(written.text));
      else if (written.kind === 'variation')
        variations.push({ line: written.line, replaced: last, within: [...within, last?.name ?? ''] });
      else if (written.kind === 'word' && step && written.word === words[placed.length]) {
        const { word, source } = written;
        const san = stepSan(fork.position, step);
        const node = this.builder.add(fork.node, step, san);
        // A sign that stood apart, and has turned out to be no piece, remarks on the move before.
        if (word.sign && !source.includes(`${word.sign}${word.text}`) && /^[a-h]/.test(san))
          remarks.nags.push(...nagsIn(word.sign));
        const name = `${moveNumber(fork.position)} ${san}`;
        placed.push({ node, fork, word, name, texts: [], nags: gluedNags(source, san) });
        fork = { node, position: afterStep(fork.position, step) };
      }
    }
    this.annotate(opening, placed, within.length === 0);
    for (const variation of variations.reverse()) this.waiting.push(variation);
  }

  private annotate(opening: Remarks, placed: readonly (Placed & Remarks)[], isMainLine: boolean): void {
    const { builder } = this;
    const newId = (): number => builder.newId();
    const before = readNotes(opening.texts, newId);
    for (const { node, texts, nags } of placed)
      builder.change(node, { notes: readNotes(texts, newId), nags });
    const first = placed[0]?.node;
    if (isMainLine) builder.change(ROOT, { notes: before });
    if (first === undefined) return;
    // ChessBase writes `$142`, "better is", before the move that it marks.
    builder.change(first, {
      nags: [...opening.nags, ...nodeAt(builder, first).nags],
      ...(!isMainLine && { lead: before }),
    });
  }
}

interface Remarks {
  readonly texts: string[];
  readonly nags: number[];
}

const SIGNS_BEFORE = /^[⌓∆≤≥]*/u;
const SIGNS_AFTER = /(?:[^\p{L}\p{N}]|[²³µƒΔ])*$/u;
const NOVELTY = /(?:[a-h][2-7]|[KQRBN]\S*[18]|O)[+#!?]*(T?N)[^\p{L}\p{N}]*$/u;

/** The marks that are written in one word with a move. */
function gluedNags(source: string, san: string): number[] {
  const isNovelty = NOVELTY.test(source);
  const bare = isNovelty ? source.replace(/T?N(?=[^\p{L}\p{N}]*$)/u, '') : source;
  const after = SIGNS_AFTER.exec(bare.replace(/^--/, ''))?.[0] ?? '';
  // In `Qh5+=` the plus is the check, if there is one, and in `Qh5+-` it cannot be.
  const signs = /[+#]$/.test(san) ? after.replace(/^\+(?!\/?[\p{Pd}−](?!\/?\+))/u, '') : after;
  return nagsIn(`${SIGNS_BEFORE.exec(source)?.[0]}${signs}${isNovelty ? 'N' : ''}`);
}

function variationWords(main: readonly Written[]): Word[] {
  const words: Word[] = [];
  const lines = [main];
  for (const line of lines)
    for (const written of line) {
      if (written.kind === 'variation') lines.push(written.line);
      else if (written.kind === 'word' && line !== main) words.push(written.word);
    }
  return words;
}
