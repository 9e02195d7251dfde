import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { byColor } from '../chess/color.js';
import { History } from '../chess/history.js';
import type { Variant } from '../chess/variant.js';
import { boardPng } from '../render/board-png.js';
import { REPLAY_PLY_LIMIT, replayGif } from '../render/replay-gif.js';
import type { Scene } from '../render/scene.js';
import { DEFAULT_THEME } from '../render/theme.js';
import { UserError } from '../support/user-error.js';
import { english } from '../text/english.js';
import { pgnFaultText } from '../text/pgn-fault.js';
import { byItsTagText } from '../text/variant.js';
import { positionArgument } from './accepted.js';
import { fileError, gamesIn } from './files.js';

type Subject = { readonly history: History } & Pick<Scene, 'players' | 'result'>;

/** A PNG of a position or of a game's end, or a GIF of the whole game. */
export async function render(
  path: string | undefined,
  { fen, variant, out }: { fen?: string; variant?: Variant; out: string },
): Promise<void> {
  const format = extname(out).toLowerCase();
  if (format !== '.png' && format !== '.gif') throw new UserError('--out must name a .png or .gif file.');
  if (path !== undefined && fen !== undefined) throw new UserError('Give a PGN file or --fen, not both.');
  if (path !== undefined && variant !== undefined) throw new UserError(byItsTagText(english, variant));
  const { history, ...caption }: Subject =
    path === undefined ? { history: History.from(positionArgument(fen, variant)) } : await firstGame(path);
  if (format === '.gif' && history.length > REPLAY_PLY_LIMIT)
    throw new UserError(`A replay holds ${REPLAY_PLY_LIMIT} plies at most.`);

  const look = { degrees: 0, theme: DEFAULT_THEME, ...caption };
  const picture =
    format === '.gif'
      ? replayGif(english, history, look)
      : boardPng(english, { position: history.position, lastPly: history.lastPly, ...look });
  await writeFile(out, picture).catch((error: unknown) => {
    throw fileError('write', out, error);
  });
}

async function firstGame(path: string): Promise<Subject> {
  for await (const { index, game } of gamesIn(path)) {
    if (!game.ok) throw new UserError(pgnFaultText(english, index, game.refusal));
    const { history, tags, result } = game.value;
    return { history, players: playersIn(tags), result };
  }
  throw new Error('A file with no game was not refused');
}

/** PGN writes `?` or `-` for what is not known, and some programs a rating of 0. */
function playersIn(tags: Readonly<Record<string, string | undefined>>): Scene['players'] {
  const known = (name: string): string | undefined =>
    Object.entries(tags).find(
      ([key, value = '']) => key.toLowerCase() === name && !/^[?\-0\s]*$/.test(value),
    )?.[1];
  if (!['white', 'black', 'whiteelo', 'blackelo'].some(known)) return undefined;
  return byColor((color) => ({ name: known(color) ?? english.side(color), rating: known(`${color}elo`) }));
}
