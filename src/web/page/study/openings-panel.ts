import { localSan, type Notation } from '../../../chess/notation/language.js';
import { makeSan } from '../../../chess/notation/san.js';
import { restoreMove } from '../../../chess/notation/stored-history.js';
import type { Position } from '../../../chess/position.js';
import { historyAt, type NodeId } from '../../../chess/tree/move-tree.js';
import { caveatLines, resultsText, withheldText } from '../../../features/openings/text.js';
import { dotted } from '../../../text/phrases.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { reader } from '../reader.js';
import type { Answer } from '../wording/answers.js';
import type { OpeningsAnswer } from '../wording/study.js';
import type { Place } from './place.js';

interface List {
  readonly heading: string;
  readonly rows: readonly Readonly<Record<'move' | 'san' | 'spoken' | 'facts', string>>[];
}

/** The moves that the server's games made from the position on the board. While it is open, it follows the board. */
export class OpeningsPanel {
  isOpen = false;
  private asked: { readonly id: number; readonly at: NodeId; list?: List } | undefined;

  /** `ask` sends the question, and returns its id. */
  constructor(private readonly ask: (at: NodeId) => number) {}

  /** One question at a time, so that a run of steps asks only about its last position. */
  follow(at: NodeId): void {
    const { isOpen, asked } = this;
    if (isOpen && (!asked || (asked.list && asked.at !== at))) this.asked = { id: this.ask(at), at };
  }

  listAt(at: NodeId): List | undefined {
    return this.asked?.at === at ? this.asked.list : undefined;
  }

  isAnsweredBy(id: number): boolean {
    return this.asked?.id === id;
  }

  /** Returns what to announce, if the list is for the position on the board. */
  take(
    answer: Answer | OpeningsAnswer,
    { tree, node }: Place,
    language: Notation['language'],
  ): string | undefined {
    const { asked } = this;
    if (asked?.id !== answer.id) return undefined;
    if (asked.at !== node) {
      this.forget();
      return undefined;
    }
    asked.list = listOf(answer, historyAt(tree, node).position, { language, isChosen: true });
    return asked.list.heading;
  }

  forget(): void {
    this.asked = undefined;
  }

  close(): void {
    this.isOpen = false;
    this.forget();
  }
}

function listOf(answer: Answer | OpeningsAnswer, before: Position, notation: Notation): List {
  if (answer.kind !== 'openings') return { heading: 'text' in answer ? answer.text : '', rows: [] };
  if (!answer.found.ok) return { heading: withheldText(reader, answer.found.refusal), rows: [] };
  const explored = answer.found.value;
  const games = explored.moves.reduce((sum, played) => sum + played.games, 0);
  return {
    heading: [
      dotted(reader.say('studypage-openings', { games }), explored.name),
      ...caveatLines(reader, explored),
    ].join('\n'),
    rows: explored.moves.map((played) => {
      const move = restoreMove(played.move);
      return {
        move: played.move,
        san: localSan(makeSan(before, move), notation),
        spoken: spokenMove(reader, { before, move }),
        facts: dotted(
          played.name,
          resultsText(reader, played),
          reader.say('openings-latest-game', { id: played.gameId }),
        ),
      };
    }),
  };
}
