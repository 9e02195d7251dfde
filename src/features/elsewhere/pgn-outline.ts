import { type Color, opposite } from '../../chess/color.js';
import type { TreeEntry } from '../../chess/notation/pgn-reader.js';
import { statedRating, tagValue } from '../../chess/notation/pgn-tags.js';
import { storeMoves } from '../../chess/notation/stored-history.js';
import { STANDARD_START } from '../../chess/variant.js';
import { wasPlayed } from '../../game/outcome.js';
import { type Ending, type FinishedAs, type Outline, outlineOf } from './outline.js';

type Tags = TreeEntry['tags'];

/** In rating points. */
const EVEN_WITHIN = 100;
/** The `Termination` of a result that did not come from play. */
const UNPLAYED = /^(?:abandoned|unterminated|rules infraction|forfeit|unplayed)$/i;
const COMPUTER = /^(?:lichess AI level \d|Computer, )/;

/** Undefined for a game that cannot be read, has no result from play, or is not standard chess from its start. */
export function pgnOutline({ game, tags, clocks }: TreeEntry, color: Color): Outline | undefined {
  if (!game.ok) return undefined;
  const { history, result, variant } = game.value;
  const termination = tagValue(tags, 'Termination')?.trim() ?? '';
  if (variant !== 'standard' || !history.start.repeats(STANDARD_START)) return undefined;
  if (result === '*' || !wasPlayed(history.length) || UNPLAYED.test(termination)) return undefined;
  return outlineOf({
    color,
    winner: result === '1/2-1/2' ? undefined : result === '1-0' ? 'white' : 'black',
    ending: history.position.isCheckmate() ? 'mate' : endingOf(termination),
    opponent: opponentOf(tags, color),
    clock: clockOf(tagValue(tags, 'TimeControl')?.trim() ?? '', clocks),
    opening: history,
    moves: storeMoves(history.moves),
  });
}

/** Chess.com's begins with the winner's name, which may hold any word. A file that does not say is not guessed at. */
function endingOf(termination: string): Ending {
  if (/^time forfeit$|\bon time$/i.test(termination)) return 'time';
  return /^normal$|\bresignation$/i.test(termination) ? 'resignation' : 'other';
}

function opponentOf(tags: Tags, color: Color): Outline['opponent'] {
  const other = opposite(color);
  if (tagValue(tags, `${other}Title`) === 'BOT' || COMPUTER.test(tagValue(tags, other) ?? ''))
    return 'computer';
  const [own, theirs] = [statedRating(tags, color), statedRating(tags, other)];
  if (!own || !theirs) return 'unrated';
  return Math.abs(theirs - own) <= EVEN_WITHIN ? 'equal' : theirs > own ? 'stronger' : 'weaker';
}

function clockOf(control: string, clocks: () => number[]): FinishedAs['clock'] {
  if (/^(?:-$|1\/\d)/.test(control)) return 'slow';
  const [, moves, initial, increment = 0, more] = /^(\d+\/)?(\d+)(?: ?\+ ?(\d+))?(:.*)?$/.exec(control) ?? [];
  if (!initial) return undefined;
  // A later period adds time that the clocks do not tell from thinking.
  return { initial: Number(initial), increment: Number(increment), afterPly: moves || more ? [] : clocks() };
}
