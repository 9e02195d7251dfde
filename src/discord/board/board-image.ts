import type { Color } from '../../chess/color.js';
import { boardPng } from '../../render/board-png.js';
import { degreesFor, type Scene } from '../../render/scene.js';
import { DEFAULT_THEME, THEME_NAMES } from '../../render/theme.js';
import type { MemberSettings } from '../../service/settings.js';
import { positionLines } from '../../words/position.js';
import type { Upload } from '../kit/message.js';

/** How a member who sits on `side` has chosen to see boards. */
export function boardStyle(
  { orientation, theme }: MemberSettings,
  side: Color,
): Pick<Scene, 'degrees' | 'theme'> {
  return {
    degrees: degreesFor(orientation === 'white' || orientation === 'black' ? orientation : side),
    theme: THEME_NAMES.find((name) => name === theme) ?? DEFAULT_THEME,
  };
}

/** The picture, with all that it shows as alt text. */
export function boardImage(scene: Scene, data: Buffer = boardPng(scene)): Upload {
  const description = ['Chess board.', ...positionLines(scene.position, scene.lastPly, scene.isOver)].join(
    ' ',
  );
  return { name: 'board.png', data, description };
}
