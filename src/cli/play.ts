import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { byColor, opposite } from '../chess/color.js';
import { drawClaim } from '../chess/ending.js';
import { localSan, type Notation, notationFor } from '../chess/notation/language.js';
import { likelyMoves } from '../chess/notation/likely-moves.js';
import { numberedSan } from '../chess/notation/san.js';
import { readNextMove } from '../chess/notation/typed-move.js';
import type { Variant } from '../chess/variant.js';
import type { PlayerAction } from '../game/action.js';
import { apply } from '../game/apply.js';
import { type Game, newGame, openOffer, turnOf } from '../game/game.js';
import { chooseStart } from '../game/start-position.js';
import { english } from '../text/english.js';
import { offerText } from '../text/move-offer.js';
import { outcomeText } from '../text/outcome.js';
import { refusalText } from '../text/refusal.js';
import { textBoard } from '../text/text-board.js';
import { explosionText, extrasLines, rulesLines } from '../text/variant.js';
import { accepted, warnOfCastling } from './accepted.js';

const HELP = 'Type a move (e4, Nf3, 6 4 4 4), or: rotate N, draw, takeback, resign, help, quit.';

interface State {
  readonly game: Game;
  readonly degrees: number;
  readonly notation: Notation;
}

/** Two people at one keyboard, through the same `apply` as the bot. */
export async function play(asked: { fen?: string; variant?: Variant }, language: string): Promise<void> {
  const { castlingNote, ...start } = accepted(chooseStart(asked, randomInt));
  warnOfCastling(castlingNote);
  const players = byColor((color) => ({ id: color, name: english.side(color) }));
  const notation = notationFor(language, new Intl.DateTimeFormat().resolvedOptions().locale);
  let state: State = {
    game: newGame({ ...start, players, timeControl: { kind: 'none' } }, 0),
    degrees: 0,
    notation,
  };
  const input = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: Boolean(process.stdin.isTTY),
  });

  const prompt = (): void => {
    const { history } = state.game;
    const claim = drawClaim(history);
    printBoard(state);
    if (claim) console.log(`Type draw to claim a draw by ${english.noun(claim)}.`);
    input.setPrompt(
      `${english.side(history.position.turn)} to move${history.position.isCheck() ? ' (in check)' : ''}: `,
    );
    input.prompt();
  };

  console.log([HELP, ...rulesLines(english, start.variant)].join('\n'));
  prompt();
  for await (const line of input) {
    if (!process.stdin.isTTY) console.log();
    if (/^(quit|exit)$/i.test(line.trim())) break;
    state = respond(state, line.trim());
    if (state.game.outcome) break;
    prompt();
  }
  input.close();
  if (state.game.outcome) printBoard(state);
  console.log(
    state.game.outcome ? outcomeText(english, state.game.outcome) : '\nThe game was left unfinished.',
  );
}

function printBoard({ game, degrees }: State): void {
  const { position } = game.history;
  console.log(`\n${[textBoard(position.board, degrees), ...extrasLines(english, position)].join('\n')}\n`);
}

function respond(state: State, line: string): State {
  const word = line.toLowerCase();
  if (word === '' || word === 'help') {
    console.log([HELP, ...rulesLines(english, state.game.variant)].join('\n'));
    return state;
  }
  if (word.startsWith('rotate')) {
    const degrees = Number(/^rotate\s*([+-]?\d{1,15})$/.exec(word)?.[1]);
    if (degrees % 90 === 0) return { ...state, degrees: (state.degrees + degrees) % 360 };
    console.log('The board turns by a multiple of 90, such as: rotate 90, rotate -180.');
    return state;
  }

  const { game, notation } = state;
  const by = turnOf(game);
  let actions: PlayerAction[];
  // At one keyboard a takeback needs no asking: the last mover requests it, and the other grants it.
  if (word === 'takeback') actions = [opposite(by), by].map((color) => ({ type: word, by: color }));
  else if (word === 'draw' || word === 'resign') actions = [{ type: word, by }];
  else {
    const read = readNextMove(game.history, line, notation);
    if (!read.ok) {
      const { position } = game.history;
      const offer = offerText(english, position, likelyMoves(position, line, notation), notation);
      console.log(`Not a valid move. ${refusalText(english, read.refusal)} ${offer}`.trim());
      return state;
    }
    actions = [{ type: 'move', by, move: read.value }];
  }

  let next = game;
  for (const action of actions) {
    const step = apply(next, action, 0);
    if (!step.ok) {
      console.log(refusalText(english, step.refusal));
      return state;
    }
    next = step.value.game;
  }

  const { lastPly } = next.history;
  if (lastPly && next.history.length > game.history.length)
    console.log(
      [localSan(numberedSan(lastPly), notation), explosionText(english, lastPly)].filter(Boolean).join('\n'),
    );
  const offer = openOffer(next, 'draw');
  if (offer)
    console.log(
      `${english.side(offer.by)} offers a draw. ${english.side(opposite(offer.by))} accepts by typing draw on their turn.`,
    );
  return { ...state, game: next };
}
